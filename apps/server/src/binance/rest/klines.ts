import type { Candle } from '@partbook/prisma/sqlite';
import type { MarketRecord } from '../../core/listings/records';
import { candleFromRow } from '../../mappers/trading';
import type { Services } from '../../modules/services';
import type { Period } from '../../platform/database/ids-of-period';
import { scanInChunks } from '../../platform/database/scan';
import { mapStreamed } from '../../platform/http/large-replies';
import { PADDED_ZERO, paddedUnits } from '../decimals';
import { BinanceError } from '../errors';
import { findInterval, joinBars, type Bar, type Interval } from '../intervals';
import type { Parameters } from '../parameters';
import { readMarket } from '../symbols';
import type { Operation, Work } from './operation';

/** The candles that open within the period, oldest first: the first `count` if it has a start, and else the last. */
async function readBars(
  { database }: Services,
  symbol: string,
  { source, parts, startOf, endOf }: Interval,
  { gte, lte }: Period,
  count: number,
): Promise<Bar[]> {
  const hasStart = gte !== undefined;
  const span = { gte: gte ? endOf(gte - 1) : undefined, lt: lte === undefined ? undefined : endOf(lte) };
  const chunks = scanInChunks<Candle>((take, last) => {
    const rest = last && (hasStart ? { gte: Number(last.time) + 1 } : { lt: Number(last.time) });
    return database.prisma.candle.findMany({
      where: { symbol, resolution: source, time: { ...span, ...rest } },
      orderBy: { time: hasStart ? 'asc' : 'desc' },
      take: Math.min(take, count * parts),
    });
  });

  const bars = new Map<number, Bar>();
  for await (const rows of chunks) {
    for (const candle of rows.map(candleFromRow)) {
      const start = startOf(candle.time);
      const soFar = bars.get(start);
      bars.set(start, soFar ? joinBars(soFar, candle) : candle);
    }
    // A period is known to be whole only once another has begun.
    if (bars.size > count) break;
  }
  const found = [...bars.values()].slice(0, count);
  return hasStart ? found : found.reverse();
}

function klineRow(
  bar: Bar,
  { startOf, endOf }: Interval,
  { baseScale, quoteScale }: MarketRecord,
): unknown[] {
  const prices = [bar.open, bar.high, bar.low, bar.close].map((price) => paddedUnits(price, quoteScale));
  const volume = paddedUnits(bar.volume, baseScale);
  const turnover = paddedUnits(bar.turnover, quoteScale);
  const closeTime = endOf(bar.time) - 1;
  return [
    startOf(bar.time),
    ...prices,
    volume,
    closeTime,
    turnover,
    bar.trades,
    PADDED_ZERO,
    PADDED_ZERO,
    '0',
  ];
}

function klines(services: Services, parameters: Parameters): Work {
  const { rules } = readMarket(services.views, parameters);
  const interval = findInterval(parameters.required('interval'));
  if (!interval) throw new BinanceError(-1120, 'Invalid interval.');
  const period = parameters.timeSpan();
  const count = parameters.limit(500, 1000);
  parameters.choice('timeZone', ['0']);
  return async () => {
    const bars = await readBars(services, rules.symbol, interval, period, count);
    return mapStreamed(bars, (bar) => klineRow(bar, interval, rules));
  };
}

export const klineOperations: Operation[] = [
  { method: 'GET', path: 'klines', socketMethod: 'klines', read: klines },
  { method: 'GET', path: 'uiKlines', socketMethod: 'uiKlines', read: klines },
];
