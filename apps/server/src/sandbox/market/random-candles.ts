import { DAY_MS, MINUTE_MS } from '@partbook/contracts';
import { divideUp, greater, lesser } from '../../core/money';
import type { ImportedCandle } from '../../core/trading/import-candles';
import type { Random } from '../random';
import { scaled, type Grid } from './grid';

export interface Stretch {
  /** The first minute. */
  from: number;
  minutes: number;
  /** Where it begins; anywhere by default. */
  open?: bigint;
  close: bigint;
  dailyVolatility: number;
  /** Of a usual minute. */
  volume: bigint;
}

const MOST_TRADES = 5;

/** A random walk that is pinned at its ends (a Brownian bridge), as a candle for each minute. */
export function randomCandles(grid: Grid, random: Random, stretch: Stretch): ImportedCandle[] {
  const { from, minutes, open: first, close: last, dailyVolatility } = stretch;
  const { amountStep } = grid.rules;
  const deviation = dailyVolatility * Math.sqrt(MINUTE_MS / DAY_MS);
  const shocks = Array.from({ length: minutes }, () => random.normal() * deviation);
  const drift = shocks.reduce((sum, shock) => sum + shock, 0);
  // The logarithm of the price's ratio to the last one. Only ratios are floats.
  let distance = first === undefined ? -drift : Math.log(Number(first) / Number(last));
  const pull = (distance + drift) / minutes;
  const wick = (price: bigint): bigint => scaled(price, random.next() * deviation);

  let close = first ?? grid.onTick(scaled(last, Math.exp(distance)));
  return shocks.map((shock, index) => {
    const open = close;
    distance += shock - pull;
    close = index === minutes - 1 ? last : grid.onTick(scaled(last, Math.exp(distance)));
    const volume = greater(scaled(stretch.volume, Math.exp(random.normal() * 0.6)), 1n);
    return {
      time: from + index * MINUTE_MS,
      open: String(open),
      high: String(grid.onTick(greater(open, close) + wick(open))),
      low: String(grid.onTick(lesser(open, close) - wick(open))),
      close: String(close),
      volume: String(divideUp(volume, amountStep) * amountStep),
      trades: 1 + Math.floor(random.next() * MOST_TRADES),
    };
  });
}
