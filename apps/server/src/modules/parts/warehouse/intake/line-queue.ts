import {
  consignmentNumber,
  type ConsignmentLine,
  type Finding,
  type Grade,
  type Page,
  type SearchQuery,
} from '@partbook/contracts';
import type { Prisma } from '@partbook/prisma/sqlite';
import type { LineRecord } from '../../../../core/inventory/records';
import { invariant } from '../../../../core/outcome';
import { lineFromRow } from '../../../../mappers/warehouse';
import { readPage } from '../../../../platform/database/paging';
import { containing } from '../../../../platform/database/text-search';
import type { Services } from '../../../services';
import { lookUp } from '../../catalogue/look-up';
import type { CataloguePart } from '../../catalogue/part-index';
import { presentLine } from '../consignments';
import { typedId } from '../queues';
import { differs, readFindings, UNCHECKED, type StoredFinding } from './findings';
import { readFoundLines } from './waiting-lines';

export interface QueuedLine extends ConsignmentLine {
  memberId: number;
  consignmentId: string;
  number: string;
  remark: string | null;
  /** The step of each grade's market, where it has one. */
  steps: Partial<Record<Grade, string>>;
  packSize: number | null;
  finding: Finding;
  /** The finding's. 0 until somebody scans the line or notes anything. */
  revision: number;
  differs: boolean;
}

/** With `stored`, it shows that finding, whatever a colleague has made of it since. */
export async function presentQueuedLine(
  services: Services,
  line: LineRecord,
  stored?: StoredFinding,
): Promise<QueuedLine> {
  const [presented] = await presentQueuedLines(services, [line], stored && new Map([[line.id, stored]]));
  invariant(presented, 'a line is presented');
  return presented;
}

async function presentQueuedLines(
  services: Services,
  lines: LineRecord[],
  known?: Map<number, StoredFinding>,
): Promise<QueuedLine[]> {
  const parts = await lookUp(
    services.catalogue,
    lines.map(({ partId }) => ({ partId })),
  );
  const findings = known ?? (await readFindings(services, lines));
  const heads = await services.database.prisma.consignment.findMany({
    where: { id: { in: lines.map((line) => line.consignmentId) } },
  });
  const remarks = new Map(heads.map(({ id, remark }) => [Number(id), remark]));
  return lines.map((line) => {
    const stored = findings.get(line.id) ?? UNCHECKED;
    return {
      ...presentLine(line),
      ...packingOf(services, line.partId === null ? undefined : parts.part(line.partId)),
      ...stored,
      differs: differs(line, stored.finding),
      memberId: line.memberId,
      consignmentId: String(line.consignmentId),
      number: consignmentNumber(line.consignmentId),
      remark: remarks.get(line.consignmentId) ?? null,
    };
  });
}

function packingOf({ views }: Services, part?: CataloguePart): Pick<QueuedLine, 'steps' | 'packSize'> {
  const steps: QueuedLine['steps'] = {};
  for (const { grade, symbol } of part?.listings ?? [])
    steps[grade] = views.findMarket(symbol)?.rules.amountStep.toString();
  return { steps, packSize: part?.packSize ?? null };
}

function matching({ database }: Services, search: string): Prisma.ConsignmentLineWhereInput[] {
  const text = containing(database, search);
  return [{ mpn: text }, { manufacturer: text }, { dateCode: text }];
}

async function pageLines(
  services: Services,
  query: SearchQuery,
  where: Prisma.ConsignmentLineWhereInput,
  order: 'asc' | 'desc',
): Promise<Page<QueuedLine>> {
  const { consignmentLine } = services.database.prisma;
  const page = await readPage(
    query,
    {
      rows: (window) => consignmentLine.findMany({ where, orderBy: { id: order }, ...window }),
      count: (cap) => consignmentLine.count({ where, ...cap }),
    },
    lineFromRow,
  );
  return { ...page, content: await presentQueuedLines(services, page.content) };
}

/** The lines of every consignment that wait for one step. */
export function listLines(
  services: Services,
  { queue, ...query }: SearchQuery & { queue: 'PROPOSED' | 'ANNOUNCED' | 'RECEIVED' | 'CLOSED' },
): Promise<Page<QueuedLine>> {
  const { search } = query;
  const where: Prisma.ConsignmentLineWhereInput =
    queue === 'CLOSED' ? { open: false } : { open: true, status: queue };
  if (search !== '') where.OR = [{ consignmentId: typedId(search, 'C') ?? 0 }, ...matching(services, search)];
  return pageLines(services, query, where, queue === 'CLOSED' ? 'desc' : 'asc');
}

export async function listLinesOf(
  services: Services,
  { id, view, ...query }: SearchQuery & { id: number; view: 'ALL' | 'OPEN' | 'UNCHECKED' | 'DIFFERING' },
): Promise<Page<QueuedLine>> {
  const { search, pageNo, pageSize } = query;
  const where: Prisma.ConsignmentLineWhereInput = { consignmentId: id };
  if (view === 'OPEN' || view === 'UNCHECKED') where.open = true;
  if (search !== '') where.OR = matching(services, search);
  if (view === 'ALL' || view === 'OPEN') return pageLines(services, query, where, 'asc');

  const chosen = (await readFoundLines(services, where)).filter(({ line, finding, revision }) =>
    view === 'UNCHECKED' ? revision === 0 : differs(line, finding),
  );
  const shown = chosen.slice((pageNo - 1) * pageSize, pageNo * pageSize).map(({ line }) => line);
  return {
    content: await presentQueuedLines(services, shown),
    totalElements: chosen.length,
    pageNo,
    pageSize,
  };
}
