import { expect, test } from 'vitest';
import type { DetailedOrder } from '@partbook/contracts';
import { openExisting } from '../../src/platform/database/open';
import { createLogger } from '../../src/platform/logger';
import { runCli, startCli, temporaryDirectory } from '../support/cli';
import { databaseEnvironment, sqliteTest, suite } from '../support/exchange';
import { runSql } from '../support/sql';
import { eventually, freshMarket, type TestMarket, type Trader } from '../support/trading';

/** Level 50 is an error in the log. */
const CLEAN_EXIT = { status: 0, stderr: expect.not.stringContaining('"level":50') };

async function installation() {
  const [directory, env] = [temporaryDirectory(), await databaseEnvironment()];
  const sandbox = (port = '0') => ['sandbox', '--empty', '--no-limits', '--data', directory, '--port', port];
  return {
    start: (onPortOf?: { url: string }) => startCli(sandbox(onPortOf && new URL(onPortOf.url).port), env),
    startAnother: () => runCli(sandbox(), env),
    audit: () => runCli(['audit', '--data', directory], env),
    open: () => openExisting({ dataDirectory: directory, url: env.DATABASE_URL }, createLogger('silent')),
  };
}

/** Keeps 16 orders in flight, and interrupts the server in their midst. */
async function loadUntil({ maker, taker }: TestMarket, count: number, interrupt: () => Promise<unknown>) {
  const acknowledged: DetailedOrder[] = [];
  const lanes = Array.from({ length: 16 }, async (_, lane) => {
    for (let turn = 0; turn < 200; turn += 1) {
      const price = String(10 + (turn % 3));
      const order = await (lane % 2 === 0 ? maker.sell('0.2', price) : taker.buy('0.3', price)).catch(
        () => null,
      );
      if (!order) return;
      if (acknowledged.push(order) === count) await interrupt();
    }
  });
  await Promise.all(lanes);
  expect(acknowledged.length).toBeGreaterThanOrEqual(count);
  return acknowledged;
}

async function storedOrders(...traders: Trader[]) {
  const orders = [];
  for (const list of traders.flatMap(({ api }) => [api.currentOrders, api.orderHistory])) {
    for (let pageNo = 1, isFull = true; isFull; pageNo += 1) {
      const { content } = await list({ pageNo, pageSize: 100 });
      orders.push(...content);
      isFull = content.length === 100;
    }
  }
  return new Map(orders.map((order) => [order.orderId, order]));
}

suite('the built server', () => {
  test('kill -9 under load loses no acknowledged order, and leaves no lock', async () => {
    const { start } = await installation();
    let server = await start();
    for (const count of [120, 57]) {
      const market = await freshMarket(server, { makerFee: '0.001', takerFee: '0.002' });
      const acknowledged = await loadUntil(market, count, () => server.kill('SIGKILL'));
      server = await start(server);

      const stored = await storedOrders(market.maker, market.taker);
      for (const { orderId, direction, price, time, tradedAmount } of acknowledged) {
        expect(stored.get(orderId)).toMatchObject({ direction, price, time });
        expect(Number(stored.get(orderId)?.tradedAmount)).toBeGreaterThanOrEqual(Number(tradedAmount));
      }
      expect(await server.api.sandboxAudit()).toEqual({ ok: true, problems: [] });
    }
  });

  test('a second server is refused, and SIGTERM answers every order that it stores', async () => {
    const { start, startAnother } = await installation();
    const server = await start();
    expect(await startAnother()).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(/^Another Partbook .*\n$/),
    });

    const market = await freshMarket(server);
    const acknowledged = await loadUntil(market, 60, async () => {
      expect(await server.kill('SIGTERM')).toMatchObject(CLEAN_EXIT);
    });
    await start(server);
    const stored = await storedOrders(market.maker, market.taker);
    expect([...stored.keys()].sort()).toEqual(acknowledged.map(({ orderId }) => orderId).sort());
  });

  test('`partbook audit` exits 0 only for an exchange whose books balance', async () => {
    const { start, audit, open } = await installation();
    expect(await audit()).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('There is no exchange'),
    });
    await (await freshMarket(await start())).trade('1', '10');
    expect(await audit()).toMatchObject({ status: 0, stdout: 'The books balance.\n' });

    const database = await open();
    await runSql(database, `UPDATE "Balance" SET available = '1'`);
    await database.close();
    expect(await audit()).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('but its transfers give'),
    });
  });

  // The cluster suite seeds the demo on PostgreSQL.
  sqliteTest(
    'the demo sandbox prints its sign-in, has history and moving books, and passes the audit',
    async () => {
      const server = await startCli(
        ['sandbox', '--no-limits', '--data', temporaryDirectory(), '--port', '0'],
        await databaseEnvironment(),
      );
      const { api } = server;
      const [, account = '', password = ''] =
        /^Demo sign-in: (\S+) \/ (\S+)$/m.exec(server.output.stdout) ?? [];
      expect((await api.login({ account, password })).verified).toBe(true);
      const { demoSignIn, defaultSymbol } = await api.site();
      expect(demoSignIn).toEqual({ account, password });

      const symbol = defaultSymbol ?? '';
      expect((await api.candles({ symbol, resolution: '1h' })).length).toBeGreaterThan(24);
      expect((await api.market({ symbol })).baseKind).toBe('PART');
      const partBook = await api.book({ symbol });
      expect(Math.min(partBook.bids.length, partBook.asks.length)).toBeGreaterThan(2);

      // A part's book is thin and slow, as real ones are. The bots keep the digital assets moving.
      const busy = { symbol: 'BTC/USDT' };
      const { seq, bids, asks } = await api.book(busy);
      expect(Math.min(bids.length, asks.length)).toBeGreaterThan(10);
      await eventually(async () => (await api.book(busy)).seq).toBeGreaterThan(seq);
      expect(await api.sandboxAudit()).toEqual({ ok: true, problems: [] });
      expect(await server.kill('SIGTERM')).toMatchObject(CLEAN_EXIT);
    },
  );
});
