import {
  CURRENCY_DECIMALS,
  pow10,
  purchaseNumber,
  vatOf,
  WITHDRAWAL_STATUS,
  type InvoiceLine,
} from '@partbook/contracts';
import type { InvoiceLine as InvoiceLineRow, Purchase as PurchaseRow } from '@partbook/prisma/sqlite';
import type { Queries } from '../../../platform/database/database';
import type { Services } from '../../services';
import { formatCurrency } from '../warehouse/format-currency';

/** What one purchase comes to, as an invoice's line stores it. */
export type LineFigures = Omit<InvoiceLineRow, 'invoiceId' | 'heldPurchaseId'>;

function sum(amounts: (string | bigint)[]): bigint {
  return amounts.reduce<bigint>((total, amount) => total + BigInt(amount), 0n);
}

/** What these purchases come to at this moment. */
export async function figuresOf(queries: Queries, purchases: PurchaseRow[]): Promise<LineFigures[]> {
  const refunds = await queries.claimRefund.findMany({
    where: { purchaseId: { in: purchases.map(({ id }) => id) }, amount: { not: '0' } },
  });
  // A shipment that ended unsent gave its fee back.
  const shipments = await queries.shipment.findMany({
    where: {
      id: { in: purchases.flatMap(({ shipmentId }) => shipmentId ?? []) },
      status: { not: WITHDRAWAL_STATUS.FAILED },
      fee: { not: '0' },
    },
    select: { id: true, fee: true, open: true },
  });
  return purchases.map(({ id, time, vatRate, goods, fees, shipmentId }) => {
    const shipment = shipments.find((charged) => charged.id === shipmentId);
    const ownRefunds = refunds.filter(({ purchaseId }) => purchaseId === id);
    return {
      purchaseId: id,
      purchaseTime: time,
      vatRate,
      paid: String(sum([goods, fees, shipment?.fee ?? 0n])),
      refunded: String(sum(ownRefunds.map(({ amount }) => amount))),
      refundCount: ownRefunds.length,
      openShipmentId: shipment?.open ? shipment.id : null,
    };
  });
}

/** Oldest first. */
export async function readFigures(queries: Queries, purchaseIds: bigint[]): Promise<LineFigures[]> {
  const purchases = await queries.purchase.findMany({
    where: { id: { in: purchaseIds } },
    orderBy: { id: 'asc' },
  });
  return figuresOf(queries, purchases);
}

/** What was paid, less refunds, exactly. */
export function netOf(lines: LineFigures[]): bigint {
  return sum(lines.map(({ paid }) => paid)) - sum(lines.map(({ refunded }) => refunded));
}

/** An invoice has no place for less than a cent. Rounding only the sum keeps it within half a cent of the ledger. */
export function amountOf({ views }: Services, lines: LineFigures[]): bigint {
  const cent = pow10(Math.max(views.asset(views.currency).scale - CURRENCY_DECIMALS, 0));
  return ((netOf(lines) + cent / 2n) / cent) * cent;
}

/** Each purchase keeps the rate of its day. */
export function vatInside(services: Services, lines: LineFigures[]): bigint {
  const { scale } = services.views.asset(services.views.currency);
  const rates = [...new Set(lines.map(({ vatRate }) => vatRate))];
  return sum(
    rates.map((vatRate) => {
      const taxedAlike = lines.filter((line) => line.vatRate === vatRate);
      return vatOf(amountOf(services, taxedAlike), scale, { pricesIncludeVat: true, vatRate });
    }),
  );
}

export function presentLine(services: Services, line: LineFigures): InvoiceLine {
  const purchaseId = String(line.purchaseId);
  return {
    purchaseId,
    number: purchaseNumber(purchaseId),
    time: Number(line.purchaseTime),
    vatRate: line.vatRate,
    paid: formatCurrency(services, BigInt(line.paid)),
    refunded: formatCurrency(services, BigInt(line.refunded)),
    amount: formatCurrency(services, netOf([line])),
  };
}
