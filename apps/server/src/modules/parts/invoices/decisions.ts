import {
  canonicalDecimal,
  invoiceRequestNumber,
  type InvoiceStatus,
  type IssuedInvoice,
  type NoticeMessage,
  type VatInvoice,
} from '@partbook/contracts';
import type { Invoice as InvoiceRow } from '@partbook/prisma/sqlite';
import { AppError, invalidField } from '../../../platform/app-error';
import type { Queries } from '../../../platform/database/database';
import { withMemberLock } from '../../../platform/database/member-lock';
import { notifyMember } from '../../accounts/notifications/notifications';
import type { Services } from '../../services';
import { storeDocument } from '../../site/uploads/uploads';
import { formatCurrency } from '../warehouse/format-currency';
import { amountOf, readFigures, type LineFigures } from './amounts';
import { findInvoice, presentInvoice, readLines, type InvoiceKey } from './invoices';
import { addRequest, holdPurchases } from './request';

interface Decision {
  change: { status: InvoiceStatus } & Partial<Pick<InvoiceRow, 'invoiceNumber' | 'file' | 'reason'>>;
  /** What the buyer is told. */
  message?: NoticeMessage;
}

type Decide = (queries: Queries, invoice: InvoiceRow, current: LineFigures[]) => Promise<Decision>;

const NO_LONGER = { REQUESTED: 'invoiceDecided', ISSUED: 'invoiceNotIssued' } as const;

/** Of several decisions on one invoice the first stands, and the others get `CONFLICT`. */
async function decide(
  services: Services,
  key: InvoiceKey,
  from: keyof typeof NO_LONGER,
  work: Decide,
): Promise<VatInvoice> {
  const { database, clock } = services;
  const { id, memberId } = await findInvoice(database.prisma, key);
  const decided = await withMemberLock(database, memberId, async (queries) => {
    const invoice = await findInvoice(queries, key);
    if (invoice.status !== from) throw new AppError('CONFLICT', { message: { key: NO_LONGER[from] } });
    const purchaseIds = (await readLines(queries, id)).map(({ purchaseId }) => purchaseId);
    const { change, message } = await work(queries, invoice, await readFigures(queries, purchaseIds));
    if (message)
      await notifyMember(services, memberId, { cause: `invoice:${id}:${change.status}`, message }, queries);
    return queries.invoice.update({ where: { id }, data: { ...change, updatedTime: clock.now() } });
  });
  return presentInvoice(services, decided);
}

async function freePurchases(queries: Queries, invoiceId: number): Promise<void> {
  await queries.invoiceLine.updateMany({
    where: { invoiceId },
    data: { heldPurchaseId: null, openShipmentId: null },
  });
}

async function requireUnusedNumber(queries: Queries, invoiceNumber: string): Promise<void> {
  const other = await queries.invoice.findFirst({ where: { invoiceNumber, status: 'ISSUED' } });
  if (!other) return;
  const values = { number: invoiceRequestNumber(other.id) };
  throw invalidField('invoiceNumber', { key: 'invoiceNumberTaken', values });
}

export async function issueInvoice(
  services: Services,
  id: number,
  issued: IssuedInvoice,
): Promise<VatInvoice> {
  const { invoiceNumber } = issued;
  // Stored first, since a transaction must be quick. If the rest is refused, it is purged as unused.
  const file = await storeDocument(services, issued.file);
  return decide(services, { id }, 'REQUESTED', async (queries, _invoice, lines) => {
    const amount = formatCurrency(services, amountOf(services, lines));
    if (amount === '0') throw new AppError('CONFLICT', { message: { key: 'invoiceForNothing' } });
    if (amount !== canonicalDecimal(issued.amount)) {
      throw new AppError('CONFLICT', {
        message: { key: 'invoiceAmountChanged', values: { amount, currency: services.views.currency } },
      });
    }
    await requireUnusedNumber(queries, invoiceNumber);
    await queries.invoiceLine.deleteMany({ where: { invoiceId: id } });
    await holdPurchases(queries, id, lines);
    return {
      change: { status: 'ISSUED', invoiceNumber, file },
      message: { key: 'invoiceIssued', values: { number: invoiceRequestNumber(id), invoiceNumber } },
    };
  });
}

export function refuseInvoice(services: Services, id: number, reason: string): Promise<VatInvoice> {
  return decide(services, { id }, 'REQUESTED', async (queries) => {
    await freePurchases(queries, id);
    return {
      change: { status: 'REFUSED', reason },
      message: { key: 'invoiceRefused', values: { number: invoiceRequestNumber(id), reason } },
    };
  });
}

export function cancelInvoice(services: Services, memberId: number, id: number): Promise<VatInvoice> {
  return decide(services, { id, memberId }, 'REQUESTED', async (queries) => {
    await freePurchases(queries, id);
    return { change: { status: 'CANCELED' } };
  });
}

/** With `reissue`, its purchases pass to a new request with the same details, unless all was refunded. */
export function voidInvoice(
  services: Services,
  id: number,
  { reason, reissue }: { reason: string; reissue: boolean },
): Promise<VatInvoice> {
  return decide(services, { id }, 'ISSUED', async (queries, { memberId, details, invoiceNumber }, lines) => {
    await freePurchases(queries, id);
    const successor =
      reissue && amountOf(services, lines) > 0n
        ? await addRequest(services, queries, { memberId, requestId: null, details }, lines)
        : null;
    const values = {
      number: invoiceRequestNumber(successor?.id ?? id),
      invoiceNumber: invoiceNumber ?? '',
      reason,
    };
    return {
      change: { status: 'VOIDED', reason },
      message: { key: successor ? 'invoiceReplaced' : 'invoiceVoided', values },
    };
  });
}
