import type { DetailedOrder, NewOrder, Order } from '@partbook/contracts';
import type { CancelledSlice } from '../../../core/trading/cancel-order';
import { orderContents } from '../../../core/trading/order-terms';
import type { PlacedOrder } from '../../../core/trading/place-order';
import { presentDetailedOrder, presentOrder } from '../../../presenters/account';
import type { Services } from '../../services';
import { readOrder } from './queries';

export function orderScope(memberId: number): string {
  return `order:${memberId}`;
}

export async function orderIdOfClientId(
  { database }: Services,
  memberId: number,
  clientOrderId: string,
): Promise<number | null> {
  const stored = await database.priority.idempotencyKey.findUnique({
    where: { key: `${orderScope(memberId)}:${clientOrderId}` },
  });
  return stored && Number(stored.subjectId);
}

/** Repeating a `clientOrderId` gives the first order as it stands now, unless the caller reuses its ids. */
export async function placeOrder(
  services: Services,
  memberId: number,
  order: NewOrder,
  reusesIds: boolean = false,
): Promise<DetailedOrder> {
  const { commands, views } = services;
  const present = (placed: PlacedOrder): DetailedOrder =>
    presentDetailedOrder(placed.order, placed.trades, views.market(order.symbol).rules);
  if (!order.clientOrderId) return present(await commands.send('placeOrder', { memberId, order }));

  const identity = { scope: orderScope(memberId), id: order.clientOrderId, contents: orderContents(order) };
  const once = await commands.sendOnce(
    'placeOrder',
    { memberId, order },
    { ...identity, isReusable: reusesIds },
  );
  if (!once.repeated) return present(once.value);
  return readOrder(services, memberId, Number(once.subjectId), services.database.priority);
}

export async function cancelOrder(
  { commands, views }: Services,
  memberId: number,
  orderId: number,
  symbol?: string,
): Promise<Order> {
  const order = await commands.send('cancelOrder', { memberId, orderId, symbol });
  return presentOrder(order, views.market(order.symbol).rules);
}

/** Cancels the orders that are open when it begins, a slice at a time. Returns them oldest first. */
export async function cancelAllOrders(
  { commands, views }: Services,
  memberId: number,
  symbol?: string,
): Promise<Order[]> {
  const cancelled: Order[] = [];
  let slice: CancelledSlice | undefined;
  do {
    slice = await commands.send('cancelAllOrders', { memberId, symbol, lastOrderId: slice?.lastOrderId });
    cancelled.push(...slice.orders.map((order) => presentOrder(order, views.market(order.symbol).rules)));
  } while (slice.hasMore);
  return cancelled.sort((left, right) => Number(left.orderId) - Number(right.orderId));
}
