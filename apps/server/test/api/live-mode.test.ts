import { endpoints } from '@partbook/contracts';
import { expect } from 'vitest';
import { totpCode, twice } from '../support/accounts';
import { runCli, startCli, temporaryDirectory } from '../support/cli';
import { expectConsoleRefusal } from '../support/console';
import { consoleClient } from '../support/console-client';
import { databaseEnvironment, openExchange, test } from '../support/exchange';
import { startSmtp } from '../support/providers';
import { eventually } from '../support/trading';

const PASSWORD = 'twelve-or-more';

const tokenIn = ({ stdout }: { stdout: string }) => /\/operator\/setup#(\S+)/.exec(stdout)?.[1] ?? 'none';

async function setUp(url: string, token: string) {
  const { entrance } = consoleClient(url);
  const { secret } = await entrance.beginSetup.mutate({ token });
  const session = await entrance.finishSetup.mutate({ token, ...twice(PASSWORD), totp: totpCode(secret) });
  return { secret, operator: consoleClient(url, session.token) };
}

test('a live exchange has no sandbox route, account, asset or market', async () => {
  const { url, api, running } = await openExchange({ mode: 'live' });
  const controls = Object.values(endpoints).filter(({ path }) => path.startsWith('/api/sandbox'));
  expect(controls.map(({ path }) => path)).toContain('/api/sandbox/operator');
  for (const { method, path } of controls)
    expect((await fetch(url + path, { method })).status, path).toBe(404);
  expect(await api.indexInfo()).toMatchObject({ members: 0, assets: 0, markets: 0 });
  expect(await running().services.database.prisma.operator.count()).toBe(0);
  expect(await consoleClient(url).entrance.demoSignIn.query()).toBeNull();
});

test('an operator is added, reset and disabled beside a running server, and needs TOTP', async () => {
  const env = await databaseEnvironment();
  const data = ['--data', temporaryDirectory()];
  const { url, output } = await startCli(['serve', '--port', '0', ...data], env);
  const manage = (...args: string[]) => runCli(['operator', ...args, ...data], env);
  const { entrance } = consoleClient(url);
  expect(output.stdout).toMatch(/partbook operator add NAME[^]*PARTBOOK_SMTP_URL/);

  const added = await manage('add', 'Alice', '--role', 'ADMIN', 'FINANCE');
  expect(added.stdout).toContain(`${url}/operator/setup#`);
  const token = tokenIn(added);
  await entrance.beginSetup.mutate({ token });
  await expectConsoleRefusal(
    entrance.finishSetup.mutate({ token, ...twice(PASSWORD), totp: 'none' }),
    'BAD_CODE',
  );
  await expectConsoleRefusal(
    entrance.finishSetup.mutate({ token, ...twice('too-short'), totp: '1' }),
    'VALIDATION',
  );
  const { secret, operator } = await setUp(url, token);
  await expectConsoleRefusal(entrance.beginSetup.mutate({ token }), 'NOT_FOUND');
  expect(await operator.operators.me.query()).toEqual({ name: 'Alice', roles: ['FINANCE', 'ADMIN'] });
  expect(Object.values(await operator.checklist.query())).not.toContain(true);
  await expectConsoleRefusal(operator.site.sendTestMail.mutate({ to: 'a@partbook.example' }), 'CONFLICT');

  const credentials = { name: 'alice', password: PASSWORD, totp: totpCode(secret, 1) };
  await expectConsoleRefusal(entrance.signIn.mutate({ ...credentials, totp: '' }), 'BAD_CREDENTIALS');
  await entrance.signIn.mutate(credentials);
  await expectConsoleRefusal(entrance.signIn.mutate(credentials), 'BAD_CREDENTIALS');
  expect(await manage('add', 'ALICE')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('already'),
  });

  const reset = await manage('reset', 'alice');
  await expectConsoleRefusal(operator.counts.query(), 'NOT_SIGNED_IN');
  const renewed = await setUp(url, tokenIn(reset));
  expect((await renewed.operator.operators.actions.query({ search: 'operator reset' })).content).toHaveLength(
    1,
  );

  // A right password with wrong codes is refused alike, also once no code would be taken.
  for (const totp of [...Array.from({ length: 10 }, () => '000000'), totpCode(renewed.secret, 1)]) {
    await expectConsoleRefusal(entrance.signIn.mutate({ ...credentials, totp }), 'BAD_CREDENTIALS');
  }
  await eventually(async () => (await renewed.operator.alerts.list.query({})).content[0]?.text).toContain(
    "Alice's password",
  );

  await manage('disable', 'alice');
  await expectConsoleRefusal(renewed.operator.counts.query(), 'NOT_SIGNED_IN');
  await expectConsoleRefusal(
    entrance.signIn.mutate({ ...credentials, totp: totpCode(renewed.secret, 1) }),
    'BAD_CREDENTIALS',
  );
});

test('the first operator can be added before the first start, and sees why a test mail fails', async () => {
  const smtp = await startSmtp();
  const env = await databaseEnvironment();
  const dataDir = temporaryDirectory();
  const added = await runCli(['operator', 'add', 'alice', '--data', dataDir], env);
  const exchange = await openExchange({ mode: 'live', dataDir, env: { ...env, ...smtp.env } });
  const { sendTestMail } = (await setUp(exchange.url, tokenIn(added))).operator.site;

  await sendTestMail.mutate({ to: 'alice@partbook.example' });
  expect(smtp.mails).toMatchObject([{ to: ['alice@partbook.example'] }]);
  smtp.refusing = true;
  const refusal = await expectConsoleRefusal(
    sendTestMail.mutate({ to: 'alice@partbook.example' }),
    'CONFLICT',
  );
  expect(refusal.message).toContain('Try later');
});

test('a bad configuration stops the start and names what to set', async () => {
  const serve = ['serve', '--port', '0', '--data', temporaryDirectory()];
  const { status, stderr } = await runCli(serve, { PARTBOOK_SECRET_KEY: 'short', PARTBOOK_SMTP_URL: 'mail' });
  expect(status).toBe(1);
  expect(stderr).toMatch(/^PARTBOOK_SECRET_KEY: .*openssl.*\nPARTBOOK_SMTP_URL: .*smtps:.*\n$/);
});
