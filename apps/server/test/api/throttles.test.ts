import { LIMITS } from '@partbook/contracts';
import { expect } from 'vitest';
import { purgeExpired } from '../../src/modules/operations/retention/purge-expired';
import { readEnvironment } from '../../src/platform/environment';
import {
  addMember,
  codeFor,
  freshEmail,
  fundTwice,
  outcomesOf,
  PASSWORD,
  solvedCaptcha,
  turnOnTotp,
  twice,
} from '../support/accounts';
import { expectRefusal, openExchange, suite, test, type Exchange } from '../support/exchange';
import { useExchange } from '../support/trading';

const HOUR = { advanceSeconds: 3601 };

async function statusFrom({ url }: Exchange, forwardedFor: string, path: string, body: object) {
  const headers = { 'x-forwarded-for': forwardedFor };
  const response = await fetch(url + path, { method: 'POST', headers, body: JSON.stringify(body) });
  await response.body?.cancel();
  return response.status;
}

suite('with limits on', () => {
  const exchange = useExchange({ limits: true });

  test('a visitor needs a captcha to send a code, and a solution works once', async () => {
    const send = (captcha?: string) =>
      exchange.api.sendCode({ to: freshEmail(), purpose: 'REGISTER', captcha });
    const solved = await solvedCaptcha(exchange.api);
    const { challenge, solution } = JSON.parse(atob(solved));
    const unsolved = { challenge, solution: { ...solution, counter: solution.counter + 1 } };
    const altered = {
      solution,
      challenge: { ...challenge, parameters: { ...challenge.parameters, cost: 1 } },
    };

    for (const bad of [
      undefined,
      'nonsense',
      btoa('null'),
      btoa(JSON.stringify(unsolved)),
      btoa(JSON.stringify(altered)),
    ]) {
      expect((await expectRefusal(send(bad), 'VALIDATION')).fields).toHaveProperty('captcha');
    }
    expect(await outcomesOf(8, () => send(solved))).toEqual({ ok: 1, VALIDATION: 7 });
    await exchange.api.sandboxClock(HOUR);
    await expectRefusal(send(solved), 'VALIDATION');
  });

  test('a login needs a captcha after 3 failures, whether or not the account exists', async () => {
    const { email } = await addMember(exchange);
    for (const account of [email, freshEmail()]) {
      const guess = () => exchange.api.login({ account: ` ${account.toUpperCase()}`, password: 'mistaken' });
      expect(await outcomesOf(8, guess)).toEqual({ BAD_CREDENTIALS: 3, VALIDATION: 5 });
    }

    const right = { account: email, password: PASSWORD };
    expect((await expectRefusal(exchange.api.login(right), 'VALIDATION')).fields).toHaveProperty('captcha');
    await exchange.api.login({ ...right, captcha: await solvedCaptcha(exchange.api) });
    await exchange.api.login(right);
  });

  test('10 failures lock the login, across a restart, until the password is recovered', async () => {
    await exchange.api.sandboxClock(HOUR);
    const { email, api } = await addMember(exchange);
    for (let failures = 0; failures < 10; failures += 1) {
      const captcha = failures < 3 ? undefined : await solvedCaptcha(api);
      await expectRefusal(api.login({ account: email, password: 'mistaken', captcha }), 'BAD_CREDENTIALS');
    }
    await exchange.restart();
    const { message } = await expectRefusal(
      api.login({ account: email, password: PASSWORD }),
      'RATE_LIMITED',
    );
    expect(message).toBe('Too many attempts. Please try again in 15 min');

    await api.resetPassword({ to: email, code: await codeFor(api, email, 'RESET'), ...twice('secret-2') });
    await api.login({ account: email, password: 'secret-2' });
  });

  test('of 20 racing fund passwords 5 are tried, and the count ends after an hour', async () => {
    const { api } = await addMember(exchange, { fundPassword: 'fund-1' });
    const change = (oldFundPassword: string) =>
      api.changeFundPassword({ oldFundPassword, ...fundTwice('fund-1') });

    expect(await outcomesOf(20, () => change('mistaken'))).toEqual({
      BAD_FUND_PASSWORD: 5,
      RATE_LIMITED: 15,
    });
    await expectRefusal(change('fund-1'), 'RATE_LIMITED');
    await exchange.api.sandboxClock(HOUR);
    for (let success = 0; success < 6; success += 1) await change('fund-1');
  });

  test('TOTP has 10 tries an hour, however often the password is right', async () => {
    const member = await addMember(exchange);
    const { recoveryCodes } = await turnOnTotp(member);
    const logIn = (totp?: string) => exchange.api.login({ account: member.email, password: PASSWORD, totp });
    for (let tries = 0; tries < 10; tries += 1) await expectRefusal(logIn('wrong'), 'BAD_CODE');
    await expectRefusal(logIn(recoveryCodes[0]), 'RATE_LIMITED');
  });

  test('a recipient gets one code a minute, and a member sends 10 an hour', async () => {
    await exchange.api.sandboxClock(HOUR);
    const { api } = await addMember(exchange);
    const to = freshEmail();
    expect(await outcomesOf(3, () => api.sendCode({ to, purpose: 'BIND' }))).toEqual({
      ok: 1,
      RATE_LIMITED: 2,
    });
    await exchange.api.sandboxClock({ advanceSeconds: 61 });
    await api.sendCode({ to, purpose: 'BIND' });

    const toOthers = await outcomesOf(8, () => api.sendCode({ to: freshEmail(), purpose: 'BIND' }));
    expect(toOthers).toEqual({ ok: 6, RATE_LIMITED: 2 });
  });

  test('expired counters and codes are swept away', async () => {
    const { services } = exchange.running();
    const { attempt, code } = services.database.prisma;
    const { api } = await addMember(exchange);
    await exchange.api.sandboxClock(HOUR);
    await api.sendCode({ to: freshEmail(), purpose: 'BIND' });
    await purgeExpired(services);
    expect(await code.count()).toBe(1);

    await exchange.api.sandboxClock({ advanceSeconds: 86_401 });
    await purgeExpired(services);
    expect([await attempt.count(), await code.count()]).toEqual([0, 0]);
  });
});

