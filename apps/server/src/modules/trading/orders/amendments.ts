import {
  canonicalDecimal,
  type Amendment,
  type Order,
  type ReplacedOrder,
  type Replacement,
} from '@partbook/contracts';
import { orderContents } from '../../../core/trading/order-terms';
import type { OrderReplaced } from '../../../core/trading/replace-order';
import { presentDetailedOrder, presentOrder } from '../../../presenters/account';
import type { Services } from '../../services';
import { readOrder } from './queries';
import { orderScope } from './trading';

export async function amendOrder(
  { commands, views }: Services,
  memberId: number,
  { orderId, amount }: Amendment,
): Promise<Order> {
  const order = await commands.send('amendOrder', { memberId, orderId: Number(orderId), amount });
  return presentOrder(order, views.market(order.symbol).rules);
}

/** Lowers an order's amount and gives it a new `clientOrderId`, which is taken as a new order's would be. */
export async function amendAndRename(
  services: Services,
  memberId: number,
  { orderId, amount, clientOrderId }: Amendment & { clientOrderId: string },
  reusesIds: boolean,
): Promise<Order> {
  const { commands, views, database } = services;
  const input = { memberId, orderId: Number(orderId), amount, clientOrderId };
  const contents = [`amending ${input.orderId}`, canonicalDecimal(amount)];
  const identity = { scope: orderScope(memberId), id: clientOrderId, contents, isReusable: reusesIds };
  const once = await commands.sendOnce('amendOrder', input, identity);
  if (once.repeated) return readOrder(services, memberId, input.orderId, database.priority);
  return presentOrder(once.value, views.market(once.value.symbol).rules);
}

/** Repeating a `clientOrderId` gives both orders as they stand now, unless the caller reuses its ids. */
export async function replaceOrder(
  services: Services,
  memberId: number,
  { orderId, tradedAmount, ...order }: Replacement,
  reusesIds: boolean = false,
): Promise<ReplacedOrder> {
  const { commands, views, database } = services;
  const input = { memberId, orderId: Number(orderId), tradedAmount, order };
  function present(done: OrderReplaced): ReplacedOrder {
    const { rules } = views.market(order.symbol);
    return {
      ...presentDetailedOrder(done.order, done.trades, rules),
      replaced: presentOrder(done.replaced, rules),
    };
  }
  if (!order.clientOrderId) return present(await commands.send('replaceOrder', input));

  const contents = [...orderContents(order), `replacing ${input.orderId}`];
  const once = await commands.sendOnce('replaceOrder', input, {
    scope: orderScope(memberId),
    id: order.clientOrderId,
    contents,
    isReusable: reusesIds,
  });
  if (!once.repeated) return present(once.value);
  const { detail: _fills, ...replaced } = await readOrder(
    services,
    memberId,
    input.orderId,
    database.priority,
  );
  return { ...(await readOrder(services, memberId, Number(once.subjectId), database.priority)), replaced };
}
