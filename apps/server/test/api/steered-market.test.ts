import { expect } from 'vitest';
import { fillOldGaps } from '../../src/sandbox/demo/old-gaps';
import { expectRefusal, openExchange, sqliteTest, test, type Exchange } from '../support/exchange';
import { eventually } from '../support/trading';

const MINUTE = 60_000;
const NOW = Date.parse('2031-05-07T12:00:20Z');

const addMarket = (exchange: Exchange, base = 'BTC', more = {}) =>
  exchange.addMarket({ base, quote: 'USD', priceScale: 2, amountScale: 3, ...more });

async function read({ url }: Exchange, path: string, symbol: string) {
  return (await fetch(`${url}/api/v3/${path}?symbol=${symbol.replace('/', '')}`)).json();
}

async function bookOf(exchange: Exchange, symbol: string) {
  const { bids, asks } = await read(exchange, 'depth', symbol);
  return [bids, asks].map((side: string[][]) => side.map((level) => level.map(Number).join(' × ')));
}

const lastPrice = async (exchange: Exchange, symbol: string) =>
  Number((await read(exchange, 'ticker/price', symbol)).price);

test('a maker quotes, and its moves fill the orders and trigger the stops that they pass', async () => {
  const exchange = await openExchange();
  const { symbol } = await addMarket(exchange, 'BTC', { takerFee: '0.002', minTurnover: '10' });
  await expectRefusal(exchange.api.sandboxMakerStep({ symbol }), 'NOT_FOUND');
  await expectRefusal(exchange.addMaker({ symbol }), 'VALIDATION');
  const maker = await exchange.addMaker({
    symbol,
    price: '100',
    spread: '0.02',
    depth: 2,
    amount: '5',
    paused: true,
  });
  expect(await bookOf(exchange, symbol)).toEqual([
    ['99 × 5', '97 × 5'],
    ['101 × 5', '103 × 5'],
  ]);
  expect(await lastPrice(exchange, symbol)).toBe(100);

  const member = await exchange.addMember({ balances: { USD: '100000', BTC: '10' } });
  const bigBid = await member.buy({ symbol, price: '95', amount: '500' });
  const lowBid = await member.buy({ symbol, price: '70', amount: '1' });
  const stopMarket = await member.sell({ symbol, stopPrice: '92', amount: '1' });
  const stopLimit = await member.sell({ symbol, stopPrice: '85', price: '83', amount: '1' });
  const tradedOf = async ({ orderId }: { orderId: string }) =>
    (await member.api.orderDetail({ id: orderId })).turnover;
  await expectRefusal(maker.setPrice('80.001'), 'VALIDATION');
  await maker.setPrice('80', { steps: 4 });
  expect(await Promise.all([bigBid, stopMarket, stopLimit, lowBid].map(tradedOf))).toEqual([
    '47500',
    '89.1',
    '84.15',
    '0',
  ]);
  expect(await lastPrice(exchange, symbol)).toBe(80);

  await member.buy({ symbol, amount: '2', price: '81' });
  await maker.follow(['110', '120', '130'], { intervalMs: 10 });
  expect((await bookOf(exchange, symbol))[1]?.[0]).toBe('80.8 × 3');
  expect(await maker.step()).toMatchObject({ price: '110', stepsLeft: 2 });
  await exchange.restart();
  expect(await lastPrice(exchange, symbol)).toBe(110);
  await maker.resume();
  await eventually(() => maker.read()).toMatchObject({ price: '130', stepsLeft: 0 });
  expect(await lastPrice(exchange, symbol)).toBe(130);

  await member.buy({ symbol, amount: '2', price: '132' });
  await eventually(async () => (await bookOf(exchange, symbol))[1]?.[0]).toBe('131.3 × 5');
  await maker.stop();
  expect(await bookOf(exchange, symbol)).toEqual([['70 × 1'], []]);
});

sqliteTest("a maker works in a part's market, within its limits, and waits out a halt", async () => {
  const exchange = await openExchange();
  const holder = await exchange.addMember();
  const lot = { manufacturer: 'Acme', mpn: 'NE555', grade: 'A', amountStep: '100', quantity: '100' } as const;
  const { symbol, unit } = await exchange.addLot(holder, lot);
  await exchange.api.sandboxUpdateMarket({ symbol, maxOpenOrders: 4, minSellPrice: '1' });
  const maker = await exchange.addMaker({ symbol, price: '2', paused: true });
  await holder.sell({ symbol, price: '2.5', amount: '100' });
  await maker.setPrice('3');
  expect((await holder.wallet(unit)).frozen).toBe('0');
  expect((await holder.wallet('CNY')).available).toBe('250');
  await expectRefusal(maker.setPrice('0.5'), 'OUT_OF_LIMITS');

  await exchange.api.sandboxUpdateMarket({ symbol, halted: true });
  await maker.follow(['1']);
  await expectRefusal(maker.step(), 'MARKET_HALTED');
  await exchange.api.sandboxUpdateMarket({ symbol, halted: false });
  expect(await maker.step()).toMatchObject({ price: '1', stepsLeft: 0 });

  // No order can be placed below 90 here.
  const narrow = await addMarket(exchange, 'BTC', { maxAmount: '1', minTurnover: '90' });
  const other = await exchange.addMaker({ symbol: narrow.symbol, price: '92', spread: '0.02', depth: 2 });
  await expectRefusal(other.setPrice('80', { steps: 12 }), 'OUT_OF_LIMITS');
  expect(await bookOf(exchange, narrow.symbol)).toEqual([['91.08 × 1'], ['92.92 × 1', '94.76 × 1']]);
  expect(await lastPrice(exchange, narrow.symbol)).toBe(92);
});

