import type { ClaimStatus } from '@partbook/contracts';
import type * as Row from '@partbook/prisma/sqlite';
import type { ClaimRecord, ClaimRefundRecord } from '../core/inventory/claim-records';
import type { Queries } from '../platform/database/database';
import { findByKeys, scanById } from '../platform/database/scan';
import { storedUnits, unlessNull } from './values';

/** Reads the claims' refunds too. */
export async function claimsFromRows(queries: Queries, rows: Row.Claim[]): Promise<ClaimRecord[]> {
  const refunded = rows.filter(({ status }) => status === 'REFUNDED').map(({ id }) => id);
  const refunds = new Map(refunded.map((id): [bigint, ClaimRefundRecord[]] => [id, []]));
  const found = await findByKeys(refunded, (ids) =>
    queries.claimRefund.findMany({ where: { claimId: { in: ids } } }),
  );
  for (const { claimId, purchaseId, amount } of found) {
    const refund = { claimId: Number(claimId), purchaseId: Number(purchaseId), amount: storedUnits(amount) };
    refunds.get(claimId)?.push(refund);
  }
  return rows.map((row) => ({
    ...row,
    id: Number(row.id),
    shipmentId: Number(row.shipmentId),
    lotId: Number(row.lotId),
    quantity: storedUnits(row.quantity),
    status: row.status as ClaimStatus,
    refundedQuantity: storedUnits(row.refundedQuantity),
    amount: storedUnits(row.amount),
    consignorAmount: storedUnits(row.consignorAmount),
    refunds: refunds.get(row.id) ?? [],
    time: Number(row.time),
    decidedTime: unlessNull(row.decidedTime, Number),
  }));
}

export async function findClaim(queries: Queries, id: number): Promise<ClaimRecord | undefined> {
  return (await claimsFromRows(queries, await queries.claim.findMany({ where: { id } })))[0];
}

/** The claims that limit further ones: those that are open or refunded. */
export async function readClaimsOnLots(queries: Queries, lotIds: number[]): Promise<ClaimRecord[]> {
  const claims: ClaimRecord[] = [];
  const counted = { lotId: { in: lotIds }, status: { in: ['OPEN', 'REFUNDED'] } };
  const chunks = scanById((chunk) =>
    queries.claim.findMany({ ...chunk, where: { ...chunk.where, ...counted } }),
  );
  for await (const rows of chunks) claims.push(...(await claimsFromRows(queries, rows)));
  return claims;
}
