import { periodStart, RESOLUTION_MS, RESOLUTIONS, type Resolution } from '@partbook/contracts';
import { greater, lesser } from '../core/money';

/** One of Binance's candle lengths, in UTC. */
export interface Interval {
  name: string;
  /** The stored candles that add up to it. */
  source: Resolution;
  /** The most of them in one period. */
  parts: number;
  /** The start of the period that holds `time`, and the start of the next. */
  startOf: (time: number) => number;
  endOf: (time: number) => number;
}

/** A candle's figures, in exact units. */
export type Bar = Record<'open' | 'high' | 'low' | 'close' | 'volume' | 'turnover', bigint> & {
  time: number;
  trades: number;
};

function stored(source: Resolution): Interval {
  const startOf = (time: number): number => periodStart(time, source);
  return { name: source, source, parts: 1, startOf, endOf: (time) => startOf(time) + RESOLUTION_MS[source] };
}

function multiple(name: string, parts: number, source: Resolution): Interval {
  const lengthMs = parts * RESOLUTION_MS[source];
  const startOf = (time: number): number => time - (time % lengthMs);
  return { name, source, parts, startOf, endOf: (time) => startOf(time) + lengthMs };
}

function monthStart(time: number, monthsLater: number): number {
  const date = new Date(time);
  return Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + monthsLater);
}

const INTERVALS: Interval[] = [
  ...RESOLUTIONS.map(stored),
  multiple('3m', 3, '1m'),
  multiple('2h', 2, '1h'),
  multiple('6h', 6, '1h'),
  multiple('8h', 2, '4h'),
  multiple('12h', 3, '4h'),
  multiple('3d', 3, '1d'),
  {
    name: '1M',
    source: '1d',
    parts: 31,
    startOf: (time) => monthStart(time, 0),
    endOf: (time) => monthStart(time, 1),
  },
];

export function findInterval(name: string | undefined): Interval | undefined {
  return INTERVALS.find((interval) => interval.name === name);
}

/** Two candles of one period, in either order, as one. It has the time of the earlier. */
export function joinBars(one: Bar, other: Bar): Bar {
  const [earlier, later] = one.time < other.time ? [one, other] : [other, one];
  return {
    time: earlier.time,
    open: earlier.open,
    high: greater(earlier.high, later.high),
    low: lesser(earlier.low, later.low),
    close: later.close,
    volume: earlier.volume + later.volume,
    turnover: earlier.turnover + later.turnover,
    trades: earlier.trades + later.trades,
  };
}
