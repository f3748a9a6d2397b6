import { expect } from 'vitest';
import { binanceClient, signedParams } from '../support/binance';
import { suite, test } from '../support/exchange';
import { holderOf } from '../support/funding';
import { FUND_PASSWORD } from '../support/identity';
import { useExchange } from '../support/trading';

suite('orders and funding on the Binance-compatible API', () => {
  const exchange = useExchange();
  const { signed, setUp, openSocket } = binanceClient(exchange);

  test('a key that reuses ids frees one when its order closes, and any other keeps safe retries', async () => {
    const { owner, maker, order, id, createKey } = await setUp();
    const grid = await createKey({ reuseClientOrderIds: true });
    const place = (key, newClientOrderId: string, more = {}) =>
      signed(key, 'POST', 'order', { ...order, newClientOrderId, ...more });
    expect(await owner.api.apiKeys()).toMatchObject([
      { reuseClientOrderIds: true },
      { reuseClientOrderIds: false },
    ]);

    const first = await place(grid, 'level-1');
    expect(await place(grid, 'level-1')).toEqual({ code: -2010, msg: 'Duplicate order sent.' });
    const safe = await place(owner, 'once');
    await maker.sell('2', '10');
    expect(await place(owner, 'once')).toMatchObject({ orderId: safe.orderId, status: 'FILLED' });
    const second = await place(grid, 'level-1', { price: '9' });

    expect(second).toMatchObject({ status: 'NEW', clientOrderId: 'level-1' });
    expect(second.orderId).toBeGreaterThan(first.orderId);
    await exchange.restart();
    expect((await place(grid, 'level-1')).code).toBe(-2010);
    const named = { symbol: id, origClientOrderId: 'level-1' };
    expect(await signed(grid, 'DELETE', 'order', named)).toMatchObject({ orderId: second.orderId });
    await owner.api.resolveOrder({ clientOrderId: 'given-up' });
    expect((await place(grid, 'given-up')).code).toBe(-2010);
  });

  test("a socket's requests take effect in the order sent, however many share a commit", async () => {
    const { order, id, createKey } = await setUp();
    const key = await createKey({ reuseClientOrderIds: true });
    const { ask } = await openSocket('/ws-api/v3');
    const place = (more: object) =>
      ask('order.place', signedParams(key, { ...order, newClientOrderId: 'x', ...more }));
    const expiring = () => Array.from({ length: 20 }, () => place({ timeInForce: 'IOC' }));

    // The first burst starts with a new id, and the second with a stored one.
    const expired = await Promise.all(expiring());
    const [open, duplicate, cancelled, again, listed] = (
      await Promise.all([
        ...expiring(),
        place({}),
        place({}),
        ask('order.cancel', signedParams(key, { symbol: id, origClientOrderId: 'x' })),
        place({ price: '9' }),
        ask('openOrders.status', signedParams(key, { symbol: id, returnRateLimits: false })),
      ])
    ).slice(20);

    const firstId = expired[0].result.orderId;
    expect(expired.map(({ result }) => result.orderId)).toEqual(expired.map((_, index) => firstId + index));
    expect(duplicate).toMatchObject({ status: 400, error: { code: -2010 } });
    expect(cancelled.result).toMatchObject({ orderId: open.result.orderId, status: 'CANCELED' });
    expect(listed.result).toMatchObject([{ orderId: again.result.orderId, price: '9.00000000' }]);
  });

  test('a socket checks every signature, scope and market, and a revoked key stops at once', async () => {
    const [{ owner, order, id, createKey }, other] = [await setUp(), await setUp()];
    const [key, readOnly] = [await createKey(), await createKey({ scope: 'READ' })];
    const { ask } = await openSocket('/ws-api/v3');
    const codeOf = async (method: string, params: object) => (await ask(method, params)).error?.code;
    const { orderId } = (await ask('order.place', signedParams(key, order))).result;

    expect(await codeOf('order.place', { ...signedParams(key, order), quantity: '2' })).toBe(-1022);
    expect(await codeOf('order.place', order)).toBe(-1102);
    expect(await codeOf('order.place', signedParams(readOnly, order))).toBe(-2015);
    expect(await codeOf('order.cancel', signedParams(key, { symbol: other.id, orderId }))).toBe(-2011);
    expect(await codeOf('order.cancel', signedParams(other.owner, { symbol: id, orderId }))).toBe(-2011);
    expect(await codeOf('session.logon', signedParams(key))).toBe(-1020);
    await owner.api.revokeApiKey({ id: key.id });
    expect(await codeOf('order.place', signedParams(key, order))).toBe(-2015);
    expect(await signed(owner, 'GET', 'allOrders', { symbol: id })).toMatchObject([
      { orderId, status: 'NEW' },
    ]);
  });

  test("funding history has Binance's statuses and filters, and an address is only for its own network", async () => {
    const { base, addTrader, owner: stranger } = await setUp();
    await exchange.api.sandboxAsset({ unit: base, scale: 8, minFee: '0.5', maxFee: '1' });
    const member = await addTrader({ apiKey: true, fundPassword: FUND_PASSWORD });
    const holder = holderOf(member, base);
    await exchange.chain.deposit(member, base, '5');
    await member.api.cancelWithdrawal({ id: (await holder.withdraw('2', { fee: '0.5' })).id });
    await holder.withdraw('3', { fee: '0.5' });
    const read = (path: string, more = {}, key = member) =>
      signed(key, 'GET', `/sapi/v1/capital/${path}`, more);

    const [waiting, cancelled] = await read('withdraw/history', { coin: base });
    expect(waiting).toMatchObject({
      status: 2,
      amount: '2.50000000',
      transactionFee: '0.50000000',
      network: 'SANDBOX',
    });
    expect(cancelled.status).toBe(1);
    expect(await read('withdraw/history', { status: 1 })).toEqual([cancelled]);
    expect(await read('withdraw/history', { offset: 1, limit: 1 })).toEqual([cancelled]);
    expect(await read('withdraw/history', { status: 99 })).toEqual([]);
    expect(await read('withdraw/history', {}, stranger)).toEqual([]);
    const [deposit] = await read('deposit/hisrec', { status: 1 });
    expect(await read('deposit/hisrec', { txId: deposit.txId })).toMatchObject([{ amount: '5.00000000' }]);
    expect(await read('deposit/hisrec', { startTime: deposit.insertTime + 1 })).toEqual([]);
    expect((await read('deposit/address', { coin: base, network: 'SANDBOX' })).address).toBe(deposit.address);
    expect((await read('deposit/address', { coin: base, network: 'BSC' })).code).toBe(-1130);
    expect((await read('deposit/address', { coin: 'CNY' })).code).toBe(-1130);
  });

  test('a test order meets the filters, needs no funds, and places nothing', async () => {
    const { owner, order, id, maker } = await setUp({
      minTurnover: '5',
      maxBuyPrice: '50',
      takerFee: '0.002',
    });
    await maker.sell('1', '20');
    const check = (more: object, base: object = order) =>
      signed(owner, 'POST', 'order/test', { ...base, ...more });
    const atMarket = { symbol: id, side: 'BUY', type: 'MARKET' };

    expect(await check({ quantity: '1000000' })).toEqual({});
    expect((await check({ computeCommissionRates: true })).standardCommissionForOrder.taker).toBe(
      '0.00200000',
    );
    expect((await check({ price: '10.001' })).code).toBe(-1111);
    expect((await check({ price: '51' })).msg).toContain('PRICE_FILTER');
    expect((await check({ quantity: '0.1' }, atMarket)).msg).toContain('NOTIONAL');
    expect((await check({ quoteOrderQty: '4' }, atMarket)).msg).toContain('NOTIONAL');
    expect(await signed(owner, 'GET', 'allOrders', { symbol: id })).toEqual([]);
  });
});
