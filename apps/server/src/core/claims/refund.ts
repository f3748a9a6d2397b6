import {
  asUnits,
  claimNumber,
  parseUnits,
  refundLimits,
  ZERO,
  type ClaimRefund,
  type RefundBounds,
  type Units,
} from '@partbook/contracts';
import { signOff } from '../approvals/sign-off';
import { amountValues, listedAsset } from '../funding/assets';
import { reclaim } from '../funding/reclaim';
import type { ClaimRecord, ClaimRefundRecord } from '../inventory/claim-records';
import { addNotification } from '../jobs';
import { transfer } from '../ledger/ledger';
import { LOSSES, spendable } from '../ledger/records';
import { greater, lesser, minus, readUnits } from '../money';
import { accept, invariant, refuse, refuseField, type Outcome } from '../outcome';
import type { CommandContext } from '../state';
import { claimsOnLot, findOpenClaim, isSameDelivery, putClaim, sumOf, type ClaimDecision } from './claims';

/**
 * What a lot's fills say about one claim, in pieces and smallest units. A lot can have any number of fills, so
 * the caller adds them up. They are never taken back; what can change meanwhile, the other claims, is read here.
 * Apart from `delivered` and `received`, the lot stands for its whole family.
 */
export interface RefundBasis {
  /** All the pieces of the lot that the claimant bought. */
  bought: string;
  /** What the claimant paid for the lot in each purchase, in the order in which a refund counts against them. */
  payments: { purchaseId: number; paid: string }[];
  /** The pieces of the lot in the claim's shipment. */
  delivered: string;
  /** What the consignor received for those. */
  received: string;
  /** What the consignor received for the whole lot. */
  receivedForLot: string;
}

export type Shares = Record<'consignor' | 'house', string>;

export interface RefundClaim extends ClaimDecision, ClaimRefund {
  dateCode: string;
  basis: RefundBasis;
  /** What the operator was shown that each would bear. If that no longer holds, nothing is refunded. */
  shares?: Shares;
}

/** `claims` are those on the lot's family. */
export function refundBounds(basis: RefundBasis, claims: ClaimRecord[], claim: ClaimRecord): RefundBounds {
  const own = claims.filter(({ memberId }) => memberId === claim.memberId);
  const onDelivery = own.filter((earlier) => isSameDelivery(earlier, claim));
  const paid = sumOf(basis.payments, (payment) => BigInt(payment.paid));
  const received = BigInt(basis.received);
  const chargeable = lesser(
    received - sumOf(onDelivery, (earlier) => earlier.consignorAmount),
    BigInt(basis.receivedForLot) - sumOf(claims, (earlier) => earlier.consignorAmount),
  );
  return {
    bought: BigInt(basis.bought),
    paid,
    refundable: greater(0n, paid - sumOf(own, (earlier) => earlier.amount)),
    delivered: BigInt(basis.delivered),
    received,
    chargeable: greater(0n, chargeable),
  };
}

type Refund = Pick<ClaimRecord, 'refundedQuantity' | 'amount' | 'consignorAmount'>;

function planRefund(context: CommandContext, claim: ClaimRecord, input: RefundClaim): Outcome<Refund> {
  const { state } = context;
  const refundedQuantity = asUnits(BigInt(input.quantity ?? claim.quantity));
  if (refundedQuantity > claim.quantity) {
    const values = { limit: String(claim.quantity) };
    return refuseField('quantity', { key: 'refundMoreThanClaimed', values });
  }
  const bounds = refundBounds(input.basis, claimsOnLot(context, claim.lotId), claim);
  const { scale } = listedAsset(state, state.currency);
  const limits = refundLimits(bounds, refundedQuantity, scale);
  const most = asUnits(limits.refund);
  if (most === 0n) return refuse('CONFLICT', { key: 'refundNothingLeft' });

  const read = input.amount === undefined ? accept(most) : readUnits('amount', input.amount, scale);
  if (!read.ok) return read;
  const amount = read.value;
  if (amount > most) {
    const values = { limit: amountValues(state, state.currency, most).amount };
    return refuseField('amount', { key: 'refundAbovePrice', values });
  }

  const consignorAmount = input.payer === 'HOUSE' ? ZERO : lesser(amount, asUnits(limits.charge));
  const { shares } = input;
  const isAsShown =
    !shares ||
    (parseUnits(shares.consignor, scale) === consignorAmount &&
      parseUnits(shares.house, scale) === minus(amount, consignorAmount));
  if (!isAsShown) return refuse('CONFLICT', { key: 'refundSharesChanged' });
  return accept({ refundedQuantity, amount, consignorAmount });
}

