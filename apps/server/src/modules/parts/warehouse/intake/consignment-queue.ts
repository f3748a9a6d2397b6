import type { ConsignmentSummary, Page, SearchQuery } from '@partbook/contracts';
import type { Consignment as ConsignmentRow, Prisma } from '@partbook/prisma/sqlite';
import { invariant } from '../../../../core/outcome';
import { readPage } from '../../../../platform/database/paging';
import { containing } from '../../../../platform/database/text-search';
import { memberRow } from '../../../accounts/members/members';
import type { Services } from '../../../services';
import { requireConsignment, summarise } from '../consignments';
import { typedId } from '../queues';

/** Keeps the list of ids in a query bounded. A search reaches those beyond it. */
const MOST_LISTED = 500;

export interface QueuedConsignment extends ConsignmentSummary {
  memberId: number;
}

async function present(services: Services, rows: ConsignmentRow[]): Promise<QueuedConsignment[]> {
  const members = new Map(rows.map(({ id, memberId }) => [String(id), memberId]));
  const summaries = await summarise(services, rows);
  return summaries.map((summary) => ({ ...summary, memberId: members.get(summary.id) ?? 0 }));
}

/** Those with open lines, longest waiting first. A search looks at closed ones too, newest first. */
export async function listQueuedConsignments(
  services: Services,
  query: SearchQuery,
): Promise<Page<QueuedConsignment>> {
  const { database } = services;
  const { consignment, consignmentLine } = database.prisma;
  const { search } = query;
  const order = search === '' ? 'asc' : 'desc';
  const lines: Prisma.ConsignmentLineWhereInput =
    search === ''
      ? { open: true }
      : { OR: [{ consignmentId: typedId(search, 'C') ?? 0 }, { mpn: containing(database, search) }] };
  const groups = await consignmentLine.groupBy({
    by: ['consignmentId'],
    where: lines,
    orderBy: { consignmentId: order },
    take: MOST_LISTED,
  });
  const where = { id: { in: groups.map(({ consignmentId }) => consignmentId) } };
  const page = await readPage(
    query,
    {
      rows: (window) => consignment.findMany({ where, orderBy: { id: order }, ...window }),
      count: async () => groups.length,
    },
    (row) => row,
  );
  return { ...page, content: await present(services, page.content) };
}

export async function readQueuedConsignment(
  services: Services,
  id: number,
): Promise<QueuedConsignment & { username: string; checkedLines: number; lots: number }> {
  const { lineFinding, consignmentLine } = services.database.prisma;
  const [queued] = await present(services, [await requireConsignment(services, id)]);
  invariant(queued, 'a consignment has its summary');
  return {
    ...queued,
    username: (await memberRow(services, queued.memberId)).username,
    checkedLines: await lineFinding.count({ where: { consignmentId: id } }),
    lots: await consignmentLine.count({ where: { consignmentId: id, lotId: { not: null } } }),
  };
}
