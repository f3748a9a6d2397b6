import type { Prisma, PurchaseLot } from '@partbook/prisma/sqlite';
import { sumOf } from '../../../core/claims/claims';
import type { RefundBasis } from '../../../core/claims/refund';
import { NO_PURCHASE, type ClaimRecord } from '../../../core/inventory/claim-records';
import { readFamily } from '../../../mappers/corrections';
import type { Queries } from '../../../platform/database/database';
import { findByKeys, scanInChunks } from '../../../platform/database/scan';
import { traceProceeds } from './trace-proceeds';

/** By purchase, newest first. */
async function readPaidInPurchases(
  queries: Queries,
  memberId: number,
  family: number[],
): Promise<Map<bigint, bigint>> {
  const paid = new Map<bigint, bigint>();
  const chunks = scanInChunks<PurchaseLot>((take, last) =>
    queries.purchaseLot.findMany({
      where: { memberId, lotId: { in: family }, OR: last && afterRow(last) },
      orderBy: [{ purchaseId: 'desc' }, { line: 'asc' }, { position: 'asc' }],
      take,
    }),
  );
  for await (const rows of chunks) {
    for (const { purchaseId, price, quantity } of rows) {
      paid.set(purchaseId, (paid.get(purchaseId) ?? 0n) + BigInt(price) * BigInt(quantity));
    }
  }
  return paid;
}

function afterRow({ purchaseId, line, position }: PurchaseLot): Prisma.PurchaseLotWhereInput[] {
  return [
    { purchaseId: { lt: purchaseId } },
    { purchaseId, line: { gt: line } },
    { purchaseId, line, position: { gt: position } },
  ];
}

/** A refund counts first against the purchase that most likely bought the delivered pieces. */
const RANK = { shippedIt: 0, beforeShipment: 1, outsidePurchases: 2, afterShipment: 3 };

interface Payment {
  purchaseId: number;
  paid: bigint;
  rank: number;
}

async function readPayments(queries: Queries, claim: ClaimRecord, family: number[]): Promise<Payment[]> {
  const paid = await readPaidInPurchases(queries, claim.memberId, family);
  const shipment = await queries.shipment.findUniqueOrThrow({ where: { id: claim.shipmentId } });
  const purchases = await findByKeys([...paid.keys()], (ids) =>
    queries.purchase.findMany({
      where: { id: { in: ids } },
      orderBy: { id: 'desc' },
      select: { id: true, shipmentId: true, time: true },
    }),
  );
  return purchases.map(({ id, shipmentId, time }) => {
    const rank = time <= shipment.time ? RANK.beforeShipment : RANK.afterShipment;
    return {
      purchaseId: Number(id),
      paid: paid.get(id) ?? 0n,
      rank: shipmentId === shipment.id ? RANK.shippedIt : rank,
    };
  });
}

export async function readRefundBasis(queries: Queries, claim: ClaimRecord): Promise<RefundBasis> {
  const family = await readFamily(queries, claim.lotId);
  // Purchases are read first, so the fills include all of theirs.
  const payments = await readPayments(queries, claim, family);
  const { bought, paid, delivered, received, receivedForLot } = await traceProceeds(queries, claim, family);
  const rest = paid - sumOf(payments, (payment) => payment.paid);
  payments.push({ purchaseId: NO_PURCHASE, paid: rest, rank: RANK.outsidePurchases });
  return {
    bought: String(bought),
    payments: payments
      .toSorted((left, right) => left.rank - right.rank)
      .map((payment) => ({ purchaseId: payment.purchaseId, paid: String(payment.paid) })),
    delivered: String(delivered),
    received: String(received),
    receivedForLot: String(receivedForLot),
  };
}
