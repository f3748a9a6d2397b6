import {
  canonicalDecimal,
  consignmentNumber,
  type Consignment,
  type ConsignmentLine,
  type ConsignmentSummary,
  type NewConsignment,
  type Page,
  type PageQuery,
} from '@partbook/contracts';
import type { Consignment as ConsignmentRow } from '@partbook/prisma/sqlite';
import type { LineRecord } from '../../../core/inventory/records';
import { lineFromRow } from '../../../mappers/warehouse';
import { AppError } from '../../../platform/app-error';
import { readPage, type PageSource } from '../../../platform/database/paging';
import { collect, mapChunks, scanById } from '../../../platform/database/scan';
import { StreamedList, type Streamable } from '../../../platform/http/large-replies';
import { mapInSlices } from '../../../platform/time-slices';
import type { Services } from '../../services';
import { findPart } from '../catalogue/edit-parts';
import { lookUp } from '../catalogue/look-up';
import { sendBulkCommands } from '../part-lists/bulk-work';

export function presentLine(line: LineRecord): ConsignmentLine {
  const { mpn, manufacturer, grade, dateCode, status, unit, counted, accepted, lotId, reason } = line;
  return {
    id: String(line.id),
    mpn,
    manufacturer,
    grade,
    dateCode,
    status,
    unit,
    announced: String(line.announced),
    counted: String(counted),
    accepted: String(accepted),
    returned: String(status === 'INSPECTED' ? counted - accepted : 0n),
    lotId: lotId === null ? null : String(lotId),
    reason,
    price: line.price && canonicalDecimal(line.price),
    offerRefusal: line.offerRefusal === null ? null : JSON.parse(line.offerRefusal),
    packaging: line.packaging,
    package: line.package,
  };
}

function presentHead({ id, remark, time }: ConsignmentRow): Omit<Consignment, 'lines'> {
  return { id: String(id), number: consignmentNumber(String(id)), remark, time: Number(time) };
}

function scanLines(
  { database }: Services,
  consignmentId: bigint | number,
): AsyncGenerator<ConsignmentLine[]> {
  const { consignmentLine } = database.prisma;
  const chunks = scanById((chunk) =>
    consignmentLine.findMany({ ...chunk, where: { ...chunk.where, consignmentId } }),
  );
  return mapChunks(chunks, (row) => presentLine(lineFromRow(row)));
}

async function withLines(services: Services, row: ConsignmentRow): Promise<Consignment> {
  return { ...presentHead(row), lines: await collect(scanLines(services, row.id)) };
}

/** With a member, anybody else's is not found. */
export async function requireConsignment(
  { database }: Services,
  id: number,
  memberId?: number,
): Promise<ConsignmentRow> {
  const row = await database.prisma.consignment.findFirst({ where: { id, memberId } });
  if (!row) throw new AppError('NOT_FOUND');
  return row;
}

export async function readConsignment(
  services: Services,
  id: number,
  memberId?: number,
): Promise<Consignment> {
  return withLines(services, await requireConsignment(services, id, memberId));
}

function consignmentsOf({ database }: Services, memberId: number): PageSource<ConsignmentRow> {
  const { consignment } = database.prisma;
  const where = { memberId };
  return {
    rows: (window) => consignment.findMany({ where, orderBy: { id: 'desc' }, ...window }),
    count: (cap) => consignment.count({ where, ...cap }),
  };
}

/** A page can hold 100,000 lines, so they are read as they are sent. */
export function listConsignments(
  services: Services,
  memberId: number,
  query: PageQuery,
): Promise<Page<Streamable<Consignment>>> {
  return readPage(query, consignmentsOf(services, memberId), (row) => ({
    ...presentHead(row),
    lines: new StreamedList(scanLines(services, row.id)),
  }));
}

export async function listConsignmentSummaries(
  services: Services,
  memberId: number,
  query: PageQuery,
): Promise<Page<ConsignmentSummary>> {
  const page = await readPage(query, consignmentsOf(services, memberId), (row) => row);
  return { ...page, content: await summarise(services, page.content) };
}

export async function summarise(
  { database }: Services,
  rows: ConsignmentRow[],
): Promise<ConsignmentSummary[]> {
  const groups = await database.prisma.consignmentLine.groupBy({
    by: ['consignmentId', 'status'],
    where: { consignmentId: { in: rows.map(({ id }) => id) } },
    _count: true,
  });
  return rows.map((row) => {
    const own = groups.filter(({ consignmentId }) => consignmentId === row.id);
    return {
      ...presentHead(row),
      lineCounts: Object.fromEntries(own.map((group) => [group.status, group._count])),
    };
  });
}

export async function listConsignmentLines(
  services: Services,
  memberId: number,
  { id, ...query }: PageQuery & { id: string },
): Promise<Page<ConsignmentLine>> {
  const { consignmentLine } = services.database.prisma;
  const where = { consignmentId: (await requireConsignment(services, Number(id), memberId)).id };
  return readPage(
    query,
    {
      rows: (window) => consignmentLine.findMany({ where, orderBy: { id: 'asc' }, ...window }),
      count: (cap) => consignmentLine.count({ where, ...cap }),
    },
    (row) => presentLine(lineFromRow(row)),
  );
}

export async function consign(
  services: Services,
  memberId: number,
  request: NewConsignment,
): Promise<Consignment> {
  const parts = await lookUp(services.catalogue, request.lines);
  const remark = request.remark || null;
  const lines = await mapInSlices(request.lines, (line) => {
    const part = findPart(parts, line.manufacturer, line.mpn);
    return part
      ? { ...line, partId: part.id, mpn: part.mpn, manufacturer: part.maker.name }
      : { ...line, partId: null };
  });
  const once = await sendBulkCommands(() =>
    services.commands.sendOnce(
      'announceConsignment',
      { memberId, remark, lines },
      { scope: `consignment:${memberId}`, id: request.requestId, contents: [request.lines, remark] },
    ),
  );
  return readConsignment(services, once.repeated ? Number(once.subjectId) : once.value);
}

export async function cancelConsignment(
  services: Services,
  memberId: number,
  id: number,
): Promise<Consignment> {
  const row = await requireConsignment(services, id, memberId);
  await sendBulkCommands(() => services.commands.send('cancelConsignment', { id, memberId }));
  return withLines(services, row);
}
