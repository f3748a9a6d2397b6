import { DAY_MS, MINUTE_MS, periodStart } from '@partbook/contracts';
import type { Services } from '../../modules/services';
import { Grid } from '../market/grid';
import { randomCandles, type Stretch } from '../market/random-candles';
import type { Random } from '../random';
import { symbolOf, type DemoMarket } from './listings';

/** How far back every minute has a candle. An hour more than a week, so that no chart's week begins with a gap. */
export const MINUTES_MS = 7 * DAY_MS + 60 * MINUTE_MS;

/** Typical amounts traded in a minute. */
const TRADES_A_MINUTE = 15n;

export function minuteTerms(market: DemoMarket, grid: Grid): Pick<Stretch, 'dailyVolatility' | 'volume'> {
  const typical = grid.readAmount('typicalAmount', market.typicalAmount, grid.rules.baseScale);
  return { dailyVolatility: market.dailyVolatility, volume: typical * TRADES_A_MINUTE };
}

/**
 * Gives a market a candle for each minute from its last one until `end`. Real trades for all of those would take
 * minutes, and stay in the ledger for ever. Without a `close`, the price ends where it began.
 */
export async function fillMinutes(
  { views, commands, database }: Services,
  market: DemoMarket,
  random: Random,
  { end, close }: { end: number; close?: string },
): Promise<void> {
  const { rules, day, latestCandles } = views.market(symbolOf(market));
  const until = periodStart(end, '1m');
  const where = { symbol: rules.symbol, resolution: '1m' };
  // The views load only the last day's minutes.
  const latest =
    latestCandles['1m'] ?? (await database.prisma.candle.findFirst({ where, orderBy: { time: 'desc' } }));
  const from = Math.max(Number(latest?.time ?? 0) + MINUTE_MS, until - MINUTES_MS);
  if (from >= until || day.lastPrice === null) return;
  const grid = new Grid(rules);
  const candles = randomCandles(grid, random, {
    from,
    minutes: (until - from) / MINUTE_MS,
    open: day.lastPrice,
    close: close === undefined ? day.lastPrice : grid.readPrice('close', close),
    ...minuteTerms(market, grid),
  });
  await commands.send('importCandles', { symbol: rules.symbol, candles });
}
