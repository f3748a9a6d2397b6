import type { ExchangeState } from '../core/state';
import { isWaiting, type OrderRecord } from '../core/trading/records';
import { enterBook, marketOf } from '../core/trading/resting';
import { enterStopBook } from '../core/trading/waiting-stops';
import { orderFromRow } from '../mappers/trading';
import { storedPrice } from '../mappers/values';
import type { Queries } from '../platform/database/database';
import { scanInChunks, scanOpenOrders } from '../platform/database/scan';
import { forEachInSlices } from '../platform/time-slices';
import { loadBoundLots, loadOffers } from './load-warehouse';

/** Fills the books and the stop books. The markets and the warehouse must have been loaded. */
export async function loadOrders(queries: Queries, state: ExchangeState): Promise<void> {
  const orders: OrderRecord[] = [];
  for await (const rows of scanOpenOrders((chunk) => queries.order.findMany(chunk))) {
    orders.push(...rows.map(orderFromRow));
  }
  // This restores each queue. Waiting stops have no sequence, and stand in the order of their ids.
  orders.sort((left, right) => (left.sequence ?? 0) - (right.sequence ?? 0) || left.id - right.id);

  const partAskIds: number[] = [];
  const partStopIds: number[] = [];
  await forEachInSlices(orders, (order) => {
    const market = marketOf(state, order.symbol);
    if (isWaiting(order)) enterStopBook(state, market, order);
    else enterBook(state, order);
    if (order.direction === 'SELL' && state.warehouse.holders.has(market.rules.base)) {
      (isWaiting(order) ? partStopIds : partAskIds).push(order.id);
    }
  });
  await loadOffers(queries, state.warehouse, partAskIds);
  await loadBoundLots(queries, state.warehouse, partStopIds);
  await loadCascades(queries, state);
}

/** The trades of an unfinished cascade say which stops are triggered, wherever the price has gone since. */
async function loadCascades({ cascade, trade }: Queries, state: ExchangeState): Promise<void> {
  for (const { symbol, fromTradeId } of await cascade.findMany({ where: { fromTradeId: { not: null } } })) {
    const { triggers } = marketOf(state, symbol).stops;
    const chunks = scanInChunks<{ id: bigint; price: string }>((take, last) =>
      trade.findMany({
        where: { symbol, id: { gte: last ? last.id + 1n : (fromTradeId ?? 0n) } },
        select: { id: true, price: true },
        orderBy: { id: 'asc' },
        take,
      }),
    );
    for await (const rows of chunks) {
      for (const { id, price } of rows) triggers.push({ tradeId: Number(id), price: storedPrice(price) });
    }
    state.cascades.add(symbol);
  }
}
