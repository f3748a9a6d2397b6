import { waitsForFall } from '@partbook/contracts';
import type { MarketRecord } from '../../../core/listings/records';
import { turnoverOf } from '../../../core/money';
import { holdOf, paidUnit } from '../../../core/trading/holds';
import { isWaiting, type OrderRecord } from '../../../core/trading/records';
import { scanInChunks } from '../../../platform/database/scan';
import { holderKey } from '../../shared/tally';
import type { AuditContext } from './audit-context';

/** A stop holds its funds and does nothing else until it runs, and then spends no more than it held. */
export function checkStop({ holds, report }: AuditContext, stop: OrderRecord, market: MarketRecord): void {
  const { id, priceCap, tradedAmount } = stop;
  if (priceCap !== null && stop.turnover > turnoverOf(priceCap, tradedAmount, market.baseScale)) {
    report(`Order ${id} paid more than its stop price and the band`);
  }
  if (!isWaiting(stop)) return;
  if (tradedAmount > 0n || stop.sequence !== null)
    report(`Order ${id} has traded or rested without being triggered`);
  if (!stop.open) return;
  const needsPrice = stop.direction === 'BUY' && stop.amountIn === 'BASE';
  if (needsPrice && (stop.price ?? priceCap) === null)
    report(`Order ${id} is a buy stop with no highest price`);
  else holds.add(holderKey(stop.memberId, paidUnit(market, stop.direction)), holdOf(stop, market));
}

/** No stop was missed: a trade that reached one that still waits belongs to an unfinished cascade. Takes them by id. */
export async function checkStopsNotReached(audit: AuditContext, waiting: OrderRecord[]): Promise<void> {
  const byMarket = new Map<string, OrderRecord[]>();
  for (const stop of waiting) {
    const stops = byMarket.get(stop.symbol);
    if (stops) stops.push(stop);
    else byMarket.set(stop.symbol, [stop]);
  }
  for (const [symbol, stops] of byMarket) await checkMarket(audit, symbol, stops);
}

async function checkMarket(
  { queries, report }: AuditContext,
  symbol: string,
  stops: OrderRecord[],
): Promise<void> {
  const cascade = await queries.cascade.findUnique({ where: { symbol } });
  // Going back in time, these are the extremes of the trades that came after the stop in hand.
  let range: { low: bigint; high: bigint } | null = null;
  const unchecked = [...stops];

  function checkStopsAfter(tradeId: number): void {
    for (let stop = unchecked.at(-1); stop && (stop.afterTradeId ?? 0) >= tradeId; stop = unchecked.at(-1)) {
      unchecked.pop();
      const stopPrice = stop.stopPrice ?? 0n;
      const falls = waitsForFall(stop.direction, stop.stopKind);
      if (range && (falls ? range.low <= stopPrice : range.high >= stopPrice)) {
        report(`Order ${stop.id} still waits, though a trade has reached its stop price`);
      }
    }
  }

  const chunks = scanInChunks<{ id: bigint; price: string }>((take, last) =>
    queries.trade.findMany({
      where: {
        symbol,
        id: { gt: stops[0]?.afterTradeId ?? 0, lt: last?.id ?? cascade?.fromTradeId ?? undefined },
      },
      select: { id: true, price: true },
      orderBy: { id: 'desc' },
      take,
    }),
  );
  for await (const trades of chunks) {
    for (const trade of trades) {
      checkStopsAfter(Number(trade.id));
      const price = BigInt(trade.price);
      range ??= { low: price, high: price };
      if (price < range.low) range.low = price;
      if (price > range.high) range.high = price;
    }
  }
  checkStopsAfter(0);
}
