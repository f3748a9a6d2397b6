import {
  DAY_MS,
  shipmentNumber,
  type Holding,
  type LotTrace,
  type WithdrawalStatus,
} from '@partbook/contracts';
import type { Holding as HoldingRow, ShipmentItem } from '@partbook/prisma/sqlite';
import { oldestFirst } from '../../../core/inventory/holdings';
import type { LotRecord } from '../../../core/inventory/records';
import { lotFromRow } from '../../../mappers/warehouse';
import { AppError } from '../../../platform/app-error';
import type { Queries } from '../../../platform/database/database';
import { collect, findByKeys, scanInChunks } from '../../../platform/database/scan';
import { mapInSlices, sortInSlices } from '../../../platform/time-slices';
import type { Services } from '../../services';
import { readImage } from '../../site/uploads/uploads';
import { readProviders } from './providers';
import { formatCurrency } from './format-currency';

export async function readLots(queries: Queries, ids: (bigint | number)[]): Promise<Map<number, LotRecord>> {
  const lots = await findByKeys(ids.map(Number), async (some) =>
    (await queries.lot.findMany({ where: { id: { in: some } } })).map(lotFromRow),
  );
  return new Map(lots.map((lot) => [lot.id, lot]));
}

/** Without the provider, which only `readProviders` may tell. */
export type LotFacts = Omit<Holding, 'quantity' | 'reserved' | 'offered' | 'bound' | 'provider'>;

export function presentLot(services: Services, lot: LotRecord): LotFacts {
  const { unit, dateCode, status, reason, makerLotCode, packaging, receivedTime } = lot;
  return {
    lotId: String(lot.id),
    unit,
    dateCode,
    status,
    reason,
    makerLotCode,
    packaging,
    photos: lot.photos === '' ? [] : lot.photos.split(','),
    storageFeePerDay: formatCurrency(services, lot.storageFeePerDay),
    billedFrom: new Date((lot.receivedDay + lot.freeDays) * DAY_MS).toISOString().slice(0, 10),
    receivedTime,
  };
}

export interface HeldLot {
  lot: LotRecord;
  share: HoldingRow;
}

export async function readHeldLots(
  queries: Queries,
  memberId: number,
  wanted: { equals?: string; in?: string[] } = {},
): Promise<HeldLot[]> {
  const chunks = scanInChunks<HoldingRow>((take, last) =>
    queries.holding.findMany({
      where: {
        open: true,
        memberId,
        unit: { ...wanted, gte: last?.unit },
        NOT: last && { unit: last.unit, lotId: { lte: last.lotId } },
      },
      orderBy: [{ unit: 'asc' }, { lotId: 'asc' }],
      take,
    }),
  );
  const held: HeldLot[] = [];
  for await (const shares of chunks) {
    const lots = await readLots(
      queries,
      shares.map(({ lotId }) => lotId),
    );
    for (const share of shares) {
      const lot = lots.get(Number(share.lotId));
      if (lot) held.push({ lot, share });
    }
  }
  return held;
}

export async function readHoldings(
  services: Services,
  memberId: number,
  { unit, units }: { unit?: string; units?: string[] },
): Promise<Holding[]> {
  const wanted = { equals: unit && services.views.asset(unit).unit, in: units };
  const held = await readHeldLots(services.database.prisma, memberId, wanted);
  const sorted = await sortInSlices(held, (left, right) => oldestFirst(left.lot, right.lot));
  const providerOf = await readProviders(
    services,
    held.map(({ lot }) => lot),
  );
  return mapInSlices(sorted, ({ lot, share: { quantity, reserved, offered, bound } }) => ({
    ...presentLot(services, lot),
    provider: providerOf(lot),
    quantity,
    reserved,
    offered,
    bound,
  }));
}

export async function readLotPhoto(
  services: Services,
  memberId: number,
  lotId: number,
  id: string,
): Promise<File> {
  const { holding, lot } = services.database.prisma;
  const share = await holding.findUnique({ where: { lotId_memberId: { lotId, memberId } } });
  const pictured = share && (await lot.findFirst({ where: { id: lotId, photos: { contains: id } } }));
  if (!pictured) throw new AppError('NOT_FOUND');
  return readImage(services, id, { memberId: null });
}

export function traceLot({ database }: Services, lotId: number): Promise<LotTrace> {
  return database.longSnapshot(async (queries) => {
    const lot = (await readLots(queries, [lotId])).get(lotId);
    if (!lot) throw new AppError('NOT_FOUND');
    const shares = await collect(
      scanInChunks<HoldingRow>((take, last) =>
        queries.holding.findMany({
          where: { lotId, memberId: { gt: last?.memberId } },
          orderBy: { memberId: 'asc' },
          take,
        }),
      ),
    ).then((rows) => rows.filter((share) => share.open));
    const items = await collect(
      scanInChunks<ShipmentItem>((take, last) =>
        queries.shipmentItem.findMany({
          where: { lotId, shipmentId: { gt: last?.shipmentId } },
          orderBy: { shipmentId: 'asc' },
          take,
        }),
      ),
    );
    const packed = new Map(items.map((item) => [item.shipmentId, item.quantity]));
    const shipments = await findByKeys([...packed.keys()], (ids) =>
      queries.shipment.findMany({ where: { id: { in: ids } } }),
    );
    const members = await findByKeys(
      [...shares, ...shipments].map((row) => row.memberId),
      (ids) => queries.member.findMany({ where: { id: { in: ids } }, select: { id: true, username: true } }),
    );
    const usernames = new Map(members.map(({ id, username }) => [id, username]));
    const whose = (memberId: number): { memberId: string; username: string } => ({
      memberId: String(memberId),
      username: usernames.get(memberId) ?? '',
    });

    return {
      lotId: String(lotId),
      status: lot.status,
      holders: shares.map(({ memberId, quantity }) => ({ ...whose(memberId), quantity })),
      shipments: shipments
        .sort((left, right) => Number(right.id - left.id))
        .map(({ id, memberId, status, carrier, trackingNumber }) => ({
          ...whose(memberId),
          id: String(id),
          number: shipmentNumber(String(id)),
          status: status as WithdrawalStatus,
          quantity: packed.get(id) ?? '0',
          carrier,
          trackingNumber,
        })),
    };
  });
}
