import { createClient, DAY_MS, MINUTE_MS } from '@partbook/contracts';
import { beforeAll, expect } from 'vitest';
import { decodeMpn } from '../../src/modules/parts/parameters/decode-mpn';
import { readRequirements } from '../../src/modules/parts/parameters/line-requirements';
import { DEMO_PARTS } from '../../src/sandbox/demo/parts/books';
import { openExchange, sharedExchange, suite, test, type Exchange } from '../support/exchange';
import { memberWith } from '../support/parts';
import { eventually } from '../support/trading';

test("each generated part's number says what its description says", () => {
  const generated = DEMO_PARTS.filter(({ supply }) => supply === 'shelf');
  expect(new Set(generated.map(({ mpn }) => mpn)).size).toBe(generated.length);
  expect(generated.length).toBeGreaterThan(600);
  for (const { mpn, package: size, descriptionEn } of generated) {
    const described = readRequirements({ description: descriptionEn, package: size }) ?? {};
    const stated = Object.entries(described).filter(([, figure]) => figure !== null);
    expect(stated.length, mpn).toBeGreaterThanOrEqual(4);
    expect(decodeMpn(mpn), mpn).toMatchObject(Object.fromEntries(stated));
  }
});

const SEEDED = { demo: true, seed: 7, now: new Date('2031-05-05') };

/** The oldest trades of every demo market, which the running bots cannot have touched. */
async function historyOf({ url }: Exchange) {
  const read = async (path: string) => (await fetch(`${url}/api/v3/${path}`)).json();
  const history = {};
  for (const { symbol } of (await read('exchangeInfo')).symbols) {
    const trades = await read(`aggTrades?symbol=${symbol}&fromId=0&endTime=${Date.UTC(2031, 4, 3, 23, 58)}`);
    history[symbol] = trades.map(({ a: id, p: price, q: amount }) => [id, price, amount]);
  }
  return history;
}

suite('the demo', () => {
  let exchange: Exchange;
  beforeAll(async () => {
    exchange = await sharedExchange(SEEDED);
    return () => exchange.finish();
  }, 180_000);

  test('has one history for one seed', { timeout: 180_000 }, async () => {
    const history = await historyOf(exchange);
    expect(Object.values(history).flat().length).toBeGreaterThan(1000);
    expect(await historyOf(await openExchange({ ...SEEDED, audit: false }))).toEqual(history);
  });

  test('has a candle for every minute of the last week, and few are flat', async () => {
    const { prisma } = exchange.running().services.database;
    const end = SEEDED.now.getTime();
    const where = { symbol: 'ETH/USDT', resolution: '1m', time: { gte: end - 7 * DAY_MS, lt: end } };
    const week = await prisma.candle.findMany({ where });
    expect(week).toHaveLength(7 * 24 * 60);
    expect(week.filter(({ high, low }) => high === low).length).toBeLessThan(100);
  });

  test('leaves a steered market alone, and later goes on from its price', async () => {
    const symbol = 'SOL/USDT';
    const book = () => exchange.running().services.views.market(symbol);
    const maker = await exchange.addMaker({ symbol, depth: 3, paused: true });
    await maker.setPrice('50');
    const [steered, other] = [book().seq, exchange.running().services.views.market('BTC/USDT')];
    const otherBefore = other.seq;
    await eventually(() => other.seq).toBeGreaterThan(otherBefore);
    expect([book().seq, book().bids.levels().length]).toEqual([steered, 3]);

    await maker.stop();
    await eventually(() => book().bids.levels().length).toBeGreaterThan(3);
    expect(Number(book().bids.levels(1)[0]?.[0]) / 1e8).toBeCloseTo(50, 0);
  });

  test('marks its announcements as demo, and gives its busiest markets in any number', async () => {
    const reader = (language: 'zh' | 'en') =>
      createClient({ baseUrl: exchange.url, getLanguage: () => language, checkOutput: true });
    const marked = (mark: RegExp) =>
      Array.from({ length: 3 }, () => ({ title: expect.stringMatching(mark) }));
    expect((await reader('zh').announcements()).content).toMatchObject(marked(/^【演示】/));
    expect((await reader('en').announcements()).content).toMatchObject(marked(/^\[Demo\]/));
    expect((await reader('en').site()).contactLabelEn).toBe('Contact us (demo)');
    expect(await exchange.api.trendTickers({ size: 2 })).toHaveLength(2);
  });

  test('opens on a part with a history, and restocks what a newcomer buys', async () => {
    const symbol = (await exchange.api.site()).defaultSymbol ?? '';
    expect(await exchange.api.market({ symbol })).toMatchObject({ baseKind: 'PART' });
    expect((await exchange.api.candles({ symbol, resolution: '1d' })).length).toBeGreaterThan(50);

    const { api } = await memberWith(exchange, '100000');
    const { lines } = await api.quoteBom({ lines: [{ mpn: 'DS18B20+', quantity: 1000 }] });
    const orders = lines.map((line) => ({
      symbol: line.symbol ?? '',
      amount: line.buy,
      price: line.worstPrice ?? '',
    }));
    expect((await api.buyBom({ requestId: 'all', lines: orders })).lines).toMatchObject([{ bought: '30' }]);
    await eventually(async () => (await api.parts({ q: 'DS18B20+' })).content[0]?.offers[0]?.offered).toBe(
      '30',
    );
  });

  test('has stock for lines that give only a value and a size', async () => {
    const { lines } = await exchange.api.quoteBom({
      lines: [
        { value: '4K7', package: 'R_0201_0603Metric', designators: 'R1', quantity: 10 },
        { value: '22u/25V', package: '1206', designators: 'C1', quantity: 10 },
      ],
    });
    expect(lines.map(({ candidates }) => candidates[0]?.mpn)).toEqual([
      'RC0201FR-074K7L',
      'CC1206KKX5R8BB226',
    ]);
  });

  test('has candles for the minutes that the clock skipped by the next request', async () => {
    const { now: from } = await exchange.api.sandboxClock({ advanceSeconds: 0 });
    await exchange.clock.advance(30 * 60);
    const span = { from: from + MINUTE_MS, to: from + 29 * MINUTE_MS };
    expect(await exchange.api.candles({ symbol: 'ETH/USDT', resolution: '1m', ...span })).toHaveLength(29);
  });
});
