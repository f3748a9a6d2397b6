import type { Amendment, Order, ReplacedOrder, Replacement } from '@partbook/contracts';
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

/** Repeating a `clientOrderId` gives both orders as they stand now. */
export async function replaceOrder(
  services: Services,
  memberId: number,
  { orderId, tradedAmount, ...order }: Replacement,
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
