import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { expect, onTestFinished } from 'vitest';
import { startExchange } from '../../src/testkit';
import { temporaryDirectory } from '../support/cli';
import { expectRefusal, onPostgres, openExchange, test } from '../support/exchange';

const market = { base: 'BTC', quote: 'USD', priceScale: 2, amountScale: 4 };
const ask = { symbol: 'BTC/USD', price: '100', amount: '1' };

test.skipIf(onPostgres)('exchanges run side by side, share nothing, and leave nothing behind', async () => {
  const [first, second] = await Promise.all([
    startExchange({ now: new Date('2031-05-05') }),
    startExchange(),
  ]);
  await first.addMarket(market);
  const member = await first.addMember({ balances: { BTC: '1' } });
  await first.clock.advance(86_400);

  expect(new Date((await member.sell(ask)).time).toISOString()).toMatch(/^2031-05-06/);
  expect(await second.api.markets()).toEqual([]);
  expect(Math.abs((await second.clock.now()) - Date.now())).toBeLessThan(60_000);
  const reply = await fetch(`${second.url}/api/uc/member/my-info`, {
    headers: { 'x-auth-token': member.token },
  });
  expect(reply.status).toBe(401);

  await Promise.all([first.stop(), second.stop()]);
  expect([first, second].map(({ dataDir }) => existsSync(dataDir))).toEqual([false, false]);
});

test.skipIf(onPostgres)(
  'a stop refuses slowed requests, and a kept directory takes more members',
  async () => {
    await expect(startExchange({ now: new Date('never') })).rejects.toThrow('`now`');
    const dataDir = temporaryDirectory();
    const first = await startExchange({ dataDir, now: Date.UTC(2031, 0) + 0.5 });
    await first.addMember();
    await first.faults.slow(30_000);
    // One of the two is slowed, so it is waiting by the time that the other is answered.
    const requests = [first.api.markets(), first.api.markets()];
    await Promise.race(requests);
    const answers = Promise.allSettled(requests);
    await first.stop();

    expect((await answers).flatMap((answer) => answer.reason?.code ?? [])).toEqual([503]);
    const second = await startExchange({ dataDir });
    onTestFinished(second.stop);
    expect((await second.addMember()).username).toBe('member2');
  },
);

test('helpers drive the chain, the inbox and lots', async () => {
  const exchange = await openExchange();
  await exchange.addMarket(market);
  const member = await exchange.addMember();

  await exchange.chain.deposit(member, 'BTC', '2');
  await exchange.chain.deposit(member, 'BTC', '1', 2);
  expect(await member.wallet('BTC')).toMatchObject({ available: '3', withdrawable: '2' });
  await exchange.chain.reorg(2);
  expect(await member.fund('BTC', '0.5')).toMatchObject({ available: '2.5' });

  await expect(exchange.inbox.latestCode('new@partbook.example')).rejects.toThrow('No code');
  await exchange.api.sendCode({ to: 'new@partbook.example', purpose: 'REGISTER' });
  expect(await exchange.inbox.latestCode('new@partbook.example')).toMatch(/^\d{6}$/);

  const { unit, symbol } = await exchange.addLot(member, {
    manufacturer: 'WCH',
    mpn: 'CH340C',
    quantity: 500,
  });
  expect(await member.sell({ symbol, price: '2.5', amount: '100' })).toMatchObject({ status: 'TRADING' });
  expect(await member.wallet(unit)).toMatchObject({ available: '400', frozen: '100' });
});

test('a failed request does nothing, a lost reply has taken effect, and a slow request is overtaken', async () => {
  const exchange = await openExchange();
  await exchange.addMarket(market);
  const member = await exchange.addMember({ balances: { BTC: '9' } });
  const frozen = async () => (await member.wallet('BTC')).frozen;
  const path = '/api/exchange/order/add';

  await exchange.faults.fail({ count: 2, path });
  expect(await frozen()).toBe('0');
  await expectRefusal(member.sell(ask), 'UNAVAILABLE');
  await expectRefusal(member.sell(ask), 'UNAVAILABLE');
  expect(await frozen()).toBe('0');

  await exchange.faults.loseReply();
  await expectRefusal(member.sell(ask), 'UNAVAILABLE');
  expect(await frozen()).toBe('1');

  await exchange.faults.slow(1500, { path });
  const arrivals: string[] = [];
  await Promise.all([
    member.sell(ask).then(() => arrivals.push('order')),
    frozen().then((amount) => arrivals.push(amount)),
  ]);
  expect(arrivals).toEqual(['1', 'order']);

  await exchange.faults.fail({ count: 5 });
  expect(await (await fetch(`${exchange.url}/api/v3/time`)).json()).toMatchObject({ code: -1007 });
  await exchange.faults.clear();
  expect(await frozen()).toBe('2');

  const closed = once((await exchange.openFeed(member)).socket, 'close');
  expect(await exchange.faults.dropSockets()).toBe(1);
  await closed;
});
