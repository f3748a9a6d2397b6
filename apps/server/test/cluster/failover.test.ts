import { setTimeout as sleep } from 'node:timers/promises';
import type { DetailedOrder, NewOrder } from '@partbook/contracts';
import pg from 'pg';
import { expect, test } from 'vitest';
import { clientFor } from '../../src/testkit/clients';
import { Random } from '../../src/sandbox/random';
import { canRunCluster, startCluster } from './cluster';

const symbol = 'BTC/USD';
const RESUME_MS = 5000;
const PATIENCE = { timeout: 30_000, interval: 50 };

/** Members who each send one order after another, to any process, and resend until they are answered. */
function startTraders(tokens: string[], urls: () => string[]) {
  const acknowledged = new Map<string, DetailedOrder>();
  const lastSentAndAnswered = new Map<string, number>();
  const random = new Random(7);
  const deadline = Date.now() + 150_000;
  let isStopping = false;

  async function sendUntilAnswered(token: string, order: NewOrder) {
    while (Date.now() < deadline) {
      const url = urls()[Math.floor(random.next() * urls().length)];
      const sentAt = performance.now();
      try {
        const placed = await clientFor(url, token).addOrder(order, { signal: AbortSignal.timeout(1000) });
        lastSentAndAnswered.set(url, Math.max(sentAt, lastSentAndAnswered.get(url) ?? 0));
        return placed;
      } catch (error) {
        if (error.name !== 'TimeoutError' && error.error !== 'UNAVAILABLE') throw error;
        await sleep(20);
      }
    }
    throw new Error('An order was never answered');
  }

  async function trade(token: string, trader: number) {
    for (let count = 0; !isStopping; count += 1) {
      const clientOrderId = `${trader}-${count}`;
      const price = String(95 + Math.floor(random.next() * 10));
      const direction = trader % 2 === 0 ? 'BUY' : 'SELL';
      const order = { symbol, direction, type: 'LIMIT_PRICE', price, amount: '1', clientOrderId } as const;
      acknowledged.set(clientOrderId, await sendUntilAnswered(token, order));
      await sleep(25);
    }
  }

  const finished = Promise.all(tokens.map(trade));
  return {
    /** How long until every process has answered an order that was sent from now on. */
    async msUntilResumed() {
      const since = performance.now();
      const isResumed = () => urls().every((url) => (lastSentAndAnswered.get(url) ?? 0) > since);
      await Promise.race([finished, expect.poll(isResumed, PATIENCE).toBe(true)]);
      return Math.round(performance.now() - since);
    },
    async stop() {
      isStopping = true;
      await finished;
      return acknowledged;
    },
  };
}

test.skipIf(!canRunCluster)(
  'no acknowledged order is lost or doubled, whatever fails',
  { timeout: 180_000 },
  async () => {
    const { processes, startProcess, writers, redis, postgres } = await startCluster(3);
    await processes[0].addMarket({
      base: 'BTC',
      quote: 'USD',
      priceScale: 0,
      amountScale: 0,
      takerFee: '0.002',
      maxOpenOrders: null,
    });
    const tokens = [];
    for (let index = 0; index < 8; index += 1) {
      const balances = { BTC: '1000000', USD: '100000000' };
      tokens.push((await processes[index % 3].addMember({ username: `trader${index}`, balances })).token);
    }
    const traders = startTraders(tokens, () => processes.map(({ url }) => url));
    const resumedAfter: Record<string, number> = {};
    async function removeWriter() {
      await expect.poll(writers, PATIENCE).toHaveLength(1);
      const [writer] = await writers();
      processes.splice(processes.indexOf(writer), 1);
      return writer;
    }
    await traders.msUntilResumed();

    await (await removeWriter()).kill('SIGKILL');
    resumedAfter.kill = await traders.msUntilResumed();
    processes.push(await startProcess());
    await traders.msUntilResumed();

    const frozen = await removeWriter();
    void frozen.kill('SIGSTOP');
    resumedAfter.freeze = await traders.msUntilResumed();
    void frozen.kill('SIGCONT');
    processes.push(frozen);
    resumedAfter.wake = await traders.msUntilResumed();

    await redis.restart();
    resumedAfter.redisRestart = await traders.msUntilResumed();
    postgres.restart();
    resumedAfter.postgresRestart = await traders.msUntilResumed();

    const acknowledged = await traders.stop();
    console.log(`${acknowledged.size} orders; trading resumed after (ms):`, resumedAfter);
    const database = new pg.Client(postgres.url);
    await database.connect();
    const { rows } = await database.query('SELECT "id", "clientOrderId" FROM "Order"');
    const head = await database.query('SELECT "seq" FROM "MarketHead"');
    await database.end();
    const expected = Array.from(
      acknowledged,
      ([clientOrderId, order]) => `${clientOrderId} ${order.orderId}`,
    );
    expect(rows.map((row) => `${row.clientOrderId} ${row.id}`).sort()).toEqual(expected.sort());

    const books = () => Promise.all(processes.map(({ api }) => api.fullBook({ symbol })));
    const seq = Number(head.rows[0].seq);
    await expect.poll(books, PATIENCE).toMatchObject([{ seq }, { seq }, { seq }]);
    const [first, ...others] = await books();
    expect(others).toEqual([first, first]);
    expect(await writers()).toHaveLength(1);
    expect(await processes[0].api.sandboxAudit()).toEqual({ ok: true, problems: [] });
    for (const [fault, ms] of Object.entries(resumedAfter)) expect(ms, fault).toBeLessThan(RESUME_MS);
  },
);
