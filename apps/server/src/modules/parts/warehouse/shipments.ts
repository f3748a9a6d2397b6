import {
  invoiceSchema,
  postalAddressFieldsSchema,
  shipmentNumber,
  type ListedShipment,
  type PackedLot,
  type Page,
  type PageQuery,
  type Shipment,
} from '@partbook/contracts';
import type { Prisma } from '@partbook/prisma/sqlite';
import type { LotRecord, ShipmentRecord } from '../../../core/inventory/records';
import { shipmentsFromRows } from '../../../mappers/warehouse';
import { AppError } from '../../../platform/app-error';
import { readPage } from '../../../platform/database/paging';
import { reviewReasonsOf } from '../../../presenters/funding';
import { readRestriction } from '../../accounts/members/restrictions';
import type { Services } from '../../services';
import type { PartIndex } from '../catalogue/part-index';
import { readLots } from './holdings';
import { gradeOf } from './lots';
import { formatCurrency } from './format-currency';

function presentItems(
  index: PartIndex,
  lots: Map<number, LotRecord>,
  { items }: ShipmentRecord,
): PackedLot[] {
  const packed = items.map(({ unit, lotId, quantity }): PackedLot => {
    const part = index.listing(unit)?.part;
    const { dateCode = '', makerLotCode = '', packaging = '' } = lots.get(lotId) ?? {};
    return {
      unit,
      mpn: part?.mpn ?? unit,
      manufacturer: part?.maker.name ?? '',
      grade: gradeOf(unit),
      lotId: String(lotId),
      dateCode,
      makerLotCode,
      packaging,
      quantity: String(quantity),
    };
  });
  return packed.sort((left, right) => left.unit.localeCompare(right.unit));
}

export async function presentShipment(services: Services, shipment: ShipmentRecord): Promise<Shipment> {
  const { id, status, failure, reason, invoice, carrier, trackingNumber, time, updatedTime } = shipment;
  const lots = await readLots(
    services.database.prisma,
    shipment.items.map((item) => item.lotId),
  );
  return {
    id: String(id),
    number: shipmentNumber(id),
    status,
    reviewReasons: reviewReasonsOf(shipment.reviewReasons),
    failure,
    reason,
    destination: postalAddressFieldsSchema.parse(JSON.parse(shipment.destination)),
    invoice: invoice === null ? null : invoiceSchema.parse(JSON.parse(invoice)),
    fee: formatCurrency(services, shipment.fee),
    carrier,
    trackingNumber,
    items: presentItems(await services.catalogue.current(), lots, shipment),
    time,
    updatedTime,
  };
}

export async function pageShipments<Item>(
  { database: { prisma } }: Services,
  query: PageQuery,
  { where, order }: { where: Prisma.ShipmentWhereInput; order: 'asc' | 'desc' },
  present: (shipment: ShipmentRecord) => Promise<Item>,
): Promise<Page<Item>> {
  const page = await readPage(
    query,
    {
      rows: async (window) =>
        shipmentsFromRows(
          prisma,
          await prisma.shipment.findMany({ where, orderBy: { id: order }, ...window }),
        ),
      count: (cap) => prisma.shipment.count({ where, ...cap }),
    },
    (shipment) => shipment,
  );
  // One at a time, since each may have hundreds of lots to read.
  const content: Item[] = [];
  for (const shipment of page.content) content.push(await present(shipment));
  return { ...page, content };
}

export async function listShipments(
  services: Services,
  memberId: number,
  query: PageQuery,
): Promise<Page<ListedShipment>> {
  const restriction = await readRestriction(services, memberId, 'takeDelivery');
  return pageShipments(services, query, { where: { memberId }, order: 'desc' }, async (shipment) => ({
    ...(await presentShipment(services, shipment)),
    heldBy: shipment.open ? restriction : null,
  }));
}

export async function describeShipment(
  services: Services,
  memberId: number,
  id: number,
): Promise<ListedShipment> {
  const shipment = await readShipment(services, memberId, id);
  const heldBy = shipment.open ? await readRestriction(services, memberId, 'takeDelivery') : null;
  return { ...(await presentShipment(services, shipment)), heldBy };
}

/** With a member, anybody else's is not found. */
export async function readShipment(
  { database: { prisma } }: Services,
  memberId: number | null,
  id: number,
): Promise<ShipmentRecord> {
  const [shipment] = await shipmentsFromRows(
    prisma,
    await prisma.shipment.findMany({ where: { id, memberId: memberId ?? undefined } }),
  );
  if (!shipment) throw new AppError('NOT_FOUND');
  return shipment;
}

export async function cancelShipment(services: Services, memberId: number, id: number): Promise<Shipment> {
  const { open } = await readShipment(services, memberId, id);
  if (!open) throw new AppError('CONFLICT', { message: { key: 'alreadyDecided' } });
  return presentShipment(services, await services.commands.send('cancelShipment', { id, memberId }));
}
