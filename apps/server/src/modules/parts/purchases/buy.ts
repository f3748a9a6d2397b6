import {
  canonicalDecimal,
  formatUnits,
  LIMITS,
  parseUnits,
  vatOf,
  type Language,
  type Purchase,
  type PurchaseResult,
} from '@partbook/contracts';
import { conditionsKey, type RequestedLine } from '../../../core/purchases/lines';
import type { Progress, StartPurchase } from '../../../core/purchases/purchase';
import { AppError, invalidField } from '../../../platform/app-error';
import { mapInSlices } from '../../../platform/time-slices';
import { requireFundPassword } from '../../accounts/security/fund-password';
import type { Services } from '../../services';
import { PART_SETTINGS } from '../catalogue/settings';
import { sendBulkCommands } from '../part-lists/bulk-work';
import { formatCurrency } from '../warehouse/format-currency';
import { readShipmentTerms } from '../warehouse/request-delivery';
import { orderLines } from './line-orders';
import { readPurchase } from './queries';
import { finishPurchase, SLICE_LINES } from './slices';

interface Buyer {
  memberId: number;
  language: Language;
  /** Where the request came from, for the limit on guessing a fund password. */
  address: string;
}

/** A repeat finishes what was cut short, and otherwise gives the first result. */
export async function buy(services: Services, asked: Purchase, buyer: Buyer): Promise<PurchaseResult> {
  const request = { ...asked, lines: await readConditions(asked) };
  const { memberId, language } = buyer;
  const { prisma } = services.database;
  const where = { memberId_requestId: { memberId, requestId: request.requestId } };
  if (await prisma.bomPurchase.findUnique({ where, select: { time: true } })) {
    return repeatUnrecorded(services, request, buyer);
  }
  const isRepeat = (await prisma.purchase.findUnique({ where, select: { id: true } })) !== null;
  const delivery = isRepeat ? null : await readDelivery(services, request, buyer);
  const progress = await start(services, request, memberId, delivery);
  await finishPurchase(services, memberId, progress, request.lines);

  const purchase = await readPurchase(services, memberId, progress.purchaseId, language);
  const { id, number, goods, fees, total, vat, shipmentId, deliveryMessage } = purchase;
  return {
    purchaseId: id,
    number,
    goods,
    fees,
    total,
    vat,
    shipmentId,
    deliveryFee: await agreedDeliveryFee(services, shipmentId),
    deliveryMessage,
    lines: await mapInSlices(purchase.lines, (line) => {
      const { symbol, amount, bought, cost, fee, orderId, error, message, lots } = line;
      return { symbol, amount, bought, cost, fee, orderId, error, message, lots };
    }),
  };
}

/** Gives each line the conditions that apply to it, so that none is dropped in silence. */
function readConditions(request: Purchase): Promise<RequestedLine[]> {
  return mapInSlices(request.lines, (line, position) => {
    const { symbol, amount, price, lotId } = line;
    const { minDateCode = request.minDateCode, singleLot = request.singleLot } = line;
    if (singleLot && !lotId) throw invalidField(`lines.${position}.lotId`, { key: 'singleLotNeedsLot' });
    return { symbol, amount, price, minDateCode, lotId };
  });
}

/** Whatever has become of the shipment since, so that a repeat gets the same answer. */
async function agreedDeliveryFee(services: Services, shipmentId: string | null): Promise<string> {
  if (shipmentId === null) return '0';
  const where = { id: Number(shipmentId) };
  const { fee } = await services.database.prisma.shipment.findUniqueOrThrow({ where });
  return formatCurrency(services, BigInt(fee));
}

async function readDelivery(
  services: Services,
  { delivery, lines }: Purchase,
  { memberId, address }: Buyer,
): Promise<StartPurchase['delivery']> {
  if (!delivery) return null;
  if (new Set(lines.map(({ symbol }) => symbol)).size > LIMITS.shipmentParts) {
    throw invalidField('delivery', { key: 'purchaseTooLongToShip', values: { limit: LIMITS.shipmentParts } });
  }
  if (delivery.fundPassword === undefined) {
    throw invalidField('delivery.fundPassword', { key: 'fundPasswordRequired' });
  }
  await requireFundPassword(services, memberId, delivery.fundPassword, address);
  return readShipmentTerms(services, memberId, delivery);
}

async function start(
  services: Services,
  request: Purchase,
  memberId: number,
  delivery: StartPurchase['delivery'],
): Promise<Progress> {
  const { requestId, lines, maxCost = null, allOrNothing = false } = request;
  const { pricesIncludeVat, vatRate } = await services.settings.read(PART_SETTINGS);
  const linesAtOnce = lines.length > LIMITS.purchaseLines ? SLICE_LINES : lines.length;
  const terms = { maxCost, allOrNothing, delivery, pricesIncludeVat, vatRate };
  const identity = { scope: `purchase:${memberId}`, id: requestId, contents: await contentsOf(request) };
  const once = await sendBulkCommands(() =>
    services.commands.sendOnce(
      'startPurchase',
      { memberId, requestId, lines, linesAtOnce, ...terms },
      identity,
    ),
  );
  // A slice from the first line is never due, so the writer answers it with where the purchase stands.
  return once.repeated ? { purchaseId: Number(once.subjectId), nextLine: 0 } : once.value;
}

/** Equal for two requests that ask for the same thing, however they spell it. */
async function contentsOf({ lines, allOrNothing = false, delivery }: Purchase): Promise<unknown[]> {
  const describe = (line: RequestedLine): string =>
    `${line.symbol} ${canonicalDecimal(line.amount)} ${canonicalDecimal(line.price)}${conditionsKey(line)}`;
  const destination = delivery ? [Number(delivery.addressId), delivery.invoice] : null;
  return [await mapInSlices(lines, describe), allOrNothing, destination];
}

/** Before purchases were recorded, each line was an order of its own. Such a request still gets its answer. */
async function repeatUnrecorded(
  services: Services,
  request: Purchase,
  { memberId, language }: Buyer,
): Promise<PurchaseResult> {
  if (request.delivery || request.allOrNothing || request.lines.some((line) => conditionsKey(line) !== '')) {
    throw new AppError('ID_REUSED');
  }
  const { lines, total } = await orderLines(services, { ...request, memberId, timeInForce: 'IOC' }, language);
  const { scale } = services.views.asset(services.views.currency);
  const unitsOf = (figure: string): bigint => parseUnits(figure, scale) ?? 0n;
  const fees = lines.reduce((sum, { fee }) => sum + unitsOf(fee), 0n);
  return {
    purchaseId: null,
    number: null,
    goods: formatUnits(unitsOf(total) - fees, scale),
    fees: formatUnits(fees, scale),
    total,
    vat: formatUnits(vatOf(unitsOf(total), scale, await services.settings.read(PART_SETTINGS)), scale),
    shipmentId: null,
    deliveryFee: '0',
    deliveryMessage: null,
    lines: await mapInSlices(lines, (line) => ({ ...line, lots: [] })),
  };
}
