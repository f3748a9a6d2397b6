import type { LotStatus, Page, PageQuery } from '@partbook/contracts';
import type { Prisma } from '@partbook/prisma/sqlite';
import { lotFromRow } from '../../../mappers/warehouse';
import { readPage } from '../../../platform/database/paging';
import { containing } from '../../../platform/database/text-search';
import type { Services } from '../../services';
import { presentLot, type LotFacts } from './holdings';
import { readProviders } from './providers';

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
    const text = containing(services.database, search);
    const unit = search.toUpperCase().replace(/[^A-Z0-9.]+/g, '-');
    where.OR = [
      { id: typedId(search, '[#L]') ?? 0 },
      { dateCode: text },
      { makerLotCode: text },
      { bin: text },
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
