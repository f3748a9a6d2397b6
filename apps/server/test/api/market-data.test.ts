import { once } from 'node:events';
import { DAY_MS, HOUR_MS, LIMITS, MINUTE_MS, periodStart } from '@partbook/contracts';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { expectRefusal, suite } from '../support/exchange';
import { freshMarket, useExchange } from '../support/trading';

suite('market data', () => {
  const exchange = useExchange();
  const clock = () => exchange.running().services.clock;
  const command = () => exchange.running().services.commands;
  function startNextWeek() {
    const monday = periodStart(clock().now() + 7 * DAY_MS, '1w');
    clock().setTo(monday);
    return monday;
  }
  /** Sessions end after 7 idle days, so tests that move the clock make their traders afterwards. */
  const marketNextWeek = async () => ({ monday: startNextWeek(), ...(await freshMarket(exchange)) });

  test('a new market has the default rules and no prices', async () => {
    const { symbol, base } = await freshMarket(exchange);
    const market = await exchange.api.market({ symbol });
    expect(market).toMatchObject({
      symbol,
      base,
      quote: 'CNY',
      priceScale: 2,
      amountScale: 4,
      amountStep: '0.0001',
      makerFee: '0',
      takerFee: '0',
      minAmount: null,
      maxAmount: null,
      minTurnover: null,
      minSellPrice: null,
      maxSellPrice: null,
      maxBuyPrice: null,
      enableMarketBuy: true,
      enableMarketSell: true,
      marketBand: '0.05',
      maxOpenOrders: 1000,
    });
    expect(await exchange.api.markets()).toContainEqual(market);
    expect(await exchange.api.asset({ unit: base })).toMatchObject({ kind: 'DIGITAL', scale: 8 });
    expect((await exchange.api.asset({ unit: 'CNY' })).kind).toBe('CURRENCY');
    expect(await exchange.api.tickers({ symbols: symbol })).toEqual([
      {
        symbol,
        open: null,
        high: null,
        low: null,
        close: null,
        change: '0',
        chg: '0',
        volume: '0',
        turnover: '0',
      },
    ]);
    await expectRefusal(exchange.api.book({ symbol: 'NO/CNY' }), 'NOT_FOUND');
    await expectRefusal(exchange.api.asset({ unit: 'NO' }), 'NOT_FOUND');
  });

  test('books sum each level, sort by value and not by text, and come in three depths', async () => {
    const { symbol, maker, book } = await freshMarket(exchange);
    const asks = Array.from(
      { length: 101 },
      (_, index) => ({ direction: 'SELL', price: String(200 - index) }) as const,
    );
    const bids = ['9', '10', '9', '8.5'].map((price) => ({ direction: 'BUY', price }) as const);
    await Promise.all(
      [...asks, ...bids].map((order) =>
        command().send('placeOrder', {
          memberId: Number(maker.id),
          order: { ...order, symbol, type: 'LIMIT_PRICE', amount: '1' },
        }),
      ),
    );
    const full = await book();
    expect(full.bids).toEqual([
      ['10', '1'],
      ['9', '2'],
      ['8.5', '1'],
    ]);
    expect(full.asks).toEqual(asks.toReversed().map(({ price }) => [price, '1']));
    expect(await exchange.api.book({ symbol })).toEqual({ ...full, asks: full.asks.slice(0, 100) });
    expect(await exchange.api.miniBook({ symbol })).toEqual({ ...full, asks: full.asks.slice(0, 24) });
  });

  test("the tape is newest first with the taker's direction, and the busiest market leads", async () => {
    const { symbol, maker, taker, trade } = await freshMarket(exchange);
    await trade('1', '10');
    await trade('2', '11');
    await maker.buy('3', '9');
    const { detail, time } = await taker.sell('3', '8');
    expect(await exchange.api.latestTrades({ symbol, size: 2 })).toMatchObject([
      { tradeId: detail[0]?.tradeId, price: '9', amount: '3', direction: 'SELL', time },
      { price: '11', direction: 'BUY' },
    ]);
    expect((await exchange.api.tickers())[0]?.symbol).toBe(symbol);
    expect(await exchange.api.indexInfo()).toMatchObject({
      trades24h: 3,
      turnover24h: [{ unit: 'CNY', amount: '59' }],
    });
  });

  test('tickers and trends roll over 24 hours', async () => {
    const { symbol, trade, monday } = await marketNextWeek();
    const ticker = async () => (await exchange.api.trendTickers({ symbols: symbol }))[0];
    await trade('1', '100');
    clock().setTo(monday + 2.5 * HOUR_MS);
    await trade('2', '120');
    await trade('1', '90');
    expect(await ticker()).toEqual({
      symbol,
      open: '100',
      high: '120',
      low: '90',
      close: '90',
      change: '-10',
      chg: '-0.1',
      volume: '4',
      turnover: '430',
      trend: [...Array(21).fill(null), '100', '100', '90'],
    });
    clock().setTo(monday + 25 * HOUR_MS);
    expect(await ticker()).toMatchObject({
      open: '100',
      high: '120',
      chg: '-0.1',
      volume: '3',
      trend: ['100', ...Array(23).fill('90')],
    });
    clock().setTo(monday + 27 * HOUR_MS);
    expect(await ticker()).toMatchObject({ open: '90', close: '90', chg: '0', volume: '0' });
  });

  test("a ticker opens with the price 24 hours ago, and Binance's with the first trade since", async () => {
    const { symbol, trade, monday } = await marketNextWeek();
    await trade('1', '15');
    clock().setTo(monday + 26 * HOUR_MS);
    await trade('1', '30');
    expect(await exchange.api.tickers({ symbols: symbol })).toMatchObject([
      { open: '15', close: '30', change: '15', chg: '1' },
    ]);
    const binance = await fetch(`${exchange.url}/api/v3/ticker/24hr?symbol=${symbol.replace('/', '')}`);
    expect(await binance.json()).toMatchObject({
      openPrice: '30.00000000',
      prevClosePrice: '15.00000000',
      priceChange: '0.00000000',
    });

    const stream = new WebSocket(
      `${exchange.url.replace('http', 'ws')}/stream/ws/${symbol.replace('/', '').toLowerCase()}@miniTicker`,
    );
    const [event] = await once(stream, 'message').finally(() => stream.close());
    expect(JSON.parse(String(event))).toMatchObject({ o: '30.00000000', c: '30.00000000' });
  });

  test('candles start on their period, skip empty ones, and carry on after a restart', async () => {
    const { symbol, trade, monday } = await marketNextWeek();
    const history = (resolution: '1m' | '5m' | '1w', span = {}) =>
      exchange.api.candles({ symbol, resolution, ...span });
    await trade('1', '10');
    await trade('2', '9');
    clock().setTo(monday + 7 * MINUTE_MS);
    await trade('1', '100');
    await exchange.restart();
    clock().setTo(monday + 8 * MINUTE_MS);
    await trade('1', '11');

    expect((await history('1m')).map(({ time }) => (time - monday) / MINUTE_MS)).toEqual([0, 7, 8]);
    expect(await history('1m', { from: monday + MINUTE_MS, to: monday + 7 * MINUTE_MS })).toMatchObject([
      { close: '100' },
    ]);
    expect(await history('5m')).toMatchObject([
      { time: monday, open: '10', high: '10', low: '9', close: '9', volume: '3' },
      { time: monday + 5 * MINUTE_MS, open: '100', high: '100', low: '11', close: '11', volume: '2' },
    ]);
    expect(await history('1w')).toMatchObject([
      { time: monday, open: '10', high: '100', low: '9', close: '11', volume: '5' },
    ]);
  });

  test('history gives the newest 1,000 candles', async () => {
    const { symbol, maker, taker, monday } = await marketNextWeek();
    await maker.sell('1000', '1');
    const order = { symbol, direction: 'BUY', type: 'LIMIT_PRICE', price: '1', amount: '0.1' } as const;
    const trades = Array.from({ length: LIMITS.candles + 1 }, (_, minute) => {
      clock().setTo(monday + minute * MINUTE_MS);
      return command().send('placeOrder', { memberId: Number(taker.id), order });
    });
    await Promise.all(trades);
    const candles = await exchange.api.candles({ symbol, resolution: '1m' });
    expect([candles.length, candles[0]?.time]).toEqual([1000, monday + MINUTE_MS]);
  });

  test("favourites are each member's own, and repeating is harmless", async () => {
    const { symbol, maker, taker } = await freshMarket(exchange);
    await Promise.all([1, 2, 3, 4].map(() => maker.api.addFavourite({ symbol })));
    await expectRefusal(maker.api.addFavourite({ symbol: 'NO/CNY' }), 'NOT_FOUND');
    expect(await taker.api.deleteFavourite({ symbol })).toEqual([]);
    expect(await maker.api.favourites()).toEqual([symbol]);
    await Promise.all([1, 2].map(() => maker.api.deleteFavourite({ symbol })));
    expect(await maker.api.favourites()).toEqual([]);
  });

  test('wallets list every asset, with zeros for those never held', async () => {
    const { maker } = await freshMarket(exchange);
    await exchange.api.sandboxAsset({ unit: 'NEW.1', scale: 2 });
    const wallet = await maker.api.wallet({ coin: 'NEW.1' });
    expect(wallet).toMatchObject({
      available: '0',
      frozen: '0',
      toReleased: '0',
      debt: '0',
      withdrawable: '0',
      storageFee: '0',
    });
    expect(await maker.api.wallets()).toContainEqual(wallet);
    expect(await maker.api.sandboxFaucet({ unit: 'NEW.1', amount: '1.5' })).toMatchObject({
      available: '1.5',
      withdrawable: '1.5',
    });
    await expectRefusal(maker.api.sandboxFaucet({ unit: 'NEW.1', amount: '0.001' }), 'VALIDATION');
    await expectRefusal(maker.api.wallet({ coin: 'NO' }), 'NOT_FOUND');
  });
});
