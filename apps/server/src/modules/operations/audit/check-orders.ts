import type { MarketRecord } from '../../../core/listings/records';
import { greater, lesser, turnoverOf, type Price } from '../../../core/money';
import { holdOf, paidUnit } from '../../../core/trading/holds';
import { isWaiting, type OrderRecord, type TradeRecord } from '../../../core/trading/records';
import { orderFromRow, tradeFromRow } from '../../../mappers/trading';
import { scanById } from '../../../platform/database/scan';
import { holderKey, Tally } from '../../shared/tally';
import { movementKey, type AuditContext } from './audit-context';
import { checkStop, checkStopsNotReached } from './check-stops';

const TOTALS = ['tradedAmount', 'turnover', 'fee'] as const;

type BestPrices = Map<string, { BUY?: Price; SELL?: Price }>;

/** Order totals against trades, open orders' holds and places, stops, and that no book is crossed. */
export async function checkOrders(audit: AuditContext): Promise<void> {
  const { queries, markets, report } = audit;
  const best: BestPrices = new Map();
  const places = new Set<string>();
  const waiting: OrderRecord[] = [];
  for await (const rows of scanById((chunk) => queries.order.findMany(chunk))) {
    const orders = rows.map(orderFromRow);
    await checkTotals(audit, orders);
    for (const order of orders) {
      const market = markets.get(order.symbol);
      if (market && order.stopPrice !== null) checkStop(audit, order, market);
      if (!market) report(`Order ${order.id} is in the unknown market ${order.symbol}`);
      else if (order.open !== (order.status === 'TRADING'))
        report(`Order ${order.id} is both open and closed`);
      else if (order.open && isWaiting(order)) waiting.push(order);
      else if (order.open) checkOpenOrder(audit, order, market, best, places);
      else if (isCompletedEarly(order)) report(`Order ${order.id} is completed but not filled`);
    }
  }
  for (const [symbol, { BUY: bid, SELL: ask }] of best) {
    if (bid !== undefined && ask !== undefined && bid >= ask) report(`The book of ${symbol} is crossed`);
  }
  await checkStopsNotReached(audit, waiting);
}

/** Each trade's arithmetic, and what the ledger must have moved for it. */
export async function checkTrades(audit: AuditContext): Promise<void> {
  const { queries, markets, movements, report } = audit;
  for await (const rows of scanById((chunk) => queries.trade.findMany(chunk))) {
    const trades = rows.map(tradeFromRow);
    await checkParties(audit, trades);
    for (const trade of trades) {
      const market = markets.get(trade.symbol);
      if (!market || trade.turnover !== turnoverOf(trade.price, trade.amount, market.baseScale)) {
        report(`Trade ${trade.id}'s turnover is not its price times its amount`);
        continue;
      }
      movements.add(movementKey('TRADE', market.base), trade.amount);
      movements.add(movementKey('TRADE', market.quote), trade.turnover);
      movements.add(movementKey('TRADE_FEE', market.quote), trade.makerFee + trade.takerFee);
    }
  }
}

/** Order totals are checked from the orders, which cannot show that one of them is gone. */
async function checkParties({ queries, report }: AuditContext, trades: TradeRecord[]): Promise<void> {
  const ids = new Set(trades.flatMap((trade) => [trade.makerOrderId, trade.takerOrderId]));
  const orders = await queries.order.findMany({
    where: { id: { in: [...ids] } },
    select: { id: true, memberId: true },
  });
  const owners = new Map(orders.map((order) => [Number(order.id), order.memberId]));
  for (const { id, makerOrderId, makerId, takerOrderId, takerId } of trades) {
    if (owners.get(makerOrderId) !== makerId || owners.get(takerOrderId) !== takerId) {
      report(`Trade ${id} names an order that is missing or is another member's`);
    }
  }
}

async function checkTotals({ queries, report }: AuditContext, orders: OrderRecord[]): Promise<void> {
  const span = { gte: orders.at(0)?.id, lte: orders.at(-1)?.id };
  const rows = await queries.trade.findMany({
    where: { OR: [{ makerOrderId: span }, { takerOrderId: span }] },
  });
  const traded = new Tally();
  for (const trade of rows.map(tradeFromRow)) {
    for (const [orderId, fee] of [
      [trade.makerOrderId, trade.makerFee],
      [trade.takerOrderId, trade.takerFee],
    ] as const) {
      traded.add(`${orderId} tradedAmount`, trade.amount);
      traded.add(`${orderId} turnover`, trade.turnover);
      traded.add(`${orderId} fee`, fee);
    }
  }
  for (const order of orders) {
    for (const total of TOTALS) {
      const expected = traded.get(`${order.id} ${total}`);
      if (order[total] !== expected)
        report(`Order ${order.id} has ${total} ${order[total]}, but its trades give ${expected}`);
    }
  }
}

function isCompletedEarly({ status, amountIn, amount, tradedAmount }: OrderRecord): boolean {
  return status === 'COMPLETED' && amountIn === 'BASE' && tradedAmount !== amount;
}

function checkOpenOrder(
  { holds, report }: AuditContext,
  order: OrderRecord,
  market: MarketRecord,
  best: BestPrices,
  places: Set<string>,
): void {
  const { price, direction, symbol } = order;
  if (price === null || order.tradedAmount >= order.amount) {
    report(`Order ${order.id} is open but has nothing to rest`);
    return;
  }
  const place = `${symbol} ${price} ${order.sequence}`;
  if (order.sequence === null || places.has(place))
    report(`Order ${order.id} has no place of its own in the queue`);
  places.add(place);
  holds.add(holderKey(order.memberId, paidUnit(market, direction)), holdOf(order, market));
  const prices = best.get(symbol) ?? {};
  const better = direction === 'BUY' ? greater : lesser;
  prices[direction] = better(prices[direction] ?? price, price);
  best.set(symbol, prices);
}
