import type { LineStatus, LotStatus, ShipmentFailure, WithdrawalStatus } from '@partbook/contracts';
import type * as Row from '@partbook/prisma/sqlite';
import type {
  BoundLotRecord,
  HoldingRecord,
  LineRecord,
  LotRecord,
  OfferRecord,
  ShipmentItemRecord,
  ShipmentRecord,
  StorageRunRecord,
  TradeLotRecord,
} from '../core/inventory/records';
import type { Queries } from '../platform/database/database';
import { scanInChunks } from '../platform/database/scan';
import { chunksOf } from '../platform/time-slices';
import { storedPrice, storedUnits, unlessNull } from './values';

const SHIPMENTS_A_QUERY = 100;

export function lineFromRow(row: Row.ConsignmentLine): LineRecord {
  return {
    ...row,
    id: Number(row.id),
    consignmentId: Number(row.consignmentId),
    grade: row.grade as LineRecord['grade'],
    announced: storedUnits(row.announced),
    status: row.status as LineStatus,
    counted: storedUnits(row.counted),
    accepted: storedUnits(row.accepted),
    lotId: unlessNull(row.lotId, Number),
    receivedTime: unlessNull(row.receivedTime, Number),
  };
}

export function lotFromRow(row: Row.Lot): LotRecord {
  return {
    ...row,
    id: Number(row.id),
    originId: unlessNull(row.originId, Number),
    storageFeePerDay: storedUnits(row.storageFeePerDay),
    receivedTime: Number(row.receivedTime),
    accepted: storedUnits(row.accepted),
    shipped: storedUnits(row.shipped),
    writtenOff: storedUnits(row.writtenOff),
    status: row.status as LotStatus,
    quarantinedTime: unlessNull(row.quarantinedTime, Number),
  };
}

export function holdingFromRow(row: Row.Holding): HoldingRecord {
  return {
    ...row,
    lotId: Number(row.lotId),
    quantity: storedUnits(row.quantity),
    reserved: storedUnits(row.reserved),
    offered: storedUnits(row.offered),
    bound: storedUnits(row.bound),
  };
}

export function offerFromRow(row: Row.Offer): OfferRecord {
  return {
    ...row,
    orderId: Number(row.orderId),
    lotId: Number(row.lotId),
    price: storedPrice(row.price),
    quantity: storedUnits(row.quantity),
  };
}

export function boundLotFromRow(row: Row.BoundLot): BoundLotRecord {
  return {
    ...row,
    orderId: Number(row.orderId),
    lotId: Number(row.lotId),
    quantity: storedUnits(row.quantity),
  };
}

export function tradeLotFromRow(row: Row.TradeLot): TradeLotRecord {
  return {
    ...row,
    tradeId: Number(row.tradeId),
    lotId: Number(row.lotId),
    price: storedPrice(row.price),
    quantity: storedUnits(row.quantity),
  };
}

export function storageRunFromRow(row: Row.StorageRun): StorageRunRecord {
  return {
    ...row,
    id: Number(row.id),
    lotId: Number(row.lotId),
    pieces: storedUnits(row.pieces),
    rate: storedUnits(row.rate),
  };
}

export function shipmentItemFromRow(row: Row.ShipmentItem): ShipmentItemRecord {
  return {
    ...row,
    shipmentId: Number(row.shipmentId),
    lotId: Number(row.lotId),
    quantity: storedUnits(row.quantity),
  };
}

/** Reads the shipments' items too. */
export async function shipmentsFromRows(queries: Queries, rows: Row.Shipment[]): Promise<ShipmentRecord[]> {
  const items = new Map(rows.map((row): [bigint, ShipmentItemRecord[]] => [row.id, []]));
  for (const ids of chunksOf([...items.keys()], SHIPMENTS_A_QUERY)) {
    for await (const chunk of scanItems(queries, ids)) {
      for (const item of chunk) items.get(item.shipmentId)?.push(shipmentItemFromRow(item));
    }
  }
  return rows.map((row) => ({
    ...row,
    id: Number(row.id),
    fee: storedUnits(row.fee),
    pieces: storedUnits(row.pieces),
    items: items.get(row.id) ?? [],
    status: row.status as WithdrawalStatus,
    failure: row.failure as ShipmentFailure | null,
    time: Number(row.time),
    updatedTime: Number(row.updatedTime),
  }));
}

function scanItems({ shipmentItem }: Queries, ids: bigint[]): AsyncGenerator<Row.ShipmentItem[]> {
  return scanInChunks<Row.ShipmentItem>((take, last) =>
    shipmentItem.findMany({
      where: {
        shipmentId: { in: ids, gte: last?.shipmentId },
        NOT: last && { shipmentId: last.shipmentId, lotId: { lte: last.lotId } },
      },
      orderBy: [{ shipmentId: 'asc' }, { lotId: 'asc' }],
      take,
    }),
  );
}
