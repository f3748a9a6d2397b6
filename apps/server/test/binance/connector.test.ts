import { Spot } from '@binance/spot';
import { expect, onTestFinished } from 'vitest';
import { PATIENCE } from '../support/binance';
import { suite, test } from '../support/exchange';
import { freshMarket, useExchange } from '../support/trading';

suite("Binance's own connector", () => {
  const exchange = useExchange();

  async function setUp() {
    const market = await freshMarket(exchange, { makerFee: '0.001', takerFee: '0.002' });
    const { apiKey, apiSecret } = await market.addTrader({ apiKey: true });
    const wsURL = exchange.url.replace('http', 'ws');
    const client = new Spot({
      configurationRestAPI: { apiKey, apiSecret, basePath: exchange.url },
      configurationWebsocketAPI: { apiKey, apiSecret, wsURL: `${wsURL}/ws-api/v3` },
      configurationWebsocketStreams: { wsURL },
    });
    const symbol = market.symbol.replace('/', '');
    const order = { symbol, side: 'BUY', type: 'LIMIT', timeInForce: 'GTC', quantity: 1, price: 90 };
    return { ...market, client, symbol, order };
  }

  test('reads market data and trades over REST', async () => {
    const { client, symbol, order, trade } = await setUp();
    const call = async (name: string, params: object) => (await client.restAPI[name](params)).data();
    await trade('3', '100');
    await trade('1', '120');

    const info = await call('exchangeInfo', { showPermissionSets: false, symbolStatus: 'TRADING' });
    expect(info.symbols).toContainEqual(expect.objectContaining({ symbol, permissionSets: [] }));
    const trades = await call('getTrades', { symbol });
    expect(trades).toMatchObject([{ qty: '3.00000000', quoteQty: '300.00000000', isBuyerMaker: false }, {}]);
    expect(await call('historicalTrades', { symbol, fromId: trades[1].id })).toEqual([trades[1]]);
    expect(await call('avgPrice', { symbol })).toEqual({
      mins: 5,
      price: '105.00000000',
      closeTime: trades[1].time,
    });
    expect((await call('uiKlines', { symbol, interval: '1M' })).at(-1)[4]).toBe('120.00000000');
    expect(await call('accountCommission', { symbol })).toMatchObject({
      standardCommission: { taker: '0.00200000' },
    });
    expect(await call('orderTest', order)).toEqual({});
    const { orderId } = await call('newOrder', { ...order, newClientOrderId: 'a:b/c' });
    expect(await call('deleteOrder', { symbol, orderId, newClientOrderId: 'undo' })).toMatchObject({
      status: 'CANCELED',
      clientOrderId: 'undo',
      origClientOrderId: 'a:b/c',
    });
  });

  test('opens streams, and trades over the websocket API', async () => {
    const { client, symbol, order } = await setUp();
    const streams = await client.websocketStreams.connect();
    onTestFinished(() => streams.disconnect());
    const api = await client.websocketAPI.connect();
    onTestFinished(() => api.disconnect());
    const [best, books, events] = [[], [], []];
    streams.bookTicker({ symbol }).on('message', (event) => best.push(event));
    streams
      .partialBookDepth({ symbol, levels: '5', updateSpeed: '100ms' })
      .on('message', (event) => books.push(event));
    (await api.userDataStreamSubscribeSignature()).stream.on('message', (event) => events.push(event));

    const { data: placed } = await api.orderPlace(order);

    await expect.poll(() => best.at(-1), PATIENCE).toMatchObject({ s: symbol, b: '90.00000000' });
    await expect.poll(() => books.at(-1), PATIENCE).toMatchObject({ bids: [['90.00000000', '1.00000000']] });
    await expect.poll(() => events[0], PATIENCE).toMatchObject({ x: 'NEW', i: placed.orderId });
    expect((await api.openOrdersStatus({ symbol })).data).toMatchObject([{ orderId: placed.orderId }]);
    expect((await api.tickerPrice({ symbols: [symbol] })).data).toMatchObject([{ symbol }]);
    expect((await api.orderCancel({ symbol, orderId: placed.orderId })).data.status).toBe('CANCELED');
  });
});
