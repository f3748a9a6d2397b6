import {
  formatUnits,
  postalAddressFieldsSchema,
  purchaseNumber,
  shipmentNumber,
  translate,
  vatOf,
  WITHDRAWAL_STATUS,
  withdrawalStatusSchema,
  shipmentFailureSchema,
  type Language,
  type PricedLot,
  type PurchaseDetail,
  type PurchaseDetailLine,
} from '@partbook/contracts';
import type { Shipment } from '@partbook/prisma/sqlite';
import type { Refusal } from '../../../core/outcome';
import type { PurchaseRecord } from '../../../core/purchases/records';
import { scanPurchaseLines, scanPurchaseLots } from '../../../mappers/purchases';
import { collect } from '../../../platform/database/scan';
import { mapInSlices } from '../../../platform/time-slices';
import { refusalError } from '../../../writer/command-sender';
import type { Services } from '../../services';
import { nameParts } from '../../shared/name-parts';
import { presentPartName } from '../catalogue/present';
import { readLots } from '../warehouse/holdings';
import { gradeOf } from '../warehouse/lots';

/** With its first `lineCount` lines. */
export async function presentPurchase(
  services: Services,
  purchase: PurchaseRecord,
  lineCount: number,
  language: Language,
): Promise<PurchaseDetail> {
  const { id, goods, fees, shipmentId } = purchase;
  const { scale } = services.views.asset(services.views.currency);
  const shipment =
    shipmentId === null
      ? null
      : await services.database.prisma.shipment.findUnique({ where: { id: shipmentId } });
  const deliveryFee = shipment && shipment.status !== WITHDRAWAL_STATUS.FAILED ? BigInt(shipment.fee) : 0n;
  return {
    id: String(id),
    number: purchaseNumber(id),
    time: purchase.time,
    finished: !purchase.open,
    goods: formatUnits(goods, scale),
    fees: formatUnits(fees, scale),
    total: formatUnits(goods + fees, scale),
    pricesIncludeVat: purchase.pricesIncludeVat,
    vatRate: purchase.vatRate,
    vat: formatUnits(vatOf(goods + fees, scale, purchase), scale),
    deliveryFee: formatUnits(deliveryFee, scale),
    shipmentId: shipmentId === null ? null : String(shipmentId),
    shipment: shipment && presentDelivery(shipment),
    deliveryMessage: presentRefusal(services, purchase.deliveryRefusal, language).message,
    lineCount: purchase.lineCount,
    lines: await presentLines(services, id, lineCount, language),
  };
}

function presentDelivery(shipment: Shipment): PurchaseDetail['shipment'] {
  return {
    id: String(shipment.id),
    number: shipmentNumber(String(shipment.id)),
    status: withdrawalStatusSchema.parse(shipment.status),
    failure: shipmentFailureSchema.nullable().parse(shipment.failure),
    carrier: shipment.carrier,
    trackingNumber: shipment.trackingNumber,
    destination: postalAddressFieldsSchema.parse(JSON.parse(shipment.destination)),
  };
}

function presentRefusal(
  services: Services,
  stored: string | null,
  language: Language,
): Pick<PurchaseDetailLine, 'error' | 'message'> {
  if (stored === null) return { error: null, message: null };
  const refusal: Refusal = JSON.parse(stored);
  const message = nameParts(services, refusalError(refusal).text, language);
  return { error: refusal.error, message: translate(message, language) };
}

async function presentLines(
  services: Services,
  purchaseId: number,
  count: number,
  language: Language,
): Promise<PurchaseDetailLine[]> {
  const { database, views, catalogue } = services;
  const { scale } = views.asset(views.currency);
  const lines = await collect(scanPurchaseLines(database.prisma, purchaseId, count));
  const lots = await readLotsByLine(services, purchaseId, count);
  const index = await catalogue.current();
  return mapInSlices(lines, (line) => {
    const unit = views.market(line.symbol).rules.base;
    const part = index.listing(unit)?.part;
    return {
      symbol: line.symbol,
      unit,
      mpn: part?.mpn ?? unit,
      manufacturer: part?.maker.name ?? '',
      grade: gradeOf(unit),
      part: part ? presentPartName(part) : null,
      amount: String(line.amount),
      price: formatUnits(line.price, scale),
      minDateCode: line.minDateCode,
      lotId: line.lotId === null ? null : String(line.lotId),
      bought: String(line.bought),
      cost: formatUnits(line.cost, scale),
      fee: formatUnits(line.fee, scale),
      lots: lots.get(line.position) ?? [],
      orderId: line.orderId === null ? null : String(line.orderId),
      ...presentRefusal(services, line.refusal, language),
    };
  });
}

async function readLotsByLine(
  { database: { prisma }, views }: Services,
  purchaseId: number,
  lineCount: number,
): Promise<Map<number, PricedLot[]>> {
  const { scale } = views.asset(views.currency);
  const byLine = new Map<number, PricedLot[]>();
  for await (const bought of scanPurchaseLots(prisma, purchaseId, lineCount)) {
    const lots = await readLots(
      prisma,
      bought.map(({ lotId }) => lotId),
    );
    for (const { line, lotId, price, quantity } of bought) {
      const ofLine = byLine.get(line) ?? [];
      byLine.set(line, ofLine);
      ofLine.push({
        lotId: String(lotId),
        dateCode: lots.get(lotId)?.dateCode ?? '',
        price: formatUnits(price, scale),
        quantity: String(quantity),
      });
    }
  }
  return byLine;
}
