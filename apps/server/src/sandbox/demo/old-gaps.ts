import { asUnits, MINUTE_MS, periodStart, RESOLUTIONS, type Resolution } from '@partbook/contracts';
import { Prisma } from '@partbook/prisma/sqlite';
import { asPrice, turnoverOf } from '../../core/money';
import { addTrading } from '../../core/trading/candles';
import type { CandleRecord } from '../../core/trading/records';
import { candleFromRow, marketFromRow } from '../../mappers/trading';
import { chunksOf } from '../../platform/time-slices';
import type { Database } from '../../platform/database/database';
import { Grid } from '../market/grid';
import { randomCandles } from '../market/random-candles';
import { Random } from '../random';
import { demoMarkets, symbolOf, type DemoMarket } from './listings';
import { MINUTES_MS, minuteTerms } from './minutes';
import { PROGRESS_KEY } from './seed';

const DONE_KEY = 'demoGapsFilled';
const CANDLES_A_STATEMENT = 90;

/**
 * A demo from an earlier release has candles only where its bots traded. This fills the last week's gaps, once.
 * It must run before the engine starts, which keeps the latest candles in memory and only ever adds to those.
 */
export async function fillOldGaps({ prisma }: Database, now: number, seed: number): Promise<void> {
  if (await prisma.setting.findUnique({ where: { key: DONE_KEY } })) return;
  const isDemo = await prisma.setting.findUnique({ where: { key: PROGRESS_KEY } });
  const currency = await prisma.asset.findFirst({ where: { isSiteCurrency: true } });
  const markets = isDemo && currency ? demoMarkets({ currency: currency.unit, hasDigitalAssets: true }) : [];
  const random = new Random(seed);
  const from = periodStart(now, '1m') - MINUTES_MS;

  for (const market of markets) {
    const row = await prisma.market.findUnique({ where: { symbol: symbolOf(market) } });
    if (!row) continue;
    // Every longer candle from here on is made of whole minutes that are read.
    const where = { symbol: row.symbol, time: { gte: periodStart(from, '1w') } };
    const stored = await prisma.candle.findMany({
      where: { ...where, resolution: '1m' },
      orderBy: { time: 'asc' },
    });
    const grid = new Grid(marketFromRow(row));
    const minutes = withoutGaps(stored.map(candleFromRow), from, { market, grid, random });
    if (minutes.length === stored.length) continue;
    const candles = RESOLUTIONS.flatMap((resolution) => combine(minutes, resolution));
    await prisma.$transaction(async (queries) => {
      await queries.candle.deleteMany({ where });
      for (const chunk of chunksOf(candles, CANDLES_A_STATEMENT)) await queries.$executeRaw(insertion(chunk));
    });
  }
  await prisma.setting.create({ data: { key: DONE_KEY, value: 'true' } });
}

/** Each gap gets a walk from the price before it to the price after it. */
function withoutGaps(
  stored: CandleRecord[],
  earliest: number,
  { market, grid, random }: { market: DemoMarket; grid: Grid; random: Random },
): CandleRecord[] {
  return stored.flatMap((next, index) => {
    const from = Math.max((stored[index - 1]?.time ?? 0) + MINUTE_MS, earliest);
    if (from >= next.time || next.previousClose === null) return [next];
    const minutes = (next.time - from) / MINUTE_MS;
    const stretch = { from, minutes, open: next.previousClose, close: next.open };
    const gap = randomCandles(grid, random, { ...stretch, ...minuteTerms(market, grid) }).map((candle) => {
      const [open, close] = [asPrice(BigInt(candle.open)), asPrice(BigInt(candle.close))];
      const [high, low] = [asPrice(BigInt(candle.high)), asPrice(BigInt(candle.low))];
      const volume = asUnits(BigInt(candle.volume));
      const turnover = turnoverOf(close, volume, grid.rules.baseScale);
      return { ...next, ...candle, open, high, low, close, volume, turnover, previousClose: open };
    });
    return [...gap, { ...next, previousClose: next.open }];
  });
}

function combine(minutes: CandleRecord[], resolution: Resolution): CandleRecord[] {
  const candles: CandleRecord[] = [];
  for (const minute of minutes) {
    const time = periodStart(minute.time, resolution);
    const candle = candles.at(-1);
    if (candle?.time === time) addTrading(candle, minute);
    else candles.push({ ...minute, resolution, time });
  }
  return candles;
}

/** Written by hand, because `createMany` is several times slower and the start waits for this. */
function insertion(candles: CandleRecord[]): Prisma.Sql {
  const rows = candles.map(({ symbol, resolution, time, previousClose, trades, ...candle }) => {
    const { open, high, low, close, volume, turnover } = candle;
    const figures = [open, high, low, close, previousClose, volume, turnover];
    const texts = figures.map((figure) => figure?.toString() ?? null);
    return Prisma.sql`(${Prisma.join([symbol, resolution, BigInt(time), ...texts, trades])})`;
  });
  return Prisma.sql`
    INSERT INTO "Candle" ("symbol", "resolution", "time", "open", "high", "low", "close", "previousClose",
      "volume", "turnover", "trades")
    VALUES ${Prisma.join(rows)}`;
}