test('history comes from a seed or from given candles, and trading goes on from it', async () => {
  const exchange = await openExchange({ now: NOW });
  const { api } = exchange;
  async function seeded(base: string, seed: number) {
    const { symbol } = await addMarket(exchange, base);
    await exchange.addHistory({ symbol, price: '100', minutes: 120, seed });
    return api.candles({ symbol, resolution: '1m' });
  }
  const minutes = await seeded('AAA', 5);
  expect([minutes.length, minutes.at(-1)?.close]).toEqual([120, '100']);
  expect(minutes.slice(1).map(({ open }) => open)).toEqual(minutes.slice(0, -1).map(({ close }) => close));
  expect(await seeded('BBB', 5)).toEqual(minutes);
  expect(await seeded('CCC', 6)).not.toEqual(minutes);

  const { symbol } = await addMarket(exchange);
  const candle = (minutesAgo: number, [open, high, low, close]: string[]) => {
    return { time: NOW - minutesAgo * MINUTE, open, high, low, close, volume: '2' };
  };
  const [first, second] = [candle(50, ['10', '12', '9', '11']), candle(40, ['11', '15', '11', '14'])];
  const refused = async (...candles: (typeof first)[]) =>
    Object.keys((await expectRefusal(exchange.addHistory({ symbol, candles }), 'VALIDATION')).fields);
  expect(await refused(second, first)).toEqual(['candles.1.time']);
  expect(await refused(candle(-5, ['1', '1', '1', '1']))).toEqual(['candles.0.time']);
  expect(await refused({ ...first, time: first.time / 1000 })).toEqual(['candles.0.time']);
  expect(await refused({ ...first, high: '10' })).toEqual(['candles.0']);
  expect(await refused({ ...first, low: '9.001' })).toEqual(['candles.0.low']);

  await exchange.addHistory({ symbol, candles: [first] });
  // The hour's candle is then no longer in the writer's memory, and must still be added to.
  await exchange.restart();
  await expectRefusal(exchange.addHistory({ symbol, candles: [first] }), 'CONFLICT');
  await exchange.addHistory({ symbol, candles: [second] });
  expect(await api.candles({ symbol, resolution: '1h' })).toMatchObject([
    { open: '10', high: '15', low: '9', close: '14', volume: '4' },
  ]);
  expect(await read(exchange, 'ticker/24hr', symbol)).toMatchObject({ highPrice: '15.00000000' });

  expect(await (await exchange.addMaker({ symbol })).read()).toMatchObject({ price: '14' });
  await expectRefusal(
    exchange.addHistory({ symbol, candles: [candle(30, ['14', '14', '7', '7'])] }),
    'CONFLICT',
  );
});

test("an earlier release's demo gets a candle for each minute between those that it has", async () => {
  const exchange = await openExchange({ now: NOW, currency: 'CNY' });
  const { symbol } = await exchange.addMarket({ base: 'ETH', quote: 'USDT', priceScale: 2, amountScale: 4 });
  const flat = (minutesAgo: number, price: string) => {
    return {
      time: NOW - minutesAgo * MINUTE,
      open: price,
      high: price,
      low: price,
      close: price,
      volume: '1',
    };
  };
  await exchange.addHistory({ symbol, candles: [flat(60, '2000'), flat(30, '2100'), flat(1, '2050')] });
  const { database } = exchange.running().services;
  await database.prisma.setting.create({ data: { key: 'demo', value: 'finished' } });
  await fillOldGaps(database, NOW, 1);
  await exchange.restart();

  const minutes = await exchange.api.candles({ symbol, resolution: '1m' });
  expect(minutes).toHaveLength(60);
  expect(minutes[30]).toMatchObject({ open: '2100', close: '2100', volume: '1' });
  expect(minutes.slice(1).map(({ open }) => open)).toEqual(minutes.slice(0, -1).map(({ close }) => close));
  const volume = minutes.reduce((sum, minute) => sum + Number(minute.volume), 0);
  const [hour] = await exchange.api.candles({ symbol, resolution: '1h' });
  expect(Number(hour?.volume)).toBeCloseTo(volume);
  expect(Number(hour?.high)).toBe(Math.max(...minutes.map(({ high }) => Number(high))));
  expect(Number((await read(exchange, 'ticker/24hr', symbol)).volume)).toBeCloseTo(volume);
});
