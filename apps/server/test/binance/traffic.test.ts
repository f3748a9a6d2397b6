import { once } from 'node:events';
import { createClient } from '@partbook/contracts';
import { expect } from 'vitest';
import { binanceClient, PATIENCE, signedParams } from '../support/binance';
import { expectRefusal, suite, test } from '../support/exchange';
import { useExchange } from '../support/trading';

suite("a sandbox's faults and its log of requests", () => {
  const exchange = useExchange();
  const { send, signed, setUp, openSocket, openUserStream } = binanceClient(exchange);

  test('429 and -1021 refuse requests over HTTP and sockets, and the log shows each attempt', async () => {
    const { owner, order, id } = await setUp();
    const { socket, ask } = await openSocket('/ws-api/v3');
    await exchange.requests.clear();

    await exchange.faults.rateLimit(7, { count: 3 });
    const limited = await fetch(`${exchange.url}/api/v3/ping`);
    expect([limited.status, limited.headers.get('retry-after')]).toEqual([429, '7']);
    await expectRefusal(owner.buy('1', '10'), 'RATE_LIMITED');
    const { error } = await ask('order.place', signedParams(owner, order));
    expect(error.data.retryAfter - error.data.serverTime).toBe(7000);
    await exchange.faults.staleTimestamp({ count: 2 });
    expect(await send('GET', 'ping')).toEqual({});
    await signed(owner, 'POST', 'order', order);
    await ask('order.place', signedParams(owner, order));
    await exchange.faults.loseReply({ path: '/ws-api/v3/order.place' });
    socket.send(JSON.stringify({ id: 9, method: 'order.place', params: signedParams(owner, order) }));
    await once(socket, 'close');
    expect(await signed(owner, 'GET', 'allOrders', { symbol: id })).toHaveLength(1);

    const log = await exchange.requests.list();
    expect(log.map((entry) => [entry.method, entry.path, entry.status, entry.error, entry.fault])).toEqual([
      ['GET', '/api/v3/ping', 429, -1003, 'RATE_LIMIT'],
      ['POST', '/api/exchange/order/add', 429, 'RATE_LIMITED', 'RATE_LIMIT'],
      ['WS', '/ws-api/v3/order.place', 429, -1003, 'RATE_LIMIT'],
      ['GET', '/api/v3/ping', 200, null, null],
      ['POST', '/api/v3/order', 400, -1021, 'STALE_TIMESTAMP'],
      ['WS', '/ws-api/v3/order.place', 400, -1021, 'STALE_TIMESTAMP'],
      ['WS', '/ws-api/v3/order.place', 200, null, 'LOSE_REPLY'],
      ['GET', '/api/v3/allOrders', 200, null, null],
    ]);
    expect(log[1].parameters).toMatchObject({ direction: 'BUY', price: '10' });
    expect(log[4].parameters).toMatchObject({ ...order, signature: '[hidden]' });
    expect(await exchange.requests.list({ path: '/api/v3', method: 'GET', after: log[0].id })).toEqual([
      log[3],
      log[7],
    ]);
    await exchange.faults.staleTimestamp();
    const byKey = createClient({ baseUrl: exchange.url, key: owner });
    await expectRefusal(byKey.wallet({ coin: 'CNY' }), 'BAD_REQUEST_TIME');
    await exchange.api.login({ account: owner.email, password: 'secret1', totp: 'second-factor' });
    const other = await openSocket('/ws-api/v3');
    await other.ask('ping', { padding: 'bulk'.repeat(2000) });
    const everything = JSON.stringify(await exchange.requests.list());
    for (const leftOut of ['secret1', 'second-factor', owner.apiKey, owner.token, 'bulk']) {
      expect(everything).not.toContain(leftOut);
    }
  });

  test('a stream skips events, or stalls and then catches up, while the others go on', async () => {
    const { id, owner, maker, symbol } = await setUp();
    const { ask, messages } = await openSocket(
      `/ws/${id.toLowerCase()}@depth/${id.toLowerCase()}@bookTicker`,
    );
    await ask('LIST_SUBSCRIPTIONS', []);
    const depth = () =>
      messages.filter(({ e }) => e === 'depthUpdate').map(({ U, b }) => [U, Number(b[0][0])]);
    async function bid(price: number) {
      await maker.buy('1', String(price));
      await expect.poll(() => Number(messages.findLast(({ B }) => B)?.b), PATIENCE).toBe(price);
      // The answer comes after whatever else that change has sent.
      await ask('LIST_SUBSCRIPTIONS', []);
    }

    await bid(1);
    await exchange.faults.skipStream({ stream: '@depth' });
    await bid(2);
    await bid(3);
    await exchange.faults.stallStream(60_000, { stream: '@depth' });
    await bid(4);
    await bid(5);
    expect(depth()).toEqual([
      [1, 1],
      [3, 3],
    ]);
    await exchange.faults.clear();
    await expect
      .poll(() => depth().slice(2), PATIENCE)
      .toEqual([
        [4, 4],
        [5, 5],
      ]);

    const { events } = await openUserStream(owner);
    const feed = await exchange.openFeed();
    const stalledAt = performance.now();
    await exchange.faults.stallStream(200);
    feed.send({ op: 'subscribe', channel: 'book', symbol });
    await owner.buy('1', '1');
    await feed.next({ channel: 'book' });
    expect(performance.now() - stalledAt).toBeGreaterThan(190);
    await expect.poll(() => events()[0]?.x, PATIENCE).toBe('NEW');
  });
});
