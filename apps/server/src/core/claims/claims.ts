import { asUnits, claimNumber, LIMITS, ZERO, type Message, type Units } from '@partbook/contracts';
import type { ClaimRecord } from '../inventory/claim-records';
import { addNotification } from '../jobs';
import { lesser } from '../money';
import { accept, refuse, refuseField, type Outcome } from '../outcome';
import { assertPrefetched } from '../prefetch';
import type { CommandContext } from '../state';

export function sumOf<Item>(items: readonly Item[], figureOf: (item: Item) => bigint): Units {
  return asUnits(items.reduce((sum, item) => sum + figureOf(item), 0n));
}

/** The pieces that no other claim may name. Those of a refused claim, or left out of a refund, are free again. */
export function piecesTakenBy({ status, quantity, refundedQuantity }: ClaimRecord): Units {
  return status === 'OPEN' ? quantity : refundedQuantity;
}

/** Regraded pieces were bought under one lot and delivered under another, so a family's claims limit each other. */
export function claimsOnLot({ state }: CommandContext, lotId: number): ClaimRecord[] {
  const { claims, lotOrigins } = state.prefetched;
  const originOf = (id: number): number => lotOrigins.get(id) ?? id;
  return [...claims.values()].filter((claim) => originOf(claim.lotId) === originOf(lotId));
}

export function isSameDelivery(
  left: Pick<ClaimRecord, 'shipmentId' | 'lotId'>,
  right: Pick<ClaimRecord, 'shipmentId' | 'lotId'>,
): boolean {
  return left.shipmentId === right.shipmentId && left.lotId === right.lotId;
}

export function putClaim({ state, changes }: CommandContext, claim: ClaimRecord): ClaimRecord {
  state.prefetched.claims.set(claim.id, claim);
  changes.claims.set(claim.id, claim);
  return claim;
}

/** With `memberId`, another member's claim is not found. */
export function findOpenClaim(context: CommandContext, id: number, memberId?: number): Outcome<ClaimRecord> {
  assertPrefetched(context, 'claimId', id);
  const claim = context.state.prefetched.claims.get(id);
  if (!claim || (memberId ?? claim.memberId) !== claim.memberId) return refuse('NOT_FOUND');
  if (claim.status === 'OPEN') return accept(claim);
  return refuse('CONFLICT', { key: `claimAlready${claim.status}`, values: { number: claimNumber(id) } });
}

/** A lot in a sent shipment. The caller reads it from the history, which no command can take back. */
export interface Delivery {
  memberId: number;
  shipmentId: number;
  lotId: number;
  consignorId: number;
  /** The pieces of the lot in this shipment. */
  delivered: string;
  /** All the pieces of the lot's family that the member is recorded to have bought. */
  bought: string;
  /** When the period for claims ends. */
  deadline: number;
}

type Allowance = { quantity: bigint; barrier: null } | { quantity: 0n; barrier: Message };

/** How many pieces of a delivery can be reported now, given the claims on its lot's family. */
export function allowanceOf(delivery: Delivery, claims: ClaimRecord[], now: number): Allowance {
  const barred = (barrier: Message): Allowance => ({ quantity: 0n, barrier });
  if (delivery.memberId === delivery.consignorId) return barred({ key: 'claimOwnLot' });
  if (now >= delivery.deadline) return barred({ key: 'claimPeriodOver' });

  const ofMember = claims.filter(({ memberId }) => memberId === delivery.memberId);
  const ofShipment = ofMember.filter((claim) => isSameDelivery(claim, delivery));
  const unclaimed = BigInt(delivery.delivered) - sumOf(ofShipment, piecesTakenBy);
  if (unclaimed <= 0n) return barred({ key: 'claimNothingLeft' });
  // Only pieces from before fills were stored with their lots can be delivered without having been bought.
  const priced = BigInt(delivery.bought) - sumOf(ofMember, piecesTakenBy);
  if (priced <= 0n) return barred({ key: 'claimPriceUnknown' });
  const limit = LIMITS.openClaimsOnDeliveredLot;
  if (ofShipment.filter(({ status }) => status === 'OPEN').length >= limit) {
    return barred({ key: 'claimTooManyOpen', values: { limit } });
  }
  return { quantity: lesser(unclaimed, priced), barrier: null };
}

export interface ReportClaim extends Delivery {
  quantity: string;
  description: string;
  photos: string[];
}

export function reportClaim(context: CommandContext, input: ReportClaim): Outcome<ClaimRecord> {
  const { state, now } = context;
  const { memberId, shipmentId, lotId, consignorId, description, photos } = input;
  assertPrefetched(context, 'claimsOnLot', lotId);
  const allowance = allowanceOf(input, claimsOnLot(context, lotId), now);
  if (allowance.barrier) return refuse('CONFLICT', allowance.barrier);
  const quantity = asUnits(BigInt(input.quantity));
  if (quantity > allowance.quantity) {
    const values = { limit: String(allowance.quantity) };
    return refuseField('quantity', { key: 'claimTooManyPieces', values });
  }

  state.warehouse.lastIds.claim += 1;
  const claim = putClaim(context, {
    id: state.warehouse.lastIds.claim,
    memberId,
    shipmentId,
    lotId,
    consignorId,
    quantity,
    description,
    photos: photos.join(','),
    status: 'OPEN',
    refundedQuantity: ZERO,
    amount: ZERO,
    consignorAmount: ZERO,
    refunds: [],
    reason: null,
    operator: null,
    time: now,
    decidedTime: null,
  });
  return accept(claim, String(claim.id));
}

export function cancelClaim(
  context: CommandContext,
  { id, memberId }: { id: number; memberId: number },
): Outcome<ClaimRecord> {
  const found = findOpenClaim(context, id, memberId);
  if (!found.ok) return found;
  return accept(putClaim(context, { ...found.value, status: 'CANCELED', decidedTime: context.now }));
}

export interface ClaimDecision {
  id: number;
  operator: string;
  /** What the notices call the part. */
  part: string;
}

export function refuseClaim(
  context: CommandContext,
  { id, operator, part, reason }: ClaimDecision & { reason: string },
): Outcome<ClaimRecord> {
  const found = findOpenClaim(context, id);
  if (!found.ok) return found;
  addNotification(context, `claim:${id}`, found.value.memberId, {
    key: 'claimRefused',
    values: { number: claimNumber(id), part, reason },
  });
  const decision = { status: 'REFUSED', reason, operator, decidedTime: context.now } as const;
  return accept(putClaim(context, { ...found.value, ...decision }));
}
