import { SetupError } from '../app-error';
import type { Environment } from '../environment';
import type { Transport, Transports } from './transport';

const TIMEOUT_MS = 15_000;

/** The channels that the environment configures. */
export function liveTransports(environment: Environment): Transports {
  const {
    PARTBOOK_SMTP_URL: smtpUrl,
    PARTBOOK_MAIL_FROM: from,
    PARTBOOK_SMS_WEBHOOK_URL: smsUrl,
  } = environment;
  if (smtpUrl && !from) throw new SetupError('PARTBOOK_SMTP_URL is set, so set PARTBOOK_MAIL_FROM too.');
  return {
    EMAIL: smtpUrl && from ? smtpTransport(smtpUrl, from) : undefined,
    SMS: smsUrl ? webhookTransport(smsUrl, environment.PARTBOOK_SMS_WEBHOOK_TOKEN) : undefined,
  };
}

function smtpTransport(url: string, from: string): Transport {
  return async ({ to, subject, text }) => {
    const { createTransport } = await import('nodemailer');
    const timeouts = {
      connectionTimeout: TIMEOUT_MS,
      greetingTimeout: TIMEOUT_MS,
      socketTimeout: TIMEOUT_MS,
    };
    // As an object, the address is never parsed as a list of several.
    await createTransport({ url, ...timeouts }).sendMail({
      from,
      to: { name: '', address: to },
      subject,
      text,
    });
  };
}

function webhookTransport(url: string, token: string | undefined): Transport {
  return async ({ to, text, code, template }, jobId) => {
    const { key = null, values = {}, language = null } = template ?? {};
    const response = await fetch(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) },
      body: JSON.stringify({ id: jobId, to, text, code: code ?? null, key, values, language }),
      redirect: 'error',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    await response.body?.cancel();
    if (!response.ok) throw new Error(`The SMS webhook answered ${response.status}`);
  };
}
