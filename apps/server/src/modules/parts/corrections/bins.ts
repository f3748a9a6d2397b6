import type { LotStatus, Page, PageQuery, SearchQuery } from '@partbook/contracts';
import { piecesIn } from '../../../core/inventory/corrections';
import type { StockTakeRecord } from '../../../core/inventory/correction-records';
import { lotFromRow } from '../../../mappers/warehouse';
import { readPage } from '../../../platform/database/paging';
import { scanById } from '../../../platform/database/scan';
import { containing } from '../../../platform/database/text-search';
import { Tally } from '../../shared/tally';
import type { Services } from '../../services';

const BINS_A_PAGE = 60;

export interface Bins {
  /** In the order of their names. */
  bins: { bin: string; lots: number }[];
  hasMore: boolean;
}

export async function listBins(
  { database }: Services,
  { search }: Pick<SearchQuery, 'search'>,
): Promise<Bins> {
  const groups = await database.prisma.lot.groupBy({
    by: ['bin'],
    where: { open: true, bin: search === '' ? undefined : containing(database, search) },
    _count: true,
    orderBy: { bin: 'asc' },
    take: BINS_A_PAGE + 1,
  });
  const bins = groups.slice(0, BINS_A_PAGE).map(({ bin, _count: lots }) => ({ bin, lots }));
  return { bins, hasMore: groups.length > BINS_A_PAGE };
}

export interface ShelvedLot {
  lotId: string;
  unit: string;
  dateCode: string;
  makerLotCode: string;
  status: LotStatus;
  expected: string;
  /** The part of `expected` that may be on a packing table, since its picking has begun. */
  beingPicked: string;
}

/** A bin's lots, in the order of their ids. */
export async function readBin(services: Services, bin: string): Promise<ShelvedLot[]> {
  const picked = await readPicked(services);
  const lots: ShelvedLot[] = [];
  const chunks = scanById((chunk) =>
    services.database.prisma.lot.findMany({ ...chunk, where: { ...chunk.where, open: true, bin } }),
  );
  for await (const rows of chunks) {
    for (const lot of rows.map(lotFromRow)) {
      const { unit, dateCode, makerLotCode, status } = lot;
      const lotId = String(lot.id);
      const figures = { expected: String(piecesIn(lot)), beingPicked: String(picked.get(lotId)) };
      lots.push({ lotId, unit, dateCode, makerLotCode, status, ...figures });
    }
  }
  return lots;
}

/** By lot. */
async function readPicked({ database: { prisma } }: Services): Promise<Tally> {
  const picked = new Tally();
  const where = { open: true, picker: { not: null } };
  const shipments = await prisma.shipment.findMany({ where, select: { id: true } });
  for (const { id: shipmentId } of shipments) {
    for (const { lotId, quantity } of await prisma.shipmentItem.findMany({ where: { shipmentId } }))
      picked.add(String(lotId), BigInt(quantity));
  }
  return picked;
}

export function listStockTakes({ database }: Services, query: PageQuery): Promise<Page<StockTakeRecord>> {
  const { stockTake } = database.prisma;
  return readPage(
    query,
    {
      rows: (window) => stockTake.findMany({ orderBy: { id: 'desc' }, ...window }),
      count: (cap) => stockTake.count(cap),
    },
    (row) => ({ ...row, id: Number(row.id), time: Number(row.time) }),
  );
}
