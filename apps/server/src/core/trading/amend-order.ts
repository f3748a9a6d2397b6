import type { Units } from '@partbook/contracts';
import { piecesOfOrder, releaseBound } from '../inventory/bound-lots';
import { takeFirst } from '../inventory/holdings';
import { releaseOffered } from '../inventory/offers';
import type { MarketRecord } from '../listings/records';
import { minus, readUnits } from '../money';
import { accept, type Outcome, type Refusal } from '../outcome';
import type { CommandContext } from '../state';
import { findOpenOrder } from './cancel-order';
import type { RestingOrder } from './market-state';
import { checkSize, outOfLimits } from './order-limits';
import { isWaiting, type OrderRecord } from './records';
import { marketOf, shrinkResting } from './resting';

export interface AmendOrder {
  memberId: number;
  orderId: number;
  /** The new amount, which includes what the order has traded. */
  amount: string;
  /** A new name for it. The caller takes that name with the command's idempotency key. */
  clientOrderId?: string;
}

/** Lowers an order's amount, and it keeps its place. Whoever may cancel may do this, also in a halted market. */
export function amendOrder(context: CommandContext, input: AmendOrder): Outcome<OrderRecord> {
  const found = findOpenOrder(context, input);
  if (!found.ok) return found;
  const entry = found.value;
  const { order } = entry;
  const { rules } = marketOf(context.state, order.symbol);
  const amount =
    order.amountIn === 'BASE'
      ? readUnits('amount', input.amount, rules.baseScale, rules.amountScale)
      : readUnits('amount', input.amount, rules.quoteScale);
  if (!amount.ok) return amount;
  const fault = checkNewAmount(rules, entry, amount.value);
  if (fault) return fault;

  const loweredBy = minus(order.amount, amount.value);
  releaseNewestPieces(context, order, loweredBy);
  shrinkResting(context, entry, loweredBy);
  order.clientOrderId = input.clientOrderId ?? order.clientOrderId;
  return accept({ ...order }, String(order.id));
}

function checkNewAmount(rules: MarketRecord, { order, level }: RestingOrder, amount: Units): Refusal | null {
  const { amountIn, tradedAmount } = order;
  const scale = amountIn === 'BASE' ? rules.baseScale : rules.quoteScale;
  if (amount === order.amount) return outOfLimits('amountUnchanged', order.amount, scale);
  if (amount > order.amount) return outOfLimits('amountNotLower', order.amount, scale);
  if (amount <= tradedAmount) return outOfLimits('amountNotAboveTraded', tradedAmount, scale);
  return checkSize(rules, { amount, amountIn }, order.price ?? level.price, minus(amount, tradedAmount));
}

/** The order keeps its oldest pieces, which it would have sold first. */
function releaseNewestPieces(context: CommandContext, order: OrderRecord, quantity: Units): void {
  const pieces = piecesOfOrder(context.state.warehouse, order.id);
  if (pieces.length === 0) return;
  const newest = takeFirst(pieces.toReversed(), quantity);
  if (isWaiting(order)) releaseBound(context, order, newest);
  else releaseOffered(context, order, newest);
}
