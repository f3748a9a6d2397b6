import { expect } from 'vitest';
import { consoleRouter } from '../../src/app/console-router';
import { addOperator, expectConsoleRefusal } from '../support/console';
import { consoleClient } from '../support/console-client';
import { openExchange, sqliteTest, test } from '../support/exchange';

const PROCEDURES = Object.keys(consoleRouter._def.procedures);
const OPEN = ['entrance.demoSignIn', 'entrance.signIn', 'entrance.beginSetup', 'entrance.finishSetup'];

async function post(url: string, path: string, token: string, body: string) {
  const headers = { 'x-auth-token': token, 'content-type': 'application/json' };
  const response = await fetch(`${url}/trpc/${path}`, { method: 'POST', headers, body });
  const answer = await response.json();
  return { status: response.status, error: answer.error?.data?.failure.error ?? answer.error };
}

sqliteTest("a member's token opens no procedure, and an operator's no member's route", async () => {
  const exchange = await openExchange();
  const member = await exchange.addMember();
  const closed = PROCEDURES.filter((path) => !OPEN.includes(path));
  expect(closed).toContain('verifications.decide');
  for (const token of [member.token, '']) {
    for (const path of closed) {
      expect(await post(exchange.url, path, token, '{}'), path).toEqual({
        status: 401,
        error: 'NOT_SIGNED_IN',
      });
    }
  }

  const { token } = await exchange.api.sandboxOperator({ name: 'alice' });
  const myInfo = await fetch(`${exchange.url}/api/uc/member/my-info`, { headers: { 'x-auth-token': token } });
  expect(myInfo.status).toBe(401);
});

test('no malformed input gets a server error from any procedure', { timeout: 180_000 }, async () => {
  const exchange = await openExchange();
  const { token } = await exchange.api.sandboxOperator({ name: 'alice' });
  const hugeIds = JSON.stringify({ id: 2 ** 40, memberId: 2 ** 40, pageNo: -1 });
  const textIds = JSON.stringify({ id: '9999999999', memberId: '9999999999', search: '\0', unit: '\0' });
  for (const path of [...PROCEDURES.filter((name) => name !== 'operators.signOut'), 'no.such']) {
    for (const body of ['', '{', 'null', '[]', '"text"', hugeIds, textIds]) {
      expect((await post(exchange.url, path, token, body)).status, `${path} ${body}`).toBeLessThan(500);
    }
  }
});

test('a refusal is named, translated and logged, with secrets left out', async () => {
  const exchange = await openExchange();
  const operator = await addOperator(exchange, 'alice');
  const input = { id: 1, approve: 'yes', password: 'hunter22', nested: { idNumber: '110101199003077715' } };
  const refusal = await expectConsoleRefusal(
    operator.verifications.decide.mutate(input as never),
    'VALIDATION',
  );
  expect(Object.keys(refusal.fields)).toEqual(['approve']);
  const missing = await expectConsoleRefusal(operator.alerts.dismiss.mutate({ id: 7 }), 'NOT_FOUND');
  expect(missing.message).toBe('Not found');

  const { content } = await operator.operators.actions.query({});
  expect(content).toMatchObject([
    { operator: 'alice', action: 'alerts.dismiss', input: '{"id":7}', outcome: 'NOT_FOUND' },
    {
      action: 'verifications.decide',
      input: '{"id":1,"approve":"yes","password":"***","nested":{"idNumber":"***"}}',
      outcome: 'VALIDATION',
    },
  ]);
});

test('signing out ends the session, and a stranger who guesses locks out only their own address', async () => {
  const exchange = await openExchange({ limits: true, env: { PARTBOOK_TRUSTED_PROXY: '127.0.0.1' } });
  const right = { name: 'Alice', password: 'right-password' };
  await exchange.api.sandboxOperator(right);
  const { signIn } = consoleClient(exchange.url).entrance;
  const operator = consoleClient(exchange.url, (await signIn.mutate({ ...right, name: 'alice' })).token);
  await operator.operators.signOut.mutate();
  await expectConsoleRefusal(operator.counts.query(), 'NOT_SIGNED_IN');

  async function guess(name: string) {
    const headers = { 'content-type': 'application/json', 'x-forwarded-for': '192.0.2.1' };
    const body = JSON.stringify({ name, password: 'a-wrong-guess' });
    return (await fetch(`${exchange.url}/trpc/entrance.signIn`, { method: 'POST', headers, body })).status;
  }
  const statuses = await Promise.all(Array.from({ length: 29 }, () => guess('alice')));
  expect(new Set([...statuses, await guess('typed-password')])).toEqual(new Set([400]));
  expect(await guess('alice')).toBe(429);

  const again = consoleClient(exchange.url, (await signIn.mutate(right)).token);
  expect((await again.operators.actions.query({ pageSize: 3 })).content).toMatchObject([
    { operator: 'Alice', outcome: 'OK' },
    { operator: '(unknown)', outcome: 'BAD_CREDENTIALS', address: '192.0.2.1' },
    { operator: 'Alice', action: 'entrance.signIn', outcome: 'BAD_CREDENTIALS' },
  ]);
});
