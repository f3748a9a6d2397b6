import type { Correction, Page, SearchQuery } from '@partbook/contracts';
import type { Prisma } from '@partbook/prisma/sqlite';
import { correctionFromRow, readFamily, readShares } from '../../../mappers/corrections';
import { readPage } from '../../../platform/database/paging';
import { containing } from '../../../platform/database/text-search';
import { Tally } from '../../shared/tally';
import type { Services } from '../../services';
import { typedId } from '../warehouse/queues';
import { correctionPresenter } from './present';

export interface ListedCorrection extends Correction {
  /** The line's count, or the lot's pieces in the warehouse. */
  before: string;
  after: string;
  lost: string;
  regraded: string;
  /** The members whose losses are neither given back nor compensated. */
  openLosses: number;
  operator: string | null;
}

interface CorrectionSearch extends SearchQuery {
  /** Its whole family's, so that a trace follows regraded pieces. */
  lotId?: number;
  stockTakeId?: number;
}

export async function listCorrections(
  services: Services,
  { search, lotId, stockTakeId, ...query }: CorrectionSearch,
): Promise<Page<ListedCorrection>> {
  const { database } = services;
  const { prisma } = database;
  const where: Prisma.CorrectionWhereInput = { stockTakeId };
  if (lotId !== undefined) where.lotId = { in: await readFamily(prisma, lotId) };
  if (search !== '') {
    const typedLot = typedId(search, '[#L]') ?? 0;
    where.OR = [
      { id: typedId(search, 'R') ?? 0 },
      { lotId: typedLot },
      { newLotId: typedLot },
      { unit: containing(database, search.replace(/[\s/,#+_()]+/g, '-')) },
      { reason: containing(database, search) },
    ];
  }
  const page = await readPage(
    query,
    {
      rows: (window) => prisma.correction.findMany({ where, orderBy: { id: 'desc' }, ...window }),
      count: (cap) => prisma.correction.count({ where, ...cap }),
    },
    correctionFromRow,
  );

  const [lost, regraded, open] = [new Tally(), new Tally(), new Tally()];
  for (const share of await readShares(prisma, { correctionId: { in: page.content.map(({ id }) => id) } })) {
    const id = String(share.correctionId);
    lost.add(id, share.lost);
    regraded.add(id, share.regraded);
    if (share.open) open.add(id, 1n);
  }
  const present = await correctionPresenter(services, page.content);
  const content = page.content.map((record) => {
    const id = String(record.id);
    return {
      ...present(record),
      before: String(record.before),
      after: String(record.after),
      lost: String(lost.get(id)),
      regraded: String(regraded.get(id)),
      openLosses: Number(open.get(id)),
      operator: record.operator,
    };
  });
  return { ...page, content };
}
