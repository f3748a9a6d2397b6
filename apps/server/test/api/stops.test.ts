import { LIMITS, type NewOrder, type Order } from '@partbook/contracts';
import { beforeAll, expect, test } from 'vitest';
import { runAudit } from '../../src/modules/operations/audit/audit';
import { expectRefusal, suite } from '../support/exchange';
import { eventually, freshMarket, freshName, useExchange, type Trader } from '../support/trading';
import { addHolder } from '../support/warehouse';

const at = (stopPrice: string, more: Partial<NewOrder> = {}) => ({ stopPrice, ...more });
const TAKE_PROFIT = { stopKind: 'TAKE_PROFIT' } as const;

async function pricesOf(trader: Trader, order: Order) {
  return (await trader.detail(order)).detail.map(({ amount, price }) => `${amount}@${price}`);
}

suite('stop orders, amendment and replacement', () => {
  const exchange = useExchange();
  beforeAll(() => exchange.api.sandboxAsset({ unit: 'CNY', scale: 8 }));

  /** Its last price is 100. `owner` has not traded. */
  async function tradedMarket(rules: Parameters<typeof freshMarket>[1] = {}) {
    const market = await freshMarket(exchange, rules);
    await market.trade('1', '100');
    return { ...market, owner: await market.addTrader() };
  }

  test('a stop holds its funds outside the book, survives a restart, and runs when a trade reaches it', async () => {
    const { maker, owner, book, trade } = await tradedMarket();
    const loss = await owner.sell('2', null, at('95'));
    const profit = await owner.sell('3', '110', at('108', TAKE_PROFIT));
    expect(loss).toMatchObject({
      status: 'TRADING',
      stopPrice: '95',
      stopKind: 'STOP_LOSS',
      triggeredTime: null,
    });
    expect(await owner.base()).toEqual({ available: '995', frozen: '5' });
    await exchange.restart();
    expect(await book()).toMatchObject({ bids: [], asks: [] });

    await maker.buy('5', '90');
    await trade('1', '95.01');
    expect(await owner.detail(loss)).toMatchObject({ triggeredTime: null });
    await trade('1', '95');
    expect(await owner.detail(loss)).toMatchObject({
      status: 'COMPLETED',
      triggeredTime: expect.any(Number),
    });
    expect(await pricesOf(owner, loss)).toEqual(['2@90']);

    await trade('1', '108');
    expect((await book()).asks).toEqual([['110', '3']]);
    expect(await owner.detail(profit)).toMatchObject({
      status: 'TRADING',
      triggeredTime: expect.any(Number),
    });
  });

  test('a stop that would trigger at once, or that cannot know its hold, is refused', async () => {
    const { owner } = await tradedMarket({ maxOpenOrders: 1 });
    const refusal = await expectRefusal(owner.sell('1', null, at('100')), 'WOULD_TRIGGER');
    expect(refusal.message).toContain('100');
    await expectRefusal(owner.buy('1', '99', at('99')), 'WOULD_TRIGGER');
    await expectRefusal(owner.sell('1', '99', at('99', TAKE_PROFIT)), 'WOULD_TRIGGER');
    await expectRefusal(owner.sell('1', null, at('90', { amountIn: 'QUOTE' })), 'VALIDATION');
    await expectRefusal(owner.sell('1', '90', at('90', { timeInForce: 'POST_ONLY' })), 'VALIDATION');
    await expectRefusal(owner.sell('1', '90', at('90.001')), 'VALIDATION');
    await expectRefusal(owner.sell('1', '90', TAKE_PROFIT), 'VALIDATION');
    await expectRefusal(owner.sell('1001', null, at('90')), 'INSUFFICIENT_FUNDS');
    await owner.sell('1', null, at('90', { clientOrderId: 'stop' }));
    await expectRefusal(owner.sell('1', null, at('89', { clientOrderId: 'stop' })), 'ID_REUSED');
    await expectRefusal(owner.sell('1', null, at('90')), 'OUT_OF_LIMITS');
    expect(await owner.api.cancelAllOrders({})).toMatchObject([{ stopPrice: '90', status: 'CANCELED' }]);
    expect(await owner.base()).toEqual({ available: '1000', frozen: '0' });
  });

  test('a stop-market buy by quantity holds its stop price, the band and the fee, and pays no more', async () => {
    const { maker, owner, trade, update } = await tradedMarket({ takerFee: '0.01' });
    const stop = await owner.buy('3', null, at('110', { amountIn: 'BASE' }));
    expect((await owner.quote()).frozen).toBe('349.965');
    await update({ marketBand: '0.5', takerFee: '0.1' });
    await maker.sell('1', '115.5');
    await maker.sell('5', '115.51');
    await trade('1', '112');
    expect(await owner.detail(stop)).toMatchObject({
      cancelReason: 'PRICE_BAND',
      turnover: '115.5',
      fee: '1.155',
    });
    expect(await owner.quote()).toEqual({ available: '99883.345', frozen: '0' });
  });

  test('a triggered stop joins the back of the queue, and stays there after a restart', async () => {
    const { taker, owner, trade, addTrader } = await tradedMarket();
    const other = await addTrader();
    const stop = await owner.sell('1', '105', at('99'));
    const later = await other.sell('1', '105');
    await trade('1', '99');
    await exchange.restart();
    await taker.buy('1', '105');
    expect([await pricesOf(other, later), await pricesOf(owner, stop)]).toEqual([['1@105'], []]);
  });

  test('a long cascade runs in steps and in order, and what was triggered stays so through a halt and a restart', async () => {
    const { symbol, maker, taker, owner, update } = await tradedMarket();
    const { commands, database } = exchange.running().services;
    const place = ({ id }: Trader, order: Partial<NewOrder>) =>
      commands.send('placeOrder', {
        memberId: Number(id),
        order: { symbol, direction: 'SELL', type: 'LIMIT_PRICE', amount: '1', ...order },
      });
    const count = 3 * LIMITS.stopsInAStep;
    // The later a stop was placed, the sooner a falling price reaches it.
    const stopPrices = Array.from({ length: count }, (_, index) => (90 + index / 100).toFixed(2));
    const stops = await Promise.all(stopPrices.map((stopPrice) => place(owner, { price: '120', stopPrice })));
    await maker.buy('1', '90');
    await maker.sell('1', '100');

    // In one batch the price falls, recovers, a new stop is placed, and the market halts.
    const [, , fresh] = await Promise.all([
      place(taker, { price: '90' }),
      place(taker, { direction: 'BUY', price: '100' }),
      place(owner, { price: '120', stopPrice: '95' }),
      commands.send('updateMarket', { symbol, halted: true }),
    ]);
    const where = { symbol, triggeredTime: { not: null } };
    expect(await database.prisma.order.count({ where })).toBe(LIMITS.stopsInAStep);
    expect(await runAudit(database)).toEqual({ ok: true, problems: [] });

    await exchange.restart();
    await update({ halted: false });
    const { order } = exchange.running().services.database.prisma;
    await eventually(() => order.count({ where })).toBe(count);
    const queue = await order.findMany({ where, orderBy: { sequence: 'desc' } });
    expect(queue.map(({ id }) => Number(id))).toEqual(stops.map((stop) => stop.order.id));
    expect(await owner.detail({ orderId: String(fresh.order.id) })).toMatchObject({ triggeredTime: null });
  });

  test('a sell stop binds its lots without offering them, and a quarantine cancels it', async () => {
    const [seller, buyer, other] = await Promise.all([1, 2, 3].map(() => addHolder(exchange)));
    const mpn = freshName('STOP');
    const { unit, symbol, lotId } = await seller.stock(mpn, '100', '2401');
    await other.stock(mpn, '100', '2510');
    const offers = async () =>
      (await exchange.api.offers({ symbol })).map(({ dateCode, quantity }) => `${dateCode}:${quantity}`);

    const stop = await seller.sell(unit, '60', '2', at('1.5'));
    const second = await seller.sell(unit, '30', '1', at('1'));
    expect(await seller.api.lots({ unit })).toMatchObject([{ bound: '90', offered: '0' }]);
    expect(await offers()).toEqual([]);
    await expectRefusal(seller.ship({ [unit]: '11' }), 'INSUFFICIENT_FUNDS');

    const { database } = exchange.running().services;
    const bind = (quantity: string) =>
      database.prisma.boundLot.updateMany({ where: { orderId: Number(stop.orderId) }, data: { quantity } });
    await bind('59');
    expect((await runAudit(database)).problems).toEqual([
      expect.stringContaining('is a stop for 60, but its lots give 59'),
      expect.stringContaining('90 are bound, but waiting stops give 89'),
    ]);
    await bind('60');

    // Older pieces that come later do not take the place of the bound ones.
    await seller.stock(mpn, '100', '2001');
    await other.sell(unit, '5', '2');
    await other.sell(unit, '1', '1.5');
    await buyer.buy(unit, '1', '1.5');
    expect(await offers()).toEqual(['2510:5', '2401:60']);

    await exchange
      .running()
      .services.commands.send('quarantineLot', { lotId: Number(lotId), reason: 'Test' });
    for (const { orderId } of [stop, second]) {
      expect(await seller.api.orderDetail({ id: orderId })).toMatchObject({ cancelReason: 'QUARANTINED' });
    }
  });

  test('lowering an amount keeps the place and frees funds, and nothing else is an amendment', async () => {
    const { maker, taker, owner, book } = await tradedMarket();
    const { orderId } = await owner.buy('10', '90');
    const behind = await maker.buy('10', '90');
    await taker.sell('2', '90');
    const amend = (amount: string) => owner.api.amendOrder({ orderId, amount });
    expect(await amend('5')).toMatchObject({ orderId, amount: '5', tradedAmount: '2', status: 'TRADING' });
    expect((await owner.quote()).frozen).toBe('270');
    expect((await book()).bids).toEqual([['90', '13']]);
    for (const amount of ['5', '6', '2']) await expectRefusal(amend(amount), 'OUT_OF_LIMITS');
    await expectRefusal(amend('3.00001'), 'VALIDATION');
    await expectRefusal(owner.api.amendOrder({ orderId, amount: '4', price: '91' as never }), 'VALIDATION');
    await expectRefusal(maker.api.amendOrder({ orderId, amount: '3' }), 'NOT_FOUND');

    await exchange.restart();
    await taker.sell('3', '90');
    expect(await maker.detail(behind)).toMatchObject({ tradedAmount: '0' });
    await expectRefusal(amend('4'), 'ORDER_CLOSED');
  });

  test("a replacement may use the old order's funds, goes to the back, and happens wholly and once", async () => {
    const { symbol, maker, taker, owner } = await tradedMarket();
    const { orderId } = await owner.buy('1000', '100');
    const other = await maker.buy('1', '99');
    const terms = {
      orderId,
      symbol,
      direction: 'BUY',
      type: 'LIMIT_PRICE',
      price: '99',
      amount: '1010',
    } as const;
    await expectRefusal(owner.api.replaceOrder({ ...terms, amount: '1011' }), 'INSUFFICIENT_FUNDS');
    await expectRefusal(owner.api.replaceOrder({ ...terms, direction: 'SELL' }), 'INSUFFICIENT_FUNDS');
    await expectRefusal(owner.api.replaceOrder({ ...terms, tradedAmount: '1' }), 'CONFLICT');
    expect(await owner.detail({ orderId })).toMatchObject({ status: 'TRADING' });

    const request = { ...terms, tradedAmount: '0', clientOrderId: 'again' };
    const placed = await owner.api.replaceOrder(request);
    expect(placed).toMatchObject({ price: '99', replaced: { orderId, cancelReason: 'REPLACED' } });
    expect(await owner.api.replaceOrder(request)).toEqual(placed);
    await expectRefusal(owner.api.replaceOrder(terms), 'ORDER_CLOSED');
    await taker.sell('1', '99');
    expect(await maker.detail(other)).toMatchObject({ status: 'COMPLETED' });

    // On changing sides, it neither meets the order that it replaces nor starts its band there.
    await maker.buy('2', '80');
    const sell = { symbol, direction: 'SELL', type: 'MARKET_PRICE', amount: '2' } as const;
    expect(await owner.api.replaceOrder({ ...sell, orderId: placed.orderId })).toMatchObject({
      status: 'COMPLETED',
      turnover: '160',
    });
  });
});
