import type { Holding, Shipment, StorageCharge, StorageRun as RunRow } from '@partbook/prisma/sqlite';
import type { ShipmentRecord, StorageRun } from '../../../core/inventory/records';
import { feeOf, holdingRun, shipmentRuns } from '../../../core/inventory/storage-runs';
import { holdingFromRow, shipmentsFromRows, storageRunFromRow } from '../../../mappers/warehouse';
import type { Queries } from '../../../platform/database/database';
import { scanInChunks } from '../../../platform/database/scan';
import { forEachInSlices } from '../../../platform/time-slices';
import { readLots } from '../warehouse/holdings';

/** What a member has been billed for some days in a row. */
export interface Charge {
  unit: string;
  /** Null for a charge from before there were runs. */
  run: Pick<StorageRun, 'lotId' | 'pieces' | 'rate'> | null;
  firstDay: number;
  lastDay: number;
  amount: bigint;
  /** Set if the pieces were in a shipment, whose days are billed together and later than the others. */
  shipment: Pick<ShipmentRecord, 'id' | 'billedThrough' | 'updatedTime'> | null;
}

/** All that a member has ever been billed for storage, paid or not. It needs a snapshot, as runs move between tables. */
export async function readCharges(queries: Queries, memberId: number): Promise<Charge[]> {
  const charges = [...(await endedRuns(queries, memberId)), ...(await runsOfHoldings(queries, memberId))];
  for (const shipment of await billedShipments(queries, memberId)) {
    if (shipment.open) charges.push(...(await runsOfOpenShipment(queries, shipment)));
    else await markRunsOf(shipment, charges);
  }
  return charges.concat(await chargesBeforeRuns(queries, memberId));
}

function chargeOf(run: StorageRun, shipment: Charge['shipment'] = null): Charge {
  const { unit, lotId, pieces, rate, firstDay, lastDay } = run;
  return { unit, run: { lotId, pieces, rate }, firstDay, lastDay, amount: feeOf(run), shipment };
}

async function endedRuns(queries: Queries, memberId: number): Promise<Charge[]> {
  const chunks = scanInChunks<RunRow>((take, last) =>
    queries.storageRun.findMany({ where: { memberId, id: { gt: last?.id } }, orderBy: { id: 'asc' }, take }),
  );
  const charges: Charge[] = [];
  for await (const rows of chunks) charges.push(...rows.map((row) => chargeOf(storageRunFromRow(row))));
  return charges;
}

/** Stock that lies still has no stored run. Its run goes from the holding's `sinceDay` to the last billed day. */
async function runsOfHoldings(queries: Queries, memberId: number): Promise<Charge[]> {
  const account = await queries.storageAccount.findUnique({ where: { memberId } });
  if (!account) return [];
  const { billedThrough } = account;
  const chunks = scanInChunks<Holding>((take, last) =>
    queries.holding.findMany({
      where: {
        open: true,
        memberId,
        sinceDay: { lte: billedThrough },
        unit: { gte: last?.unit },
        NOT: last && { unit: last.unit, lotId: { lte: last.lotId } },
      },
      orderBy: [{ unit: 'asc' }, { lotId: 'asc' }],
      take,
    }),
  );
  const charges: Charge[] = [];
  for await (const rows of chunks) {
    const lots = await readLots(
      queries,
      rows.map(({ lotId }) => lotId),
    );
    for (const holding of rows.map(holdingFromRow)) {
      const lot = lots.get(holding.lotId);
      const run = lot && holdingRun(holding, lot, holding.sinceDay, billedThrough);
      if (run) charges.push(chargeOf(run));
    }
  }
  return charges;
}

async function billedShipments(queries: Queries, memberId: number): Promise<ShipmentRecord[]> {
  const { shipment } = queries;
  const where = { memberId, billedThrough: { gt: 0, gte: shipment.fields.sinceDay } };
  const chunks = scanInChunks<Shipment>((take, last) =>
    shipment.findMany({ where: { ...where, id: { gt: last?.id } }, orderBy: { id: 'asc' }, take }),
  );
  const shipments: ShipmentRecord[] = [];
  for await (const rows of chunks) shipments.push(...(await shipmentsFromRows(queries, rows)));
  return shipments;
}

async function runsOfOpenShipment(queries: Queries, shipment: ShipmentRecord): Promise<Charge[]> {
  const lots = await readLots(
    queries,
    shipment.items.map(({ lotId }) => lotId),
  );
  const runs = shipmentRuns(shipment, lots, shipment.sinceDay, shipment.billedThrough);
  return runs.map((run) => chargeOf(run, shipment));
}

/** A closed shipment's runs are stored like any others. They are those with its lots, its pieces and its days. */
async function markRunsOf(shipment: ShipmentRecord, charges: Charge[]): Promise<void> {
  const unmatched = new Map(shipment.items.map(({ lotId, quantity }) => [lotId, quantity]));
  await forEachInSlices(charges, (charge) => {
    const { run, firstDay, lastDay } = charge;
    const hasItsDays = firstDay >= shipment.sinceDay && lastDay === shipment.billedThrough;
    if (!run || charge.shipment || !hasItsDays || unmatched.get(run.lotId) !== run.pieces) return;
    unmatched.delete(run.lotId);
    charge.shipment = shipment;
  });
}

async function chargesBeforeRuns(queries: Queries, memberId: number): Promise<Charge[]> {
  const chunks = scanInChunks<StorageCharge>((take, last) =>
    queries.storageCharge.findMany({
      where: { memberId, id: { gt: last?.id } },
      orderBy: { id: 'asc' },
      take,
    }),
  );
  const charges: Charge[] = [];
  for await (const rows of chunks) {
    for (const { unit, firstDay, lastDay, amount } of rows)
      charges.push({ unit, run: null, firstDay, lastDay, amount: BigInt(amount), shipment: null });
  }
  return charges;
}
