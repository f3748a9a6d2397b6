import { WITHDRAWAL_STATUS } from '@partbook/contracts';
import { piecesTakenBy, sumOf } from '../../../core/claims/claims';
import { NO_PURCHASE, type ClaimRecord } from '../../../core/inventory/claim-records';
import { divideUp } from '../../../core/money';
import { claimsFromRows, readClaimsOnLots } from '../../../mappers/claims';
import { readFamily } from '../../../mappers/corrections';
import { scanById } from '../../../platform/database/scan';
import { scanLotFills } from '../../parts/claims/lot-fills';
import { movementKey, type AuditContext } from './audit-context';

/** No piece is claimed twice, no buyer is refunded more than they paid, and no consignor charged more than they got. */
export async function checkClaims(audit: AuditContext): Promise<void> {
  const { queries, movements, report } = audit;
  const lotIds = new Set<number>();
  for await (const rows of scanById((chunk) => queries.claim.findMany(chunk))) {
    for (const claim of await claimsFromRows(queries, rows)) {
      if (!isConsistent(claim)) report(`The figures of claim ${claim.id} contradict each other`);
      movements.add(movementKey('CLAIM_REFUND', audit.currency), claim.amount);
      movements.add(movementKey('CLAIM_CHARGE', audit.currency), claim.consignorAmount);
      lotIds.add(claim.lotId);
    }
  }
  for (const lotId of lotIds) {
    const family = await readFamily(queries, lotId);
    const claims = await readClaimsOnLots(queries, family);
    for (const id of family) {
      await checkDeliveries(
        audit,
        id,
        claims.filter((claim) => claim.lotId === id),
      );
      lotIds.delete(id);
    }
    await checkPrices(audit, { lotId, family }, claims);
    await checkPurchases(audit, { lotId, family }, claims);
  }
}

function isConsistent(claim: ClaimRecord): boolean {
  const { status, quantity, refundedQuantity, amount, consignorAmount, refunds } = claim;
  const isRefunded = status === 'REFUNDED';
  return (
    isRefunded === amount > 0n &&
    isRefunded === refundedQuantity > 0n &&
    refundedQuantity <= quantity &&
    consignorAmount <= amount &&
    sumOf(refunds, (refund) => refund.amount) === amount
  );
}

async function checkDeliveries(audit: AuditContext, lotId: number, claims: ClaimRecord[]): Promise<void> {
  const { queries, report } = audit;
  for (const shipmentId of new Set(claims.map((claim) => claim.shipmentId))) {
    const own = claims.filter((claim) => claim.shipmentId === shipmentId);
    const shipment = await queries.shipment.findUnique({ where: { id: shipmentId } });
    const item = await queries.shipmentItem.findFirst({ where: { shipmentId, lotId } });
    const wasSentToThem =
      shipment?.status === WITHDRAWAL_STATUS.SUCCEEDED &&
      own.every(({ memberId }) => memberId === shipment.memberId);
    const delivered = wasSentToThem && item ? BigInt(item.quantity) : 0n;
    const claimed = sumOf(own, piecesTakenBy);
    if (claimed > delivered) {
      report(
        `Of lot ${lotId} in shipment ${shipmentId}, ${claimed} are claimed but ${delivered} were delivered`,
      );
    }
  }
}

/** Pieces keep their price when they are regraded, so money is checked over a lot's whole family. */
interface ClaimedLot {
  lotId: number;
  family: number[];
}

interface Buyer {
  pieces: bigint;
  paid: bigint;
  /** Rounded up. A refund was made at one of the averages that the buyer has had. */
  highestAverage: bigint;
}

async function checkPrices(
  audit: AuditContext,
  { lotId, family }: ClaimedLot,
  claims: ClaimRecord[],
): Promise<void> {
  const { queries, report } = audit;
  const lot = await queries.lot.findUnique({ where: { id: lotId } });
  const buyers = new Map<number, Buyer>(
    claims.map(({ memberId }) => [memberId, { pieces: 0n, paid: 0n, highestAverage: 0n }]),
  );
  let received = 0n;
  for await (const fills of scanLotFills(queries, family)) {
    for (const { buyerId, sellerId, quantity, paid, proceeds } of fills) {
      if (sellerId === lot?.consignorId) received += proceeds;
      const buyer = buyers.get(buyerId);
      if (!buyer || quantity === 0n) continue;
      buyer.pieces += quantity;
      buyer.paid += paid;
      const average = divideUp(buyer.paid, buyer.pieces);
      if (average > buyer.highestAverage) buyer.highestAverage = average;
    }
  }

  for (const [memberId, { pieces, paid, highestAverage }] of buyers) {
    const own = claims.filter((claim) => claim.memberId === memberId);
    if (sumOf(own, piecesTakenBy) > pieces || sumOf(own, (claim) => claim.amount) > paid) {
      report(`Member ${memberId} has claimed more of lot ${lotId} than they bought`);
    }
    for (const { id, amount, refundedQuantity, consignorId } of own) {
      if (amount > refundedQuantity * highestAverage)
        report(`Claim ${id} is refunded above its buyer's price`);
      if (consignorId !== lot?.consignorId) report(`Claim ${id} names the wrong consignor`);
    }
  }
  const charged = sumOf(claims, (claim) => claim.consignorAmount);
  if (charged > received) {
    report(`The consignor of lot ${lotId} has borne ${charged}, but received ${received}`);
  }
}

async function checkPurchases(
  audit: AuditContext,
  { lotId, family }: ClaimedLot,
  claims: ClaimRecord[],
): Promise<void> {
  const { queries, report } = audit;
  const refunds = claims.flatMap((claim) => claim.refunds);
  for (const purchaseId of new Set(refunds.map((refund) => refund.purchaseId))) {
    if (purchaseId === NO_PURCHASE) continue;
    const rows = await queries.purchaseLot.findMany({ where: { purchaseId, lotId: { in: family } } });
    const paid = sumOf(rows, ({ price, quantity }) => BigInt(price) * BigInt(quantity));
    const refunded = sumOf(refunds, (refund) => (refund.purchaseId === purchaseId ? refund.amount : 0n));
    if (refunded > paid) {
      report(`Purchase ${purchaseId} is refunded ${refunded} for lot ${lotId}, but paid ${paid}`);
    }
  }
}
