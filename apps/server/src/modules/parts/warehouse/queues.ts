import {
  consignmentNumber,
  WITHDRAWAL_STATUS,
  type ConsignmentLine,
  type Grade,
  type LotStatus,
  type Page,
  type PageQuery,
  type Shipment,
} from '@partbook/contracts';
import type { Prisma } from '@partbook/prisma/sqlite';
import type { Restriction } from '../../../core/accounts/restrictions';
import type { LineRecord } from '../../../core/inventory/records';
import type { DebtValues } from '../../../core/ledger/debt';
import { lineFromRow, lotFromRow } from '../../../mappers/warehouse';
import { readPage } from '../../../platform/database/paging';
import { readDebt, readRestriction } from '../../accounts/members/restrictions';
import type { Services } from '../../services';
import { lookUp, type PartLookup } from '../catalogue/look-up';
import { presentLine } from './consignments';
import { presentLot, readLots, type LotFacts } from './holdings';
import { readProviders } from './providers';
import { pageShipments, presentShipment } from './shipments';

const { REVIEWING, TRANSFERRING } = WITHDRAWAL_STATUS;

type Search = PageQuery & { search: string };

/** The id in what an operator typed or scanned, such as C000012. */
export function typedId(search: string, prefix: string): number | undefined {
  const digits = new RegExp(`^${prefix}?(\\d{1,15})$`, 'i').exec(search)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

export async function warehouseCounts({
  database: { prisma },
}: Services): Promise<Record<'proposals' | 'receiving' | 'shipments' | 'quarantined', number>> {
  return {
    proposals: await prisma.consignmentLine.count({ where: { open: true, status: 'PROPOSED' } }),
    receiving: await prisma.consignmentLine.count({ where: { open: true, status: { not: 'PROPOSED' } } }),
    shipments: await prisma.shipment.count({ where: { open: true } }),
    quarantined: await prisma.lot.count({ where: { status: 'QUARANTINED' } }),
  };
}

export interface QueuedLine extends ConsignmentLine {
  memberId: number;
  number: string;
  remark: string | null;
  /** The step of each grade's market, where it has one. */
  steps: Partial<Record<Grade, string>>;
  packSize: number | null;
}

export async function listLines(
  services: Services,
  { queue, search, ...query }: Search & { queue: 'PROPOSED' | 'ANNOUNCED' | 'RECEIVED' | 'CLOSED' },
): Promise<Page<QueuedLine>> {
  const { consignmentLine, consignment } = services.database.prisma;
  const where: Prisma.ConsignmentLineWhereInput =
    queue === 'CLOSED' ? { open: false } : { open: true, status: queue };
  if (search !== '') {
    where.OR = [
      { consignmentId: typedId(search, 'C') ?? 0 },
      ...[search, search.toUpperCase()].map((contains) => ({ mpn: { contains } })),
    ];
  }
  const orderBy = { id: queue === 'CLOSED' ? 'desc' : 'asc' } as const;
  const page = await readPage(
    query,
    {
      rows: (window) => consignmentLine.findMany({ where, orderBy, ...window }),
      count: (cap) => consignmentLine.count({ where, ...cap }),
    },
    lineFromRow,
  );
  const parts = await lookUp(
    services.catalogue,
    page.content.map(({ partId }) => ({ partId })),
  );
  const heads = await consignment.findMany({
    where: { id: { in: page.content.map((line) => line.consignmentId) } },
  });
  const remarks = new Map(heads.map(({ id, remark }) => [Number(id), remark]));
  const content = page.content.map((line) => ({
    ...presentLine(line),
    ...packingOf(services, parts, line),
    memberId: line.memberId,
    number: consignmentNumber(line.consignmentId),
    remark: remarks.get(line.consignmentId) ?? null,
  }));
  return { ...page, content };
}

function packingOf(
  { views }: Services,
  parts: PartLookup,
  { partId }: LineRecord,
): Pick<QueuedLine, 'steps' | 'packSize'> {
  const part = partId === null ? undefined : parts.part(partId);
  const steps: QueuedLine['steps'] = {};
  for (const { grade, symbol } of part?.listings ?? [])
    steps[grade] = views.findMarket(symbol)?.rules.amountStep.toString();
  return { steps, packSize: part?.packSize ?? null };
}

export interface QueuedShipment extends Shipment {
  memberId: number;
  picker: string | null;
  /** By lot. */
  bins: Record<string, string>;
  heldBy: Restriction | null;
  debt: DebtValues | null;
}

const SHIPMENT_QUEUES = {
  REVIEW: { open: true, status: REVIEWING },
  SEND: { open: true, status: TRANSFERRING },
  ALL: {},
};

export function listQueuedShipments(
  services: Services,
  { queue, search, ...query }: Search & { queue: keyof typeof SHIPMENT_QUEUES },
): Promise<Page<QueuedShipment>> {
  const where: Prisma.ShipmentWhereInput = { ...SHIPMENT_QUEUES[queue] };
  if (search !== '') where.OR = [{ id: typedId(search, 'S') ?? 0 }, { trackingNumber: search }];
  return pageShipments(
    services,
    query,
    { where, order: queue === 'ALL' ? 'desc' : 'asc' },
    async (shipment) => {
      const lots = await readLots(
        services.database.prisma,
        shipment.items.map((item) => item.lotId),
      );
      return {
        ...(await presentShipment(services, shipment)),
        memberId: shipment.memberId,
        picker: shipment.picker,
        bins: Object.fromEntries(Array.from(lots, ([id, lot]) => [id, lot.bin])),
        debt: shipment.open ? await readDebt(services, shipment.memberId) : null,
        heldBy: shipment.open ? await readRestriction(services, shipment.memberId, 'takeDelivery') : null,
      };
    },
  );
}

export interface ListedLot extends LotFacts {
  provider: string;
  /** The consignor. */
  memberId: number;
  bin: string;
  accepted: string;
  held: string;
  shipped: string;
  writtenOff: string;
}

export async function listLots(
  services: Services,
  { status, search, ...query }: Search & { status?: LotStatus },
): Promise<Page<ListedLot>> {
  const { lot: lots } = services.database.prisma;
  const where: Prisma.LotWhereInput = { status };
  if (search !== '') {
    const unit = search.toUpperCase().replace(/[^A-Z0-9.]+/g, '-');
    where.OR = [
      { id: typedId(search, '#') ?? 0 },
      { dateCode: search },
      { makerLotCode: search },
      { bin: search },
    ];
    if (unit !== '-') where.OR.push({ unit: { contains: unit } });
  }
  const page = await readPage(
    query,
    {
      rows: (window) => lots.findMany({ where, orderBy: { id: 'desc' }, ...window }),
      count: (cap) => lots.count({ where, ...cap }),
    },
    lotFromRow,
  );
  const providerOf = await readProviders(services, page.content);
  const content = page.content.map((lot) => ({
    ...presentLot(services, lot),
    provider: providerOf(lot),
    memberId: lot.consignorId,
    bin: lot.bin,
    accepted: String(lot.accepted),
    held: String(lot.accepted - lot.shipped - lot.writtenOff),
    shipped: String(lot.shipped),
    writtenOff: String(lot.writtenOff),
  }));
  return { ...page, content };
}
