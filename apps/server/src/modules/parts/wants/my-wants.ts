import type { Page, Want, WantQuery } from '@partbook/contracts';
import type { Prisma, Want as WantRow } from '@partbook/prisma/sqlite';
import { AppError } from '../../../platform/app-error';
import { readPage } from '../../../platform/database/paging';
import { rowId } from '../../../platform/database/row-id';
import { collect, scanByKey } from '../../../platform/database/scan';
import { mapInSlices } from '../../../platform/time-slices';
import type { Services } from '../../services';
import { findMatches, presentMatch, type Match } from './matches';
import { nameOfWant } from './naming';
import { isOpenAt, withConditions } from './open-wants';

function statusOf({ status, endTime }: WantRow, now: number): Want['status'] {
  if (status === 'OPEN' && endTime <= now) return 'EXPIRED';
  return status === 'REPLACED' ? 'WITHDRAWN' : status;
}

function presentWant(row: WantRow, now: number, match?: Match): Want {
  return {
    id: String(row.id),
    mpn: row.mpn,
    manufacturer: row.manufacturer || null,
    byValue: row.parameters !== null,
    quantity: String(row.quantity),
    remaining: String(row.remaining),
    minDateCode: row.minDateCode,
    targetPrice: row.targetPrice,
    status: statusOf(row, now),
    time: Number(row.time),
    expiresTime: Number(row.endTime),
    offer: match ? presentMatch(match) : null,
  };
}

export async function readWant(services: Services, where: Prisma.WantWhereInput): Promise<Want> {
  const row = await services.database.prisma.want.findFirst({ where });
  if (!row) throw new AppError('NOT_FOUND', { message: { key: 'unknownWant' } });
  const now = services.clock.now();
  const [match] = statusOf(row, now) === 'OPEN' ? await findMatches(services, [withConditions(row)]) : [];
  return presentWant(row, now, match);
}

export function listWants(services: Services, memberId: number, query: WantQuery): Promise<Page<Want>> {
  const { quoteId, mpn } = query;
  const own = { memberId, quoteId, partKey: mpn && nameOfWant({ mpn }).partKey };
  return query.ended ? listEnded(services, own, query) : listOpen(services, own, query);
}

/** Those that are on offer come first, so all are read. The member's limit bounds them. */
async function listOpen(
  services: Services,
  own: Prisma.WantWhereInput,
  { pageNo, pageSize }: WantQuery,
): Promise<Page<Want>> {
  const now = services.clock.now();
  const oldestFirst = await collect(
    scanByKey<'id', number, WantRow>('id', 0, ({ where, ...chunk }) =>
      services.database.prisma.want.findMany({ where: { ...where, ...own, ...isOpenAt(now) }, ...chunk }),
    ),
  );
  const wants = await mapInSlices(oldestFirst.toReversed(), withConditions);
  const matches = new Map((await findMatches(services, wants)).map((match) => [match.want, match]));
  const content = [...matches.keys(), ...wants.filter((want) => !matches.has(want))]
    .slice((pageNo - 1) * pageSize, pageNo * pageSize)
    .map((want) => presentWant(want, now, matches.get(want)));
  return { content, totalElements: wants.length, pageNo, pageSize };
}

function listEnded(
  { database, clock }: Services,
  own: Prisma.WantWhereInput,
  query: WantQuery,
): Promise<Page<Want>> {
  const { want } = database.prisma;
  const now = clock.now();
  const where = { ...own, status: { not: 'REPLACED' }, NOT: isOpenAt(now) } as const;
  return readPage(
    query,
    {
      rows: (window) => want.findMany({ where, orderBy: [{ endTime: 'desc' }, { id: 'desc' }], ...window }),
      count: (cap) => want.count({ where, ...cap }),
    },
    (row) => presentWant(row, now),
  );
}

export async function withdrawWant(services: Services, memberId: number, id: string): Promise<Want> {
  const own = { memberId, id: rowId(id) };
  await withdrawWants(services, own);
  return readWant(services, own);
}

export async function withdrawWants(
  { database, clock }: Services,
  own: Prisma.WantWhereInput & { memberId: number },
): Promise<number> {
  const now = clock.now();
  const { count } = await database.prisma.want.updateMany({
    where: { ...own, ...isOpenAt(now) },
    data: { status: 'WITHDRAWN', endTime: now },
  });
  return count;
}
