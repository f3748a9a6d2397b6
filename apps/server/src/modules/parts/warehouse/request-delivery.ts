import {
  canonicalDecimal,
  LIMITS,
  parseUnits,
  shipmentNumber,
  translate,
  type Language,
  type NewShipment,
  type RequestedShipment,
} from '@partbook/contracts';
import type { ShipmentRecord } from '../../../core/inventory/records';
import type { ShipmentItem } from '../../../core/warehouse/pick-items';
import type { ShipmentTerms } from '../../../core/warehouse/request-shipment';
import { AppError } from '../../../platform/app-error';
import { chunksOf, forEachInSlices } from '../../../platform/time-slices';
import { readPostalAddress } from '../../accounts/postal-addresses/postal-addresses';
import { requireFundPassword } from '../../accounts/security/fund-password';
import type { Services } from '../../services';
import { nameParts } from '../../shared/name-parts';
import { sendBulkCommands } from '../part-lists/bulk-work';
import { formatCurrency } from './format-currency';
import { gradeOf } from './lots';
import { WAREHOUSE_SETTINGS } from './settings';
import { presentShipment, readShipment } from './shipments';

interface Requester {
  memberId: number;
  language: Language;
  /** Where the request came from, for the limit on guessing a fund password. */
  address: string;
}

/** Null if the member has no such address. The writer refuses that, so that a repeat outlives the address. */
async function copyAddress(services: Services, memberId: number, addressId: string): Promise<string | null> {
  try {
    const { id: _id, ...address } = await readPostalAddress(services, memberId, addressId);
    return JSON.stringify(address);
  } catch (error) {
    if (error instanceof AppError && error.error === 'NOT_FOUND') return null;
    throw error;
  }
}

export async function readShipmentTerms(
  services: Services,
  memberId: number,
  { addressId, invoice, fee }: Pick<NewShipment, 'addressId' | 'invoice' | 'fee'>,
): Promise<ShipmentTerms> {
  const { database, settings } = services;
  const { deliveryFee, deliveryFeePerLot, autoShipBelow } = await settings.read(WAREHOUSE_SETTINGS);
  const { createdTime } = await database.prisma.member.findUniqueOrThrow({ where: { id: memberId } });
  const isFlat = canonicalDecimal(deliveryFeePerLot) === '0';
  return {
    memberId,
    createdTime: Number(createdTime),
    destination: await copyAddress(services, memberId, addressId),
    invoice: invoice ? JSON.stringify(invoice) : null,
    fee: deliveryFee,
    feePerLot: deliveryFeePerLot,
    feeIsStale: isFlat && fee !== undefined && canonicalDecimal(fee) !== canonicalDecimal(deliveryFee),
    maxFee: isFlat ? undefined : fee,
    autoShipBelow,
  };
}

/**
 * Sends any number of parts. More than a parcel holds become several, each a command of its own so that trading
 * goes on between them. A repeat makes the parcels that are still missing.
 */
export async function requestDelivery(
  services: Services,
  request: NewShipment,
  { memberId, language, address }: Requester,
): Promise<RequestedShipment> {
  await requireFundPassword(services, memberId, request.fundPassword, address);
  const terms = await readShipmentTerms(services, memberId, request);
  const [first = [], ...others] = await packParcels(request.items);
  // Several parcels agree on their fees' total, and not on each one's.
  const shared = others.length > 0 ? { ...terms, feeIsStale: false, maxFee: request.fee } : terms;
  if (others.length > 0) await checkParcels(services, request, shared, [first, ...others]);

  const lead = await sendParcel(services, request, shared, first, 0);
  const shipments = [lead];
  let refusal: string | null = null;
  for (const items of others) {
    try {
      const maxFee = feeLeft(services, request.fee, shipments);
      shipments.push(await sendParcel(services, request, { ...shared, maxFee }, items, shipments.length));
    } catch (error) {
      if (!(error instanceof AppError) || error.error === 'UNAVAILABLE') throw error;
      refusal = translate(nameParts(services, error.text, language), language);
      break;
    }
  }
  const parcels = shipments.map(({ id }) => ({ id: String(id), number: shipmentNumber(id) }));
  return { ...(await presentShipment(services, lead)), parcels, refusal };
}

/** All the items of one part go in one parcel, so no two parcels compete for its pieces. */
async function packParcels(items: NewShipment['items']): Promise<ShipmentItem[][]> {
  const byPart = new Map<string, ShipmentItem[]>();
  await forEachInSlices(items, (item) => {
    const own = byPart.get(item.unit) ?? [];
    own.push({ ...item, grade: gradeOf(item.unit) });
    byPart.set(item.unit, own);
  });
  return Array.from(chunksOf([...byPart.values()], LIMITS.shipmentParts), (parts) => parts.flat());
}

function scopeOf(memberId: number, position: number): string {
  return position === 0 ? `shipment:${memberId}` : `parcel:${memberId}:${position}`;
}

/** Refuses the whole request before any parcel is made, unless it is a repeat, whose pieces are reserved already. */
async function checkParcels(
  services: Services,
  { requestId, fee: agreed }: NewShipment,
  terms: ShipmentTerms,
  parcels: ShipmentItem[][],
): Promise<void> {
  try {
    let [total, available] = [0n, 0n];
    for (const items of parcels) {
      const quote = await sendBulkCommands(() =>
        services.commands.send('quoteShipment', { ...terms, items }),
      );
      total += quote.fee;
      available = quote.available;
    }
    const values = { amount: formatCurrency(services, total), currency: services.views.currency };
    if (agreed !== undefined && total > currencyUnits(services, agreed))
      throw new AppError('CONFLICT', { message: { key: 'deliveryFeeChanged', values } });
    if (total > available)
      throw new AppError('INSUFFICIENT_FUNDS', { message: { key: 'deliveryFeeUncovered', values } });
  } catch (error) {
    const key = `${scopeOf(terms.memberId, 0)}:${requestId}`;
    if (!(await services.database.prisma.idempotencyKey.findUnique({ where: { key } }))) throw error;
  }
}

async function sendParcel(
  services: Services,
  { requestId, addressId, invoice, items: all }: NewShipment,
  terms: ShipmentTerms,
  items: ShipmentItem[],
  position: number,
): Promise<ShipmentRecord> {
  const { memberId } = terms;
  // The first parcel's key stands for the whole request.
  const contents = position === 0 ? [all, addressId, invoice] : [];
  const identity = { scope: scopeOf(memberId, position), id: requestId, contents };
  const once = await sendBulkCommands(() =>
    services.commands.sendOnce('requestShipment', { ...terms, items }, identity),
  );
  return once.repeated ? readShipment(services, memberId, Number(once.subjectId)) : once.value;
}

function feeLeft(services: Services, agreed: string | undefined, made: ShipmentRecord[]): string | undefined {
  if (agreed === undefined) return undefined;
  const left = made.reduce((rest, { fee }) => rest - fee, currencyUnits(services, agreed));
  return formatCurrency(services, left > 0n ? left : 0n);
}

function currencyUnits({ views }: Services, figure: string): bigint {
  return parseUnits(figure, views.asset(views.currency).scale) ?? 0n;
}
