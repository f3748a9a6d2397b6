import ccxt from 'ccxt';
import { expect, onTestFinished } from 'vitest';
import { connectCcxt } from '../../../../examples/connect-ccxt.mjs';
import { seededChoices } from '../support/core';
import { suite, test } from '../support/exchange';
import { freshMarket, useExchange } from '../support/trading';

const PATIENCE = { timeout: 15_000 };

suite('unmodified ccxt', () => {
  const exchange = useExchange();

  async function connect(key) {
    const client = await connectCcxt(exchange.url, key);
    client.enableRateLimit = false;
    onTestFinished(() => client.close());
    return client;
  }

  async function setUp(rules = {}) {
    const market = await freshMarket(exchange, { makerFee: '0.001', takerFee: '0.002', ...rules });
    const owner = await market.addTrader({ apiKey: true, password: 'secret1' });
    return { ...market, owner, bot: await connect(owner) };
  }

  test('has no address left that points anywhere else', async () => {
    const addresses = JSON.stringify((await connect()).urls.api).match(/\w+:\/\/[^/"]+/g);

    expect(new Set(addresses)).toEqual(new Set([exchange.url, exchange.url.replace('http', 'ws')]));
  });

  test('loads markets and reads book, trades, ticker, candles and balances', async () => {
    const { bot, symbol, base, maker, trade } = await setUp({ minAmount: '0.01', minTurnover: '1' });
    await trade('2', '100');
    await trade('1', '110');
    await maker.sell('3', '111');
    await maker.buy('4', '99.5');

    expect((await bot.loadMarkets())[symbol]).toMatchObject({
      active: true,
      spot: true,
      precision: { amount: 0.0001, price: 0.01 },
      limits: { amount: { min: 0.01 }, cost: { min: 1 } },
    });
    expect(await bot.fetchOrderBook(symbol)).toMatchObject({ bids: [[99.5, 4]], asks: [[111, 3]] });
    expect(await bot.fetchTrades(symbol)).toMatchObject([
      { price: 100, amount: 2, side: 'buy' },
      { price: 110, amount: 1, side: 'buy' },
    ]);
    const figures = {
      open: 100,
      last: 110,
      percentage: 10,
      baseVolume: 3,
      quoteVolume: 310,
      bid: 99.5,
      ask: 111,
    };
    expect(await bot.fetchTicker(symbol)).toMatchObject(figures);
    expect((await bot.fetchOHLCV(symbol, '1w'))[0].slice(1)).toEqual([100, 110, 100, 110, 3]);
    expect(await bot.fetchBalance()).toMatchObject({
      [base]: { free: 1000, used: 0 },
      CNY: { total: 100_000 },
    });
    expect(Math.abs((await bot.fetchTime()) - Date.now())).toBeLessThan(60_000);
  });

  test('places limit, post-only and market orders, and lists and cancels them', async () => {
    const { bot, symbol, maker } = await setUp();
    await maker.sell('10', '100');

    const limit = await bot.createLimitBuyOrder(symbol, 1, 90, { clientOrderId: 'mine' });
    const postOnly = await bot.createPostOnlyOrder(symbol, 'limit', 'sell', 2, 120);
    const byAmount = await bot.createMarketBuyOrder(symbol, 1.5);
    const byCost = await bot.createMarketBuyOrderWithCost(symbol, 250);
    const unfilled = await bot.createOrder(symbol, 'limit', 'buy', 1, 80, { timeInForce: 'IOC' });

    expect(limit).toMatchObject({ status: 'open', clientOrderId: 'mine', remaining: 1 });
    expect(byAmount).toMatchObject({
      status: 'closed',
      filled: 1.5,
      cost: 150,
      fee: { currency: 'CNY', cost: 0.3 },
    });
    expect(byCost).toMatchObject({ status: 'closed', filled: 2.5, cost: 250 });
    expect(unfilled.status).toBe('expired');
    expect(await bot.fetchOpenOrders(symbol)).toMatchObject([
      { id: limit.id },
      { id: postOnly.id, postOnly: true },
    ]);
    expect(await bot.fetchOrder(undefined, symbol, { origClientOrderId: 'mine' })).toMatchObject({
      id: limit.id,
    });
    expect(await bot.fetchMyTrades(symbol)).toMatchObject([
      { order: byAmount.id, side: 'buy', takerOrMaker: 'taker', amount: 1.5 },
      { order: byCost.id, amount: 2.5 },
    ]);

    expect(await bot.cancelOrder(limit.id, symbol)).toMatchObject({ status: 'canceled' });
    expect(await bot.cancelAllOrders(symbol)).toMatchObject([{ id: postOnly.id, status: 'canceled' }]);
    const statuses = (await bot.fetchOrders(symbol)).map((order) => order.status);
    expect(statuses).toEqual(['canceled', 'canceled', 'closed', 'closed', 'expired']);
  });

  test('trades and streams a part whose id has a dot and looks like an option', async () => {
    const member = await exchange.addMember({ apiKey: true });
    const lot = { manufacturer: 'AMS', mpn: 'AMS1117-C3.3', quantity: 500 };
    const { symbol, unit } = await exchange.addLot(member, lot);
    const bot = await connect(member);

    const { id } = await bot.createOrder(symbol, 'limit', 'sell', 100, 0.25);

    expect(bot.market(symbol).id).toMatch(/-C3\.3/);
    expect((await bot.watchOrderBook(symbol)).asks[0]).toEqual([0.25, 100]);
    expect(await bot.fetchTicker(symbol)).toMatchObject({ symbol, ask: 0.25 });
    expect((await bot.fetchBalance())[unit]).toMatchObject({ free: 400, used: 100 });
    expect(await bot.cancelOrder(id, symbol)).toMatchObject({ symbol, status: 'canceled' });
  });

  test('reads fees, status, currencies, its deposit address, and deposits', async () => {
    const { bot, symbol, base, owner } = await setUp();
    await exchange.chain.deposit(owner, base, '5');
    const { address } = await owner.api.depositAddress({ unit: base });

    expect(await bot.fetchTradingFee(symbol)).toMatchObject({ maker: 0.001, taker: 0.002 });
    expect((await bot.fetchTradingFees())[symbol]).toMatchObject({ taker: 0.002 });
    expect(await bot.fetchStatus()).toMatchObject({ status: 'ok' });
    expect(bot.currencies[base]).toMatchObject({ type: 'crypto', deposit: true, withdraw: false });
    expect(await bot.fetchDepositAddress(base)).toMatchObject({ address });
    expect(await bot.fetchDeposits(base)).toMatchObject([{ amount: 5, status: 'ok', address }]);
    expect(await bot.fetchWithdrawals(base)).toEqual([]);
  });

  test('trades over the websocket API, and watches the best prices and all tickers', async () => {
    const { bot, symbol, trade } = await setUp();

    const { id } = await bot.createOrderWs(symbol, 'limit', 'buy', 1, 90);

    expect(await bot.fetchOpenOrdersWs(symbol)).toMatchObject([{ id, price: 90 }]);
    expect((await bot.fetchBalanceWs()).info.balances).toContainEqual(
      expect.objectContaining({ asset: 'CNY', locked: '90.18000000' }),
    );
    expect((await bot.watchBidsAsks([symbol]))[symbol]).toMatchObject({ bid: 90, bidVolume: 1 });
    expect(await bot.cancelOrderWs(id, symbol)).toMatchObject({ status: 'canceled' });
    expect(await bot.fetchOrderWs(id, symbol)).toMatchObject({ status: 'canceled' });
    const next = bot.watchTickers();
    const tradeOnce = () => trade('1', '100').then(() => Promise.race([next, Promise.resolve(null)]));
    await expect.poll(tradeOnce, { ...PATIENCE, interval: 200 }).toMatchObject({ [symbol]: { last: 100 } });
  });

  test('answers the calls with which freqtrade starts, buys, and keeps a stop-loss on the exchange', async () => {
    const { bot, symbol, maker, trade } = await setUp();
    await trade('1', '100');
    await maker.sell('2', '100');

    expect(await bot.fetchTickers()).toHaveProperty([symbol, 'ask'], 100);
    expect(await bot.fetchBidsAsks()).toHaveProperty([symbol, 'ask'], 100);
    expect((await bot.fetchL2OrderBook(symbol, 5)).asks).toEqual([[100, 2]]);
    expect(await bot.fetchOHLCV(symbol, '5m', 0, 1000)).toHaveLength(1);
    const entry = await bot.createOrder(symbol, 'limit', 'buy', 2, 100);
    const stop = await bot.createOrder(symbol, 'stop_loss_limit', 'sell', 2, 89, { stopPrice: 90 });
    expect(await bot.fetchOrder(stop.id, symbol)).toMatchObject({ status: 'open', stopPrice: 90 });
    expect(await bot.fetchMyTrades(symbol, entry.timestamp - 5000)).toMatchObject([{ order: entry.id }]);
    expect(await bot.cancelOrder(stop.id, symbol)).toMatchObject({ status: 'canceled' });
  });

  test('gets its own error classes', async () => {
    const { bot, owner, symbol, maker, update } = await setUp({ maxAmount: '5000' });
    const others = await maker.sell('1', '100');
    const wrongSecret = await connect({ ...owner, apiSecret: 'wrong' });

    await expect(bot.createLimitBuyOrder(symbol, 4000, 99)).rejects.toThrow(ccxt.InsufficientFunds);
    await expect(bot.createLimitBuyOrder(symbol, 6000, 1)).rejects.toThrow(ccxt.InvalidOrder);
    await expect(bot.createPostOnlyOrder(symbol, 'limit', 'buy', 1, 100)).rejects.toThrow(
      ccxt.OrderImmediatelyFillable,
    );
    await expect(bot.cancelOrder(others.orderId, symbol)).rejects.toThrow(ccxt.OrderNotFound);
    await expect(bot.fetchOrder(others.orderId, symbol)).rejects.toThrow(ccxt.OrderNotFound);
    await expect(bot.publicGetDepth({ symbol: 'NOSUCH' })).rejects.toThrow(ccxt.BadSymbol);
    await expect(wrongSecret.fetchBalance()).rejects.toThrow(ccxt.AuthenticationError);
    await exchange.faults.rateLimit(3);
    await expect(bot.fetchBalance()).rejects.toThrow(ccxt.DDoSProtection);
    await exchange.faults.staleTimestamp();
    await expect(bot.fetchBalance()).rejects.toThrow(ccxt.InvalidNonce);
    await update({ halted: true });
    await expect(bot.createLimitBuyOrder(symbol, 1, 1)).rejects.toThrow(ccxt.MarketClosed);
  });

  test("keeps a streamed book equal to the server's under load", async () => {
    const { bot, symbol, maker, taker, book } = await setUp();
    const { below, pick } = seededChoices(11);
    let sent = 0;
    async function keepTrading(trader) {
      while ((sent += 1) <= 600) {
        const order = await pick([trader.buy, trader.sell])(String(1 + below(3)), String(90 + below(20)));
        if (below(3) === 0) await trader.cancel(order).catch(() => null);
      }
    }

    const load = Promise.all([maker, taker, maker, taker, maker, taker].map(keepTrading));
    const streamed = await bot.watchOrderBook(symbol);
    const seqWhenJoined = streamed.nonce;
    await load;

    const { seq, bids, asks } = await book();
    await expect.poll(() => streamed.nonce, PATIENCE).toBe(seq);
    expect(seqWhenJoined).toBeLessThan(seq);
    expect(Array.from(streamed.bids)).toEqual(bids.map((level) => level.map(Number)));
    expect(Array.from(streamed.asks)).toEqual(asks.map((level) => level.map(Number)));
  });

  test('streams trades, candles, tickers, and its own orders and balances', async () => {
    const { bot, symbol, owner, taker, trade } = await setUp();
    await bot.loadMarkets();
    await trade('1', '100');
    expect(await bot.watchTicker(symbol, { name: 'miniTicker' })).toMatchObject({ last: 100 });
    expect((await bot.watchOHLCV(symbol, '1w'))[0].slice(1)).toEqual([100, 100, 100, 100, 1]);

    // These resolve at their next event, and there is no sign of when they are ready for one.
    const next = Promise.all([bot.watchTrades(symbol), bot.watchOrders(symbol), bot.watchBalance()]);
    const sellOne = async () => {
      await owner.sell('1', '105');
      await taker.buy('1', '105');
      return Promise.race([next, Promise.resolve(null)]);
    };
    await expect.poll(sellOne, { ...PATIENCE, interval: 200 }).not.toBeNull();

    const [trades, orders] = await next;
    expect(trades[0]).toMatchObject({ symbol, price: 105, amount: 1, side: 'buy' });
    expect(orders[0]).toMatchObject({ symbol, side: 'sell', price: 105 });
    const { available } = await owner.quote();
    await expect.poll(() => bot.balance.spot.CNY.free, PATIENCE).toBe(Number(available));
    await expect.poll(() => bot.orders.at(-1), PATIENCE).toMatchObject({ status: 'closed', filled: 1 });
  });
});
