import { WITHDRAWAL_STATUS, type Page, type SearchQuery, type Shipment } from '@partbook/contracts';
import type { Prisma } from '@partbook/prisma/sqlite';
import type { Restriction } from '../../../../core/accounts/restrictions';
import type { ShipmentRecord } from '../../../../core/inventory/records';
import type { DebtValues } from '../../../../core/ledger/debt';
import { containing } from '../../../../platform/database/text-search';
import { sortInSlices } from '../../../../platform/time-slices';
import { readDebt, readRestriction } from '../../../accounts/members/restrictions';
import type { Services } from '../../../services';
import { readLots } from '../holdings';
import { typedId } from '../queues';
import { pageShipments, presentShipment } from '../shipments';

const { REVIEWING, TRANSFERRING } = WITHDRAWAL_STATUS;

/** Its items are in the order of their bins. */
export interface QueuedShipment extends Shipment {
  memberId: number;
  picker: string | null;
  /** By lot. */
  bins: Record<string, string>;
  /** The lots that have been scanned. */
  pickedLots: string[];
  heldBy: Restriction | null;
  debt: DebtValues | null;
}

const SHIPMENT_QUEUES = {
  REVIEW: { open: true, status: REVIEWING },
  SEND: { open: true, status: TRANSFERRING },
  ALL: {},
};

const natural = new Intl.Collator('zh', { numeric: true, sensitivity: 'base' });

/** A-2 comes before A-10, and lots with no bin come last. */
function compareBins(left: string = '', right: string = ''): number {
  return Number(left === '') - Number(right === '') || natural.compare(left, right);
}

export async function readPickedLots({ database }: Services, shipmentId: number): Promise<string[]> {
  const rows = await database.prisma.pickedLot.findMany({ where: { shipmentId }, select: { lotId: true } });
  return rows.map(({ lotId }) => String(lotId));
}

export async function presentQueuedShipment(
  services: Services,
  shipment: ShipmentRecord,
): Promise<QueuedShipment> {
  const { id, memberId, picker, open } = shipment;
  const lots = await readLots(
    services.database.prisma,
    shipment.items.map((item) => item.lotId),
  );
  const bins = Object.fromEntries(Array.from(lots, ([lotId, lot]) => [lotId, lot.bin]));
  const presented = await presentShipment(services, shipment);
  return {
    ...presented,
    items: await sortInSlices(presented.items, (left, right) =>
      compareBins(bins[left.lotId], bins[right.lotId]),
    ),
    memberId,
    picker,
    bins,
    pickedLots: await readPickedLots(services, id),
    debt: open ? await readDebt(services, memberId) : null,
    heldBy: open ? await readRestriction(services, memberId, 'takeDelivery') : null,
  };
}

export function listQueuedShipments(
  services: Services,
  { queue, search, ...query }: SearchQuery & { queue: keyof typeof SHIPMENT_QUEUES },
): Promise<Page<QueuedShipment>> {
  const where: Prisma.ShipmentWhereInput = { ...SHIPMENT_QUEUES[queue] };
  if (search !== '')
    where.OR = [{ id: typedId(search, 'S') ?? 0 }, { trackingNumber: containing(services.database, search) }];
  return pageShipments(services, query, { where, order: queue === 'ALL' ? 'desc' : 'asc' }, (shipment) =>
    presentQueuedShipment(services, shipment),
  );
}
