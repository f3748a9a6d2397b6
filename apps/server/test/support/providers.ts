import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json, text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { onTestFinished } from 'vitest';

/** A real SMTP server on loopback. While `refusing` is set, it turns mail away. */
export async function startSmtp() {
  const smtp = { refusing: false, mails: [] as { to: string[]; source: string }[], env: {} };
  const server = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    onMailFrom: (_address, _session, done) => done(smtp.refusing ? new Error('Try later') : undefined),
    onData(stream, session, done) {
      const to = session.envelope.rcptTo.map(({ address }) => address);
      void text(stream).then((source) => {
        smtp.mails.push({ to, source });
        done();
      });
    },
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => new Promise<void>((closed) => server.close(closed)));
  const { port } = server.server.address() as AddressInfo;
  smtp.env = {
    PARTBOOK_SMTP_URL: `smtp://127.0.0.1:${port}`,
    PARTBOOK_MAIL_FROM: 'exchange@partbook.example',
  };
  return smtp;
}

export async function startSmsWebhook() {
  const messages: Record<string, string | undefined>[] = [];
  const server = createServer((request, response) => {
    void json(request).then((body) => {
      messages.push({ ...(body as object), authorization: request.headers.authorization });
      response.setHeader('connection', 'close').end();
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const { port } = server.address() as AddressInfo;
  return {
    messages,
    env: { PARTBOOK_SMS_WEBHOOK_URL: `http://127.0.0.1:${port}/sms`, PARTBOOK_SMS_WEBHOOK_TOKEN: 'token' },
  };
}
