import { putBoundLots } from '../core/inventory/bound-lots';
import { putHolding } from '../core/inventory/holdings';
import { putOffers } from '../core/inventory/offers';
import type { BoundLotRecord, OfferRecord } from '../core/inventory/records';
import { emptyWarehouse, type WarehouseState } from '../core/inventory/warehouse-state';
import { findUnbilledMembers } from '../core/storage/calendar';
import {
  boundLotFromRow,
  holdingFromRow,
  lineFromRow,
  lotFromRow,
  offerFromRow,
  shipmentsFromRows,
} from '../mappers/warehouse';
import type { Queries } from '../platform/database/database';
import { lastIdOf } from '../platform/database/last-id';
import { scanById, scanByKey, type KeyChunk } from '../platform/database/scan';
import { chunksOf, forEachInSlices } from '../platform/time-slices';

const ASKS_A_QUERY = 500;

export async function loadWarehouse(queries: Queries): Promise<WarehouseState> {
  const warehouse = emptyWarehouse();
  for await (const rows of scanById((chunk) => queries.consignmentLine.findMany(onlyOpen(chunk)))) {
    for (const row of rows) warehouse.lines.set(Number(row.id), lineFromRow(row));
  }
  for await (const rows of scanById((chunk) => queries.lot.findMany(onlyOpen(chunk)))) {
    for (const row of rows) warehouse.lots.set(Number(row.id), lotFromRow(row));
    const holdings = await queries.holding.findMany({ where: { lotId: { in: rows.map(({ id }) => id) } } });
    for (const row of holdings) if (row.open) putHolding(warehouse, holdingFromRow(row));
  }
  for await (const rows of scanById((chunk) => queries.shipment.findMany(onlyOpen(chunk)))) {
    for (const shipment of await shipmentsFromRows(queries, rows))
      warehouse.shipments.set(shipment.id, shipment);
  }
  for await (const rows of scanByKey('memberId', 0, (chunk) => queries.storageAccount.findMany(chunk))) {
    for (const { memberId, billedThrough } of rows) warehouse.billedThrough.set(memberId, billedThrough);
  }
  const calendar = await queries.storageCalendar.findFirst();
  warehouse.calendar = calendar && { ...calendar, dayEnd: Number(calendar.dayEnd) };
  warehouse.unbilledMembers = findUnbilledMembers(warehouse);

  warehouse.lastIds = {
    consignment: await lastIdOf(queries.consignment),
    line: await lastIdOf(queries.consignmentLine),
    lot: await lastIdOf(queries.lot),
    shipment: await lastIdOf(queries.shipment),
    claim: await lastIdOf(queries.claim),
    correction: await lastIdOf(queries.correction),
    stockTake: await lastIdOf(queries.stockTake),
    storageRun: await lastIdOf(queries.storageRun),
  };
  return warehouse;
}

export async function loadOffers(
  queries: Queries,
  warehouse: WarehouseState,
  askIds: number[],
): Promise<void> {
  for (const ids of chunksOf(askIds, ASKS_A_QUERY)) {
    const byAsk = new Map(ids.map((id): [number, OfferRecord[]] => [id, []]));
    const rows = await queries.offer.findMany({ where: { orderId: { in: ids } } });
    for (const offer of rows.map(offerFromRow)) if (offer.open) byAsk.get(offer.orderId)?.push(offer);
    await forEachInSlices([...byAsk.values()], (offers) => putOffers(warehouse, offers));
  }
}

export async function loadBoundLots(
  queries: Queries,
  warehouse: WarehouseState,
  stopIds: number[],
): Promise<void> {
  for (const ids of chunksOf(stopIds, ASKS_A_QUERY)) {
    const byStop = new Map(ids.map((id): [number, BoundLotRecord[]] => [id, []]));
    const rows = await queries.boundLot.findMany({ where: { orderId: { in: ids }, open: true } });
    for (const lot of rows.map(boundLotFromRow)) byStop.get(lot.orderId)?.push(lot);
    await forEachInSlices([...byStop.values()], (lots) => putBoundLots(warehouse, lots));
  }
}

function onlyOpen(chunk: KeyChunk<'id', bigint>): KeyChunk<'id', bigint> & { where: { open: true } } {
  return { ...chunk, where: { ...chunk.where, open: true } };
}
