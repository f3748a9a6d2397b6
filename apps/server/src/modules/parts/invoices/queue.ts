import { WITHDRAWAL_STATUS, type Page, type SearchQuery, type VatInvoice } from '@partbook/contracts';
import type { Prisma } from '@partbook/prisma/sqlite';
import { containing } from '../../../platform/database/text-search';
import type { Services } from '../../services';
import { typedId } from '../warehouse/queues';
import { pageInvoices } from './invoices';

export const INVOICE_QUEUES = ['ISSUE', 'CORRECT', 'ALL'] as const;
type InvoiceQueue = (typeof INVOICE_QUEUES)[number];

/** The rest come into view as these are corrected. */
const OVERSTATED_AT_ONCE = 500;
const LARGEST_ID = 2 ** 31 - 1;

/** The issued invoices of which something has since come back: a claim's refund, or an unsent delivery's fee. */
async function findOverstated({ database: { prisma } }: Services): Promise<number[]> {
  const rows = await prisma.$queryRaw<{ id: bigint | number }[]>`
    SELECT "id" FROM "Invoice" WHERE "status" = 'ISSUED' AND "id" IN (
      SELECT line."invoiceId" FROM "ClaimRefund" refund
        JOIN "InvoiceLine" line ON line."heldPurchaseId" = refund."purchaseId"
        WHERE refund."amount" <> '0'
        GROUP BY line."invoiceId", line."purchaseId", line."refundCount"
        HAVING COUNT(*) > line."refundCount"
      UNION
      SELECT line."invoiceId" FROM "InvoiceLine" line
        JOIN "Shipment" shipment ON shipment."id" = line."openShipmentId"
        WHERE line."openShipmentId" > 0 AND shipment."status" = ${WITHDRAWAL_STATUS.FAILED}
    ) ORDER BY "id" LIMIT ${OVERSTATED_AT_ONCE}`;
  return rows.map(({ id }) => Number(id));
}

export async function countInvoiceQueues(services: Services): Promise<{ ISSUE: number; CORRECT: number }> {
  return {
    ISSUE: await services.database.prisma.invoice.count({ where: { status: 'REQUESTED' } }),
    CORRECT: (await findOverstated(services)).length,
  };
}

/** When the oldest invoice to issue was requested, or the oldest to correct became too high. */
export async function oldestInvoiceTask(services: Services): Promise<bigint | null> {
  const [row] = await services.database.prisma.$queryRaw<{ since: bigint | number | null }[]>`
    SELECT MIN("since") AS "since" FROM (
      SELECT "time" AS "since" FROM "Invoice" WHERE "status" = 'REQUESTED'
      UNION ALL
      SELECT refund."decidedTime" FROM (
        SELECT part."purchaseId", claim."decidedTime",
            ROW_NUMBER() OVER (PARTITION BY part."purchaseId" ORDER BY claim."decidedTime") AS "place"
          FROM "ClaimRefund" part JOIN "Claim" claim ON claim."id" = part."claimId"
          WHERE part."amount" <> '0'
      ) refund
        JOIN "InvoiceLine" line ON line."heldPurchaseId" = refund."purchaseId"
        JOIN "Invoice" invoice ON invoice."id" = line."invoiceId"
        WHERE invoice."status" = 'ISSUED' AND refund."place" > line."refundCount"
      UNION ALL
      SELECT shipment."updatedTime" FROM "InvoiceLine" line
        JOIN "Shipment" shipment ON shipment."id" = line."openShipmentId"
        JOIN "Invoice" invoice ON invoice."id" = line."invoiceId"
        WHERE invoice."status" = 'ISSUED' AND line."openShipmentId" > 0
          AND shipment."status" = ${WITHDRAWAL_STATUS.FAILED}
    ) tasks`;
  const since = row?.since ?? null;
  return since === null ? null : BigInt(since);
}

async function filterOf(services: Services, queue: InvoiceQueue): Promise<Prisma.InvoiceWhereInput> {
  if (queue === 'CORRECT') return { id: { in: await findOverstated(services) } };
  return queue === 'ISSUE' ? { status: 'REQUESTED' } : {};
}

/** By the number of a request, of an invoice or of a purchase, or by a part of the buyer's details. */
async function matchesOf({ database }: Services, search: string): Promise<Prisma.InvoiceWhereInput[]> {
  const lines = await database.prisma.invoiceLine.findMany({
    where: { heldPurchaseId: typedId(search, 'P') ?? 0 },
  });
  const ids = [typedId(search, 'V') ?? 0, ...lines.map(({ invoiceId }) => invoiceId)];
  return [
    { id: { in: ids.filter((id) => id <= LARGEST_ID) } },
    { invoiceNumber: search.toUpperCase() },
    { details: containing(database, search) },
  ];
}

/** What waits is listed longest waiting first. */
export async function listQueuedInvoices(
  services: Services,
  { queue, search, ...query }: SearchQuery & { queue: InvoiceQueue },
): Promise<Page<VatInvoice & { memberId: number }>> {
  const where = await filterOf(services, queue);
  if (search !== '') where.OR = await matchesOf(services, search);
  return pageInvoices(services, query, { where, order: queue === 'ALL' ? 'desc' : 'asc' });
}
