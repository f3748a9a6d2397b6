import { canonicalDecimal, LIMITS } from '@partbook/contracts';
import { expect } from 'vitest';
import { codeFor } from '../support/accounts';
import { binanceClient, PATIENCE, sign } from '../support/binance';
import { expectRefusal, suite, test } from '../support/exchange';
import { restAsks, useExchange } from '../support/trading';

suite('the Binance-compatible API', () => {
  const exchange = useExchange();

  const { send, signed, setUp, openSocket, openUserStream } = binanceClient(exchange);

  test('a signature covers the query and then the body, in either letter case', async () => {
    const { owner, id } = await setUp();
    const query = `symbol=${id}&side=BUY&type=LIMIT&timeInForce=GTC`;
    const body = `quantity=1&price=0.1&timestamp=${Date.now()}`;
    const signature = sign(owner.apiSecret, query + body).toUpperCase();

    expect(
      await send('POST', `order?${query}`, owner.apiKey, `${body}0&signature=${signature}`),
    ).toHaveProperty('code');
    expect(
      await send('POST', `order?${query}`, owner.apiKey, `${body}&signature=${signature}`),
    ).toMatchObject({ status: 'NEW' });
  });

  test("a part's market trades like any other, from the seller's oldest lot", async () => {
    const { owner, addTrader, order } = await setUp();
    const seller = await addTrader({ apiKey: true });
    const part = {
      memberId: seller.id,
      manufacturer: 'Acme',
      mpn: 'NE555',
      grade: 'B',
      quantity: 10,
    } as const;
    await exchange.api.sandboxLot({ ...part, dateCode: '2601' });
    const { unit } = await exchange.api.sandboxLot({ ...part, dateCode: '2301' });
    const terms = { ...order, symbol: `${unit}CNY`, quantity: '12' };

    expect(await signed(seller, 'POST', 'order', { ...terms, side: 'SELL' })).toMatchObject({
      status: 'NEW',
    });
    expect(await signed(owner, 'POST', 'order', terms)).toMatchObject({ status: 'FILLED' });
    expect(await owner.api.lots({ unit })).toMatchObject([
      { dateCode: '2301', quantity: '10' },
      { dateCode: '2601', quantity: '2' },
    ]);
  });

  test('a wrong signature, a stale timestamp, a revoked key and a read-only key are each refused', async () => {
    const { owner, order, createKey } = await setUp();
    const readOnly = await createKey({ scope: 'READ' });
    const revoked = await createKey();
    expect(await signed(revoked, 'GET', 'account')).toMatchObject({ canTrade: true, canWithdraw: false });
    await owner.api.revokeApiKey({ id: revoked.id });
    const codeOf = async (key, more = {}) => (await signed(key, 'POST', 'order', { ...order, ...more })).code;

    expect(await codeOf({ ...owner, apiSecret: 'wrong' })).toBe(-1022);
    expect(await codeOf(owner, { timestamp: Date.now() - 31_000 })).toBe(-1021);
    expect(await codeOf(owner, { timestamp: Date.now() + 20_000 })).toBe(-1021);
    expect(await codeOf(owner, { recvWindow: 60_001 })).toBe(-1102);
    expect(await codeOf(revoked)).toBe(-2015);
    expect(await codeOf(readOnly)).toBe(-2015);
    expect(await codeOf({ apiKey: '', apiSecret: 'x' })).toBe(-2014);
    expect((await signed(readOnly, 'DELETE', 'openOrders', { symbol: order.symbol })).code).toBe(-2015);
    expect(await signed(readOnly, 'GET', 'allOrders', { symbol: order.symbol })).toEqual([]);
    expect((await openUserStream({ ...owner, apiSecret: 'wrong' })).answer).toMatchObject({
      status: 400,
      error: { code: -1022 },
    });
  });

  test('a key shows its secret once, keeps to its addresses, and is no session', async () => {
    const { owner, taker, createKey } = await setUp();
    const elsewhere = await createKey({ allowedAddresses: ['203.0.113.0/24', '2001:db8::1'] });
    const here = await createKey({ allowedAddresses: ['127.0.0.0/8'] });

    expect((await signed(elsewhere, 'GET', 'account')).code).toBe(-2015);
    expect(await signed(here, 'GET', 'account')).toMatchObject({ uid: Number(owner.id) });
    expect(JSON.stringify(await owner.api.apiKeys())).not.toContain(here.apiSecret);
    const rows = await exchange.running().services.database.prisma.apiKey.findMany();
    expect(rows.map((row) => row.encryptedSecret).join()).not.toContain(here.apiSecret);
    expect(
      (await fetch(`${exchange.url}/api/uc/member/my-info`, { headers: { 'x-auth-token': here.apiKey } }))
        .status,
    ).toBe(401);
    await expectRefusal(createKey({ password: 'wrong-one' }), 'BAD_CREDENTIALS');
    await expectRefusal(createKey({ allowedAddresses: ['example.com'] }), 'VALIDATION');
    await expectRefusal(taker.api.revokeApiKey({ id: here.id }), 'NOT_FOUND');
  });

  test('a password reset revokes every key of its member, and a change revokes none', async () => {
    const [{ owner }, { owner: other }] = [await setUp(), await setUp()];
    const twice = (password: string) => ({ password, confirmPassword: password });
    await owner.api.changePassword({ oldPassword: 'secret1', ...twice('secret2') });
    expect(await signed(owner, 'GET', 'openOrders')).toEqual([]);

    const code = await codeFor(exchange.api, owner.email, 'RESET');
    await exchange.api.resetPassword({ to: owner.email, code, ...twice('secret3') });

    expect((await signed(owner, 'GET', 'openOrders')).code).toBe(-2015);
    expect(await signed(other, 'GET', 'openOrders')).toEqual([]);
  });

  test("what is not supported gets Binance's error for it, and places nothing", async () => {
    const { owner, order, id } = await setUp({ minTurnover: '5', maxBuyPrice: '50' });
    const cases = [
      [{ type: 'STOP_LOSS_LIMIT', trailingDelta: '100' }, -2010, 'Trailing stop orders'],
      [{ icebergQty: '0.5' }, -2010, 'Iceberg orders'],
      [{ selfTradePreventionMode: 'NONE' }, -1013, 'self-trade'],
      [{ strategyId: '1' }, -1104, 'Not all sent parameters'],
      [{ type: 'MARKET' }, -1106, "'price' sent when not required"],
      [{ type: 'OTHER' }, -1116, 'Invalid orderType'],
      [{ side: 'HOLD' }, -1117, 'Invalid side'],
      [{ timeInForce: 'GTX' }, -1115, 'Invalid timeInForce'],
      [{ quantity: '' }, -1102, "'quantity' was not sent"],
      [{ quantity: '1e3' }, -1100, 'Illegal characters'],
      [{ price: '10.001' }, -1111, "'price' has too much precision"],
      [{ price: '1' }, -1013, 'NOTIONAL'],
      [{ price: '51' }, -1013, 'PRICE_FILTER'],
      [{ quantity: '0' }, -1013, 'LOT_SIZE'],
      [{ symbol: 'A\0B' }, -1121, 'Invalid symbol'],
      [{ newClientOrderId: '\0' }, -1100, 'Illegal characters'],
    ] as const;

    for (const [change, code, text] of cases) {
      expect(await signed(owner, 'POST', 'order', { ...order, ...change })).toEqual({
        code,
        msg: expect.stringContaining(text),
      });
    }
    expect((await signed(owner, 'POST', 'orderList/oco', order)).code).toBe(-1020);
    expect((await send('GET', `klines?symbol=${id}&interval=1s`)).code).toBe(-1120);
    expect((await send('GET', `depth?symbol=${id}&symbol=${id}`)).code).toBe(-1101);
    expect(await signed(owner, 'GET', 'allOrders', { symbol: id })).toEqual([]);
    const { ask } = await openSocket('/stream/ws');
    expect(
      await ask('SUBSCRIBE', [`${id.toLowerCase()}@trade`, `${id.toLowerCase()}@blockTrade`]),
    ).toMatchObject({
      error: { code: -1020 },
    });
    expect(await ask('LIST_SUBSCRIPTIONS', [])).toMatchObject({ result: [] });
  });

  test('times may be in microseconds, decimals padded, and mistakes have their own codes', async () => {
    const { owner, order, id } = await setUp();
    const padded = { ...order, quantity: '1.00000000', price: '10.00000000', timestamp: Date.now() * 1000 };
    const { orderId, transactTime } = await signed(owner, 'POST', 'order', padded);
    const since = (ms: number) => signed(owner, 'GET', 'allOrders', { symbol: id, startTime: ms * 1000 });

    expect(await since(transactTime)).toMatchObject([{ orderId, origQty: '1.00000000' }]);
    expect(await since(transactTime + 1)).toEqual([]);
    const misnamed = { symbol: id, orderId, origClientOrderId: 'another' };
    expect((await signed(owner, 'DELETE', 'order', misnamed)).code).toBe(-2039);
    expect((await send('GET', `ticker/price?symbols=["${id}","${id}"]`)).code).toBe(-1151);
    expect((await send('GET', 'ticker/24hr?type=OTHER')).code).toBe(-1139);
  });

  test("a socket's address may name its stream", async () => {
    const { id, trade } = await setUp();
    const { ask, messages } = await openSocket(`/stream/ws/${id.toLowerCase()}@depth@100ms`);
    const refused = await openSocket('/stream/ws/nothing@trade');

    expect((await ask('LIST_SUBSCRIPTIONS', [])).result).toEqual([`${id.toLowerCase()}@depth@100ms`]);
    await trade('1', '10');
    await expect.poll(() => messages.at(-1), PATIENCE).toMatchObject({ e: 'depthUpdate', s: id });
    await expect.poll(() => refused.messages, PATIENCE).toMatchObject([{ error: { code: -1121 } }]);
  });

  test('lists go oldest first, from a starting id or else the latest', async () => {
    const { owner, id, maker } = await setUp();
    await maker.sell('3', '10');
    const ids = [];
    for (const price of ['10', '5']) ids.push(Number((await owner.buy('1', price)).orderId));
    await exchange.api.sandboxClock({ advanceSeconds: 1 });
    for (const price of ['10', '10']) ids.push(Number((await owner.buy('1', price)).orderId));
    const orderIds = async (path: string, more: object) =>
      (await signed(owner, 'GET', path, { symbol: id, limit: 2, ...more })).map((row) => row.orderId);

    expect(await orderIds('allOrders', {})).toEqual(ids.slice(2));
    expect(await orderIds('allOrders', { orderId: ids[1] })).toEqual(ids.slice(1, 3));
    expect(await orderIds('myTrades', {})).toEqual(ids.slice(2));
    expect(await orderIds('myTrades', { fromId: 0 })).toEqual([ids[0], ids[2]]);
    expect(await orderIds('myTrades', { orderId: ids[2] })).toEqual([ids[2]]);
    const [first, , third] = await signed(owner, 'GET', 'allOrders', { symbol: id });
    const period = { startTime: first.time, endTime: third.time - 1, limit: 10 };
    expect(await orderIds('allOrders', period)).toEqual(ids.slice(0, 2));
    expect(await orderIds('myTrades', period)).toEqual([ids[0]]);
    expect(await orderIds('myTrades', { endTime: period.endTime })).toEqual([ids[0]]);
    const named = { symbol: id, origClientOrderId: `partbook-${ids[1]}` };
    expect(await signed(owner, 'DELETE', 'order', named)).toMatchObject({
      orderId: ids[1],
      status: 'CANCELED',
    });
  });

  test("private events report each step of the owner's orders, until the key is revoked", async () => {
    const { owner, maker, createKey } = await setUp();
    const key = await createKey({ scope: 'READ' });
    const { answer, events } = await openUserStream(key);
    await maker.sell('1', '10');
    await maker.sell('2', '11');

    await owner.buy('4', '11', { timeInForce: 'IOC' });
    await owner.sell('1', '20');
    await maker.buy('1', '20');
    await owner.api.revokeApiKey({ id: key.id });

    expect(answer).toMatchObject({ status: 200, result: { subscriptionId: 0 } });
    await expect.poll(() => events().at(-1)?.e, PATIENCE).toBe('eventStreamTerminated');
    const reports = events().filter(({ e }) => e === 'executionReport');
    expect(reports.map(({ x, X, l, z, Z, m }) => [x, X, ...[l, z, Z].map(canonicalDecimal), m])).toEqual([
      ['NEW', 'NEW', '0', '0', '0', false],
      ['TRADE', 'PARTIALLY_FILLED', '1', '1', '10', false],
      ['TRADE', 'PARTIALLY_FILLED', '2', '3', '32', false],
      ['EXPIRED', 'EXPIRED', '0', '3', '32', false],
      ['NEW', 'NEW', '0', '0', '0', false],
      ['TRADE', 'FILLED', '1', '1', '20', true],
    ]);
    expect(events().at(-2).B).toContainEqual({ a: 'CNY', f: '99988.00000000', l: '0.00000000' });
    const executionIds = reports.map(({ I }) => I);
    expect([...new Set(executionIds)].sort((left, right) => left - right)).toEqual(executionIds);
  });

  test('depth events of a deep book form a chain, and a change too large for one shows as a gap', async () => {
    const { symbol, id, maker, book } = await setUp({ maxOpenOrders: null });
    const count = LIMITS.socketMessageLevels + 1;
    await restAsks(exchange, symbol, maker, count);
    const { ask, messages } = await openSocket('/stream/ws');
    await ask('SUBSCRIBE', [`${id.toLowerCase()}@depth`]);
    await maker.buy('1', '0.5');
    const { seq } = await book();
    await expect
      .poll(() => messages.slice(1), PATIENCE)
      .toMatchObject([{ U: seq, u: seq, b: [['0.50000000', '1.00000000']] }]);

    // Whether real commits are merged into one update depends on the machine's speed, so this one is made up.
    const { views } = exchange.running().services;
    const market = views.market(symbol);
    market.seq += 1;
    const books = [{ symbol, bids: [], asks: market.asks.levels() }];
    const commit = { books, markets: [], trades: [], candles: [] };
    views.events.publish({ type: 'applied', commit } as never);
    await expect.poll(() => messages.slice(2), PATIENCE).toMatchObject([{ U: seq + 2, u: seq + 1, a: [] }]);
  });

  test('a candle is closed when its period ends, and signatures keep the real time', async () => {
    const { owner, id, trade } = await setUp();
    const { ask, messages } = await openSocket('/stream/ws/0');
    await ask('SUBSCRIBE', [`${id.toLowerCase()}@kline_1h`]);
    await trade('1', '10');
    await expect.poll(() => messages.at(-1).k, PATIENCE).toMatchObject({ c: '10.00000000', n: 1, x: false });

    await exchange.api.sandboxClock({ advanceSeconds: 3601 });

    await expect.poll(() => messages.at(-1).k, PATIENCE).toMatchObject({ c: '10.00000000', x: true });
    expect(await signed(owner, 'GET', 'openOrders')).toEqual([]);
    const latecomer = await openSocket('/stream/ws');
    await latecomer.ask('SUBSCRIBE', [`${id.toLowerCase()}@kline_1h`]);
    expect(latecomer.messages).toEqual([{ id: 1, result: null }]);
  });
});
