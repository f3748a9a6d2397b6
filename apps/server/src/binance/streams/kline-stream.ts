import { parseUnits, type Candle } from '@partbook/contracts';
import type { MarketRecord } from '../../core/listings/records';
import { candleFromRow } from '../../mappers/trading';
import type { Services } from '../../modules/services';
import { PADDED_ZERO, paddedUnits } from '../decimals';
import { joinBars, type Bar, type Interval } from '../intervals';
import { marketId } from '../symbols';
import type { Stream } from './stream';

/** A period's last trades may still be on their way when it ends, so its candle is closed this much later. */
const CLOSING_GRACE_MS = 500;

/** Bots act on the event that says a candle is closed, so it comes when the period ends, trade or no trade. */
export function klineStream({ database }: Services, rules: MarketRecord, interval: Interval): Stream {
  const { symbol } = rules;
  const { source: resolution, startOf, endOf } = interval;
  /** The stored candles that make up the latest period, by time. */
  const parts = new Map<number, Bar>();
  let forming: Bar | null = null;
  /** Candles that came before the period's earlier parts were read. */
  let waiting: Bar[] | null = interval.parts > 1 ? [] : null;

  function closeBy(time: number, now: number): object[] {
    if (!forming || time < endOf(forming.time)) return [];
    const closing = klineEvent(forming, interval, rules, { now, isClosed: true });
    forming = null;
    return [closing];
  }

  function take(part: Bar, now: number): object[] {
    const closed = closeBy(part.time, now);
    parts.set(part.time, part);
    for (const time of parts.keys()) if (time < startOf(part.time)) parts.delete(time);
    const inPeriod = [...parts.values()].filter(({ time }) => time <= part.time);
    forming = inPeriod.sort((left, right) => left.time - right.time).reduce(joinBars);
    return [...closed, klineEvent(forming, interval, rules, { now, isClosed: false })];
  }

  return {
    request: { op: 'subscribe', channel: 'kline', symbol, resolution },
    tick: (now) => closeBy(now - CLOSING_GRACE_MS, now),
    async start(now) {
      if (!waiting) return [];
      const time = { gte: startOf(Math.min(now(), waiting[0]?.time ?? Infinity)) };
      const rows = await database.prisma.candle.findMany({ where: { symbol, resolution, time } });
      for (const candle of rows.map(candleFromRow)) parts.set(candle.time, candle);
      const events = waiting.flatMap((part) => take(part, now()));
      waiting = null;
      return events;
    },
    translate(message, now) {
      if (!('channel' in message) || message.channel !== 'kline') return [];
      // A quiet market's latest candle may have closed long ago, and must not reach a bot as news.
      const news = message.data.filter(({ time }) => message.type === 'update' || now < endOf(time));
      const bars = news.map((candle) => barOf(candle, rules));
      if (!waiting) return bars.flatMap((part) => take(part, now));
      waiting.push(...bars);
      return [];
    },
  };
}

function barOf(candle: Candle, { baseScale, quoteScale }: MarketRecord): Bar {
  const inQuote = (text: string): bigint => parseUnits(text, quoteScale) ?? 0n;
  return {
    time: candle.time,
    open: inQuote(candle.open),
    high: inQuote(candle.high),
    low: inQuote(candle.low),
    close: inQuote(candle.close),
    volume: parseUnits(candle.volume, baseScale) ?? 0n,
    turnover: inQuote(candle.turnover),
    trades: candle.trades,
  };
}

function klineEvent(
  bar: Bar,
  { name, startOf, endOf }: Interval,
  { symbol, baseScale, quoteScale }: MarketRecord,
  { now, isClosed }: { now: number; isClosed: boolean },
): object {
  const s = marketId(symbol);
  const inQuote = (units: bigint): string => paddedUnits(units, quoteScale);
  const period = { t: startOf(bar.time), T: endOf(bar.time) - 1, s, i: name, x: isClosed };
  const prices = { o: inQuote(bar.open), c: inQuote(bar.close), h: inQuote(bar.high), l: inQuote(bar.low) };
  const totals = { v: paddedUnits(bar.volume, baseScale), q: inQuote(bar.turnover), n: bar.trades };
  const untracked = { f: -1, L: -1, V: PADDED_ZERO, Q: PADDED_ZERO, B: '0' };
  return { e: 'kline', E: now, s, k: { ...period, ...prices, ...totals, ...untracked } };
}
