import { formatUnits, parseUnits, ZERO, type NewOrder } from '@partbook/contracts';
import { piecesOfOrder } from '../inventory/bound-lots';
import { totalOf } from '../inventory/holdings';
import { accept, refuse, refuseField, type Outcome, type Refusal } from '../outcome';
import type { CommandContext, ExchangeState } from '../state';
import { findOpenOrder } from './cancel-order';
import { holdOf } from './holds';
import { admit, placeAdmitted, type PlacedOrder, type PlaceOrder, type Replaced } from './place-order';
import type { OrderRecord } from './records';
import { cancelResting, marketOf } from './resting';

export interface ReplaceOrder extends PlaceOrder {
  /** The order to cancel. */
  orderId: number;
  /** What the caller knows it to have traded. */
  tradedAmount?: string | null;
}

export interface OrderReplaced extends PlacedOrder {
  replaced: OrderRecord;
}

/** Does both or neither. The new order may use what the old one holds, and joins the back of the queue. */
export function replaceOrder(context: CommandContext, input: ReplaceOrder): Outcome<OrderReplaced> {
  const { state } = context;
  const found = findOpenOrder(context, input);
  if (!found.ok) return found;
  const old = found.value.order;
  const fault = checkReplaceable(state, old, input);
  if (fault) return fault;
  const admission = admit(context, input, freedBy(state, old, input.order));
  if (!admission.ok) return admission;

  // The fills were planned without the old order, so this leaves them as they are.
  const replaced = cancelResting(context, found.value, 'REPLACED');
  const placed = placeAdmitted(context, input, admission.value);
  return accept({ ...placed, replaced }, String(placed.order.id));
}

function checkReplaceable(
  state: ExchangeState,
  old: OrderRecord,
  { order, tradedAmount }: ReplaceOrder,
): Refusal | null {
  if (order.symbol !== old.symbol) return refuseField('symbol', { key: 'replacementDiffers' });
  const { baseScale } = marketOf(state, old.symbol).rules;
  if (!tradedAmount || parseUnits(tradedAmount, baseScale) === old.tradedAmount) return null;
  const values = { amount: formatUnits(old.tradedAmount, baseScale) };
  return refuse('CONFLICT', { key: 'orderTradedMeanwhile', values });
}

function freedBy(state: ExchangeState, old: OrderRecord, order: NewOrder): Replaced {
  // The two pay with different assets.
  if (order.direction !== old.direction) return { funds: ZERO, pieces: ZERO, orders: 1, leavingId: old.id };
  const ofLot = piecesOfOrder(state.warehouse, old.id).filter(({ lotId }) => lotId === Number(order.lotId));
  return { funds: holdOf(old, marketOf(state, old.symbol).rules), pieces: totalOf(ofLot), orders: 1 };
}
