import { LIMITS, ZERO, type Units } from '@partbook/contracts';
import { availableOf } from '../ledger/ledger';
import { minus, plus } from '../money';
import { refuse, type Outcome, type Refusal } from '../outcome';
import type { CommandContext } from '../state';
import { admit, placeAdmitted, type Admission, type PlacedOrder } from '../trading/place-order';
import { deliveryFeeOf, shipPurchase } from './delivery';
import type { Line } from './lines';
import { byLotAndPrice, lotsOfPlan, workInFills, workOfWalk } from './planned-buy';
import { noteBought, type OpenPurchase } from './purchase-state';
import type { PurchaseLineRecord, PurchaseRecord } from './records';

/** Orders a purchase's next lines, as many as one command's work allows. After its last line, it ships and closes. */
export function buyLines(context: CommandContext, purchase: OpenPurchase, lines: Line[]): void {
  const { state, changes } = context;
  const { record } = purchase;
  const deliveryFee = deliveryFeeOf(state, record);
  let work = 0;
  for (const [index, line] of lines.entries()) {
    const plannedBefore = changes.plannedFills;
    const admission = admitLine(context, record, line, deliveryFee);
    if (!admission.ok) {
      addLine(context, record, line, admission);
      // A line can be refused after it has walked the book.
      work += workOfWalk(changes.plannedFills - plannedBefore);
      if (work > LIMITS.purchaseFills) break;
      continue;
    }
    const { match, terms } = admission.value;
    work += workInFills(match, lotsOfPlan(state.warehouse, match, terms.conditions));
    if (work > LIMITS.purchaseFills && index > 0) break;
    const placed = placeAdmitted(context, { memberId: record.memberId, order: line.order }, admission.value);
    addPurchasedLots(context, purchase, line, placed);
    addLine(context, record, line, placed);
  }

  changes.purchases.add(record);
  if (record.linesDone < record.lineCount) return;
  shipPurchase(context, purchase);
  record.open = false;
  state.purchases.open.delete(record.id);
}

/** The purchase was checked as a whole when it began. Between its slices, fees can rise and funds can leave. */
function admitLine(
  context: CommandContext,
  { memberId, budget }: PurchaseRecord,
  { order, maxCost }: Line,
  deliveryFee: Units,
): Outcome<Admission> {
  if (budget !== null && maxCost > budget) return refuse('CONFLICT', { key: 'purchaseFeeRose' });
  const admission = admit(context, { memberId, order });
  const isCovered = maxCost + deliveryFee <= availableOf(context, memberId, context.state.currency);
  return admission.ok && !isCovered ? refuse('INSUFFICIENT_FUNDS') : admission;
}

function addPurchasedLots(
  { changes }: CommandContext,
  purchase: OpenPurchase,
  { rules }: Line,
  { trades }: PlacedOrder,
): void {
  const { id: purchaseId, memberId, linesDone: line } = purchase.record;
  for (const [position, { lotId, price, quantity }] of byLotAndPrice(trades).entries()) {
    const lot = { purchaseId, line, position, memberId, lotId, unit: rules.base, price, quantity };
    changes.purchaseLots.push(lot);
    noteBought(purchase, lot);
  }
}

function addLine(
  { changes }: CommandContext,
  purchase: PurchaseRecord,
  { order: { symbol, minDateCode, lotId }, amount, price, maxCost }: Line,
  result: PlacedOrder | Refusal,
): void {
  const order = 'order' in result ? result.order : null;
  const line: PurchaseLineRecord = {
    purchaseId: purchase.id,
    position: purchase.linesDone,
    symbol,
    amount,
    price,
    minDateCode: minDateCode ?? null,
    lotId: lotId ? Number(lotId) : null,
    orderId: order?.id ?? null,
    bought: order?.tradedAmount ?? ZERO,
    cost: order?.turnover ?? ZERO,
    fee: order?.fee ?? ZERO,
    refusal: order ? null : JSON.stringify(result),
  };
  changes.purchaseLines.push(line);
  purchase.linesDone += 1;
  if (line.bought > 0n) purchase.linesBought += 1;
  purchase.goods = plus(purchase.goods, line.cost);
  purchase.fees = plus(purchase.fees, line.fee);
  if (order && purchase.budget !== null) purchase.budget = minus(purchase.budget, maxCost);
}
