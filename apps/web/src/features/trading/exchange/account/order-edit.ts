import { positiveDecimalSchema, type Amendment, type Order, type Replacement } from '@partbook/contracts';
import * as z from 'zod';
import { exact, plain } from '@/shared/format/exact';
import { normaliseDecimal } from '@/shared/forms/normalise';
import { isUntriggered } from '../state/own-orders';

/** `amount` includes what the order has traded, so a fill while the dialog is open never adds to it. */
export const orderEditSchema = z.object({
  stopPrice: positiveDecimalSchema.optional(),
  price: positiveDecimalSchema.optional(),
  amount: positiveDecimalSchema,
});
export type OrderEdit = z.infer<typeof orderEditSchema>;

export type EditPlan =
  | { kind: 'unchanged' | 'allTraded' }
  | { kind: 'amend'; input: Amendment }
  | { kind: 'replace'; input: Replacement };

/** Takes only the fields that this order has. A stop that has run has no stop price left to change. */
export function readEdit(order: Order, typed: Record<string, unknown>): OrderEdit {
  const read = (name: keyof OrderEdit): string => {
    const text = typed[name];
    return typeof text === 'string' ? normaliseDecimal(text) : '';
  };
  return {
    ...(isUntriggered(order) && { stopPrice: read('stopPrice') }),
    ...(order.price !== null && { price: read('price') }),
    amount: read('amount'),
  };
}

/** A lower amount alone is an amendment, which keeps the order's place. Anything else replaces it. */
export function planEdit(order: Order, { stopPrice, price, amount }: OrderEdit): EditPlan {
  const { orderId, symbol, direction, type, timeInForce, amountIn, lotId, minDateCode, tradedAmount } = order;
  const isSame = (typed: string | undefined, stored: string | null): boolean =>
    typed === undefined || exact(typed) === exact(stored ?? '0');
  const keepsPrices = isSame(price, order.price) && isSame(stopPrice, order.stopPrice);
  if (keepsPrices && isSame(amount, order.amount)) return { kind: 'unchanged' };
  const left = exact(amount) - exact(tradedAmount);
  if (left <= 0n) return { kind: 'allTraded' };
  if (keepsPrices && exact(amount) < exact(order.amount))
    return { kind: 'amend', input: { orderId, amount } };

  const kept = { symbol, direction, type, timeInForce, amountIn, lotId, minDateCode };
  const stop = stopPrice !== undefined && { stopPrice, stopKind: order.stopKind };
  return { kind: 'replace', input: { orderId, tradedAmount, ...kept, ...stop, price, amount: plain(left) } };
}