test.for([
  { proxy: undefined, statusOfAnother: 429 },
  { proxy: '127.0.0.1', statusOfAnother: 400 },
])(
  'an address has 50 failed logins; forwarded-for counts from $proxy',
  async ({ proxy, statusOfAnother }) => {
    const exchange = await openExchange({ limits: true, env: { PARTBOOK_TRUSTED_PROXY: proxy } });
    const guessFrom = (address: string) =>
      statusFrom(exchange, address, '/api/uc/login', { account: freshEmail(), password: 'mistaken' });

    const statuses = await Promise.all(
      Array.from({ length: 52 }, (_, host) => guessFrom(`2001:db8::${host}`)),
    );
    expect(statuses.filter((status) => status === 429)).toHaveLength(2);
    expect(await guessFrom('203.0.113.7')).toBe(statusOfAnother);
  },
);

test('a mistyped proxy stops the start', () => {
  expect(() => readEnvironment({ PARTBOOK_TRUSTED_PROXY: '10.0.0.0/8, nginx' })).toThrow('IP addresses');
});

test('requests are limited by address, more tightly where the table says, and not at all with limits off', async () => {
  const [limited, free] = [await openExchange({ limits: true }), await openExchange()];
  const limitOf = async ({ url }: Exchange, path: string) =>
    (await fetch(url + path)).headers.get('x-ratelimit-limit');

  expect(await outcomesOf(62, () => limited.api.captcha())).toEqual({ ok: 60, RATE_LIMITED: 2 });
  expect(await limitOf(limited, '/market/symbol')).toBe(String(LIMITS.requestsPerMinute));
  for (const path of ['/healthz', '/', '/index.html']) expect(await limitOf(limited, path), path).toBeNull();
  expect(await outcomesOf(62, () => free.api.captcha())).toEqual({ ok: 62 });
  expect(await limitOf(free, '/market/symbol')).toBeNull();
});