/** No purchase is refunded more than it paid for the lot, so no invoice can fall below zero. */
function splitOverPurchases(
  context: CommandContext,
  claim: ClaimRecord,
  { payments }: RefundBasis,
  amount: Units,
): ClaimRefundRecord[] {
  const earlier = claimsOnLot(context, claim.lotId)
    .filter(({ memberId }) => memberId === claim.memberId)
    .flatMap(({ refunds }) => refunds);
  const refunds: ClaimRefundRecord[] = [];
  let missing = amount;
  for (const { purchaseId, paid } of payments) {
    if (missing === 0n) break;
    const refunded = sumOf(earlier, (refund) => (refund.purchaseId === purchaseId ? refund.amount : 0n));
    const part = lesser(missing, asUnits(BigInt(paid) - refunded));
    if (part <= 0n) continue;
    refunds.push({ claimId: claim.id, purchaseId, amount: part });
    missing = minus(missing, part);
  }
  invariant(missing === 0n, 'a refund is covered by what was paid');
  return refunds;
}

/** The house pays the buyer in full and charges the consignor, so the buyer never waits for the consignor's money. */
export function refundClaim(context: CommandContext, input: RefundClaim): Outcome<ClaimRecord> {
  const { id, operator, reason = null } = input;
  const found = findOpenClaim(context, id);
  if (!found.ok) return found;
  const planned = planRefund(context, found.value, input);
  if (!planned.ok) return planned;
  const { amount } = planned.value;
  const held = signOff(context, {
    kind: 'CLAIM',
    unit: context.state.currency,
    amount,
    subject: `claim ${id}`,
  });
  if (held) return held;

  const claim = putClaim(context, {
    ...found.value,
    ...planned.value,
    refunds: splitOverPurchases(context, found.value, input.basis, amount),
    status: 'REFUNDED',
    reason,
    operator,
    decidedTime: context.now,
  });
  pay(context, claim, input);
  return accept(claim, String(id));
}

function pay(context: CommandContext, claim: ClaimRecord, { part, dateCode }: RefundClaim): void {
  const { state } = context;
  const { id, lotId, memberId, consignorId, amount, consignorAmount } = claim;
  const unit = state.currency;
  const movement = { unit, reference: String(id) };
  const quantity = String(claim.refundedQuantity);
  const facts = { number: claimNumber(id), part, lotId, dateCode, quantity, reason: claim.reason ?? '' };

  transfer(context, { ...movement, from: LOSSES, to: spendable(memberId), amount, kind: 'CLAIM_REFUND' });
  addNotification(context, `claim:${id}`, memberId, {
    key: 'claimRefunded',
    values: { ...facts, ...amountValues(state, unit, amount) },
  });
  if (consignorAmount === 0n) {
    addNotification(context, `claim:${id}:consignor`, consignorId, {
      key: 'claimBorneByHouse',
      values: facts,
    });
    return;
  }
  reclaim(
    context,
    { ...movement, memberId: consignorId, to: LOSSES, amount: consignorAmount, kind: 'CLAIM_CHARGE' },
    { key: 'claimCharged', values: { ...facts, ...amountValues(state, unit, consignorAmount) } },
  );
}
