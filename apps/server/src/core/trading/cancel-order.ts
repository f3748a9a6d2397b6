import type { CancelReason } from '@partbook/contracts';
import { accept, refuse, type Outcome } from '../outcome';
import { assertPrefetched } from '../prefetch';
import type { CommandContext } from '../state';
import type { RestingOrder } from './market-state';
import { findMarket } from './markets';
import type { OrderRecord } from './records';
import { cancelResting } from './resting';

export interface CancelOrder {
  memberId: number;
  orderId: number;
  /** If given, an order in another market is not found. */
  symbol?: string;
}

export interface CancelAllOrders {
  memberId: number;
  symbol?: string;
  /** From the first slice. Orders placed since then are left, so that cancelling comes to an end. */
  lastOrderId?: number;
}

export interface CancelledSlice {
  orders: OrderRecord[];
  /** Whether the caller must ask again. */
  hasMore: boolean;
  lastOrderId: number;
}

const SLICE_ORDERS = 250;

export function cancelOrder(context: CommandContext, input: CancelOrder): Outcome<OrderRecord> {
  const entry = findOpenOrder(context, input);
  return entry.ok ? accept(cancelResting(context, entry.value, 'REQUESTED')) : entry;
}

/** The command must have declared the order's id. */
export function findOpenOrder(
  context: CommandContext,
  { memberId, orderId, symbol }: CancelOrder,
): Outcome<RestingOrder> {
  const entry = context.state.openOrders.find(orderId);
  if (entry && symbol && entry.order.symbol !== symbol) return refuse('NOT_FOUND', { key: 'unknownOrder' });
  if (entry?.order.memberId === memberId) return accept(entry);
  assertPrefetched(context, 'orderId', orderId);
  if (context.state.prefetched.orderOwners.get(orderId) === memberId) return refuse('ORDER_CLOSED');
  return refuse('NOT_FOUND', { key: 'unknownOrder' });
}

export function cancelAllOrders(context: CommandContext, input: CancelAllOrders): Outcome<CancelledSlice> {
  const market = input.symbol === undefined ? null : findMarket(context.state, input.symbol);
  if (market && !market.ok) return market;
  return accept(cancelSlice(context, input, 'REQUESTED'));
}

/** Cancels a bounded number of a member's orders, so that other commands come between the slices. */
export function cancelSlice(
  context: CommandContext,
  { memberId, symbol, lastOrderId = context.state.lastIds.order }: CancelAllOrders,
  reason: CancelReason,
): CancelledSlice {
  const orders: OrderRecord[] = [];
  for (const entry of context.state.openOrders.iterate(memberId, symbol)) {
    if (entry.order.id > lastOrderId) continue;
    if (orders.length === SLICE_ORDERS) return { orders, hasMore: true, lastOrderId };
    orders.push(cancelResting(context, entry, reason));
  }
  return { orders, hasMore: false, lastOrderId };
}
