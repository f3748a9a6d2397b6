import { formatUnits, ZERO, type Units, type VatTerms } from '@partbook/contracts';
import { checkAllowed } from '../accounts/restrictions';
import { addJob } from '../jobs';
import { availableOf } from '../ledger/ledger';
import { plus, readUnits } from '../money';
import { accept, invariant, refuse, refuseField, type Outcome } from '../outcome';
import type { CommandContext } from '../state';
import type { ShipmentTerms } from '../warehouse/request-shipment';
import { checkAllFill, TOO_MANY_LINES } from './all-or-nothing';
import { buyLines } from './buy-lines';
import { checkDelivery } from './delivery';
import { readLines, refuseCostOverrun, rereadLine, type Line, type RequestedLine } from './lines';
import type { OpenPurchase } from './purchase-state';
import type { PurchaseRecord } from './records';

export const FINISH_PURCHASE = 'finishPurchase';

/** The request that began a purchase runs its slices. The job is for one whose process died first. */
const FINISH_AFTER_MS = 30_000;

export interface StartPurchase extends VatTerms {
  memberId: number;
  requestId: string;
  lines: RequestedLine[];
  /** How many of them this command may order. The others are left to `continuePurchase`. */
  linesAtOnce: number;
  maxCost: string | null;
  allOrNothing: boolean;
  delivery: Omit<ShipmentTerms, 'memberId'> | null;
}

export interface ContinuePurchase {
  purchaseId: number;
  memberId: number;
  /** The position of the first of these lines. */
  from: number;
  lines: RequestedLine[];
}

export interface Progress {
  purchaseId: number;
  /** The position of the first line that has no result. Null once the purchase is finished. */
  nextLine: number | null;
}

export function progressOf({ id, open, linesDone }: PurchaseRecord): Progress {
  return { purchaseId: id, nextLine: open ? linesDone : null };
}

/** Checks a whole purchase, and then orders its lines, records them and ships them. */
export function startPurchase(context: CommandContext, input: StartPurchase): Outcome<Progress> {
  const { memberId, linesAtOnce, allOrNothing } = input;
  if (allOrNothing && input.lines.length > linesAtOnce) return TOO_MANY_LINES;
  const lines = readLines(context.state, input.lines);
  if (!lines.ok) return lines;
  const budget = checkAffordable(context, input, lines.value);
  if (!budget.ok) return budget;
  const notFilled = allOrNothing ? checkAllFill(context, memberId, lines.value) : null;
  if (notFilled) return notFilled;

  const purchase = openPurchase(context, input, budget.value);
  const { record } = purchase;
  buyLines(context, purchase, lines.value.slice(0, linesAtOnce));
  if (record.open) {
    invariant(!allOrNothing, 'an all-or-nothing purchase is one command');
    const payload = { purchaseId: record.id, lines: input.lines };
    addJob(context, FINISH_PURCHASE, String(record.id), payload, FINISH_AFTER_MS);
  }
  return accept(progressOf(record), String(record.id));
}

/** Safe to repeat: a slice that does not begin at the next line only learns where the purchase stands. */
export function continuePurchase(context: CommandContext, input: ContinuePurchase): Outcome<Progress> {
  const { state } = context;
  const { purchaseId, from } = input;
  const purchase = state.purchases.open.get(purchaseId);
  if (!purchase) {
    return purchaseId <= state.purchases.lastId
      ? accept({ purchaseId, nextLine: null })
      : refuse('NOT_FOUND');
  }
  const { record } = purchase;
  if (record.memberId !== input.memberId) return refuse('NOT_FOUND');
  if (from !== record.linesDone) return accept(progressOf(record));

  const lines = input.lines.slice(0, record.lineCount - from).map((line) => rereadLine(state, line));
  buyLines(context, purchase, lines);
  return accept(progressOf(record));
}

/** Whether the member may buy and can pay, delivery included. Gives what they confirmed for the lines. */
function checkAffordable(
  context: CommandContext,
  input: StartPurchase,
  lines: Line[],
): Outcome<Units | null> {
  const { memberId, delivery } = input;
  const scale = lines[0]?.rules.quoteScale;
  if (scale === undefined) return refuseField('lines', { key: 'required' });
  const maxCost = lines.reduce((total, line) => plus(total, line.maxCost), ZERO);
  const confirmed = input.maxCost === null ? accept(null) : readUnits('maxCost', input.maxCost, scale);
  if (!confirmed.ok) return confirmed;
  if (confirmed.value !== null && maxCost > confirmed.value)
    return refuseCostOverrun(maxCost, scale, context.state.currency);
  const barred = checkAllowed(context, memberId, 'trade');
  if (barred) return barred;

  const symbols = lines.map(({ rules }) => rules.symbol);
  const deliveryFee = checkDelivery(context, delivery && { ...delivery, memberId }, symbols);
  if (!deliveryFee.ok) return deliveryFee;
  const needed = maxCost + deliveryFee.value;
  if (needed <= availableOf(context, memberId, context.state.currency)) return confirmed;
  const values = { amount: formatUnits(needed, scale), currency: context.state.currency };
  return refuse('INSUFFICIENT_FUNDS', { key: 'purchaseUncovered', values });
}

function openPurchase(
  { state, now }: CommandContext,
  input: StartPurchase,
  budget: Units | null,
): OpenPurchase {
  const { memberId, requestId, pricesIncludeVat, vatRate, delivery } = input;
  state.purchases.lastId += 1;
  const record: PurchaseRecord = {
    id: state.purchases.lastId,
    memberId,
    requestId,
    lineCount: input.lines.length,
    linesDone: 0,
    linesBought: 0,
    goods: ZERO,
    fees: ZERO,
    budget,
    pricesIncludeVat,
    vatRate,
    delivery: delivery && JSON.stringify({ ...delivery, memberId }),
    shipmentId: null,
    deliveryRefusal: null,
    open: true,
    time: now,
  };
  const purchase: OpenPurchase = { record, toShip: new Map() };
  state.purchases.open.set(record.id, purchase);
  return purchase;
}
