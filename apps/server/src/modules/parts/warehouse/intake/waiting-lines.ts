import type { LineStatus, StepScope } from '@partbook/contracts';
import type { Prisma } from '@partbook/prisma/sqlite';
import type { LineRecord } from '../../../../core/inventory/records';
import { lineFromRow } from '../../../../mappers/warehouse';
import { collect, mapChunks, scanById } from '../../../../platform/database/scan';
import { mapInSlices } from '../../../../platform/time-slices';
import type { Services } from '../../../services';
import { requireConsignment } from '../consignments';
import { countedPieces, readFindings, UNCHECKED, type StoredFinding } from './findings';

export interface FoundLine extends StoredFinding {
  line: LineRecord;
}

export async function readFoundLines(
  services: Services,
  where: Prisma.ConsignmentLineWhereInput,
): Promise<FoundLine[]> {
  const { consignmentLine } = services.database.prisma;
  const chunks = scanById((chunk) =>
    consignmentLine.findMany({ ...chunk, where: { AND: [where, chunk.where] } }),
  );
  const lines = await collect(mapChunks(chunks, lineFromRow));
  const findings = await readFindings(services, lines);
  return mapInSlices(lines, (line) => ({ line, ...(findings.get(line.id) ?? UNCHECKED) }));
}

export interface Selection {
  id: string;
  scope: StepScope;
}

/** The lines that a whole step takes. Those whose goods have not come are not counted. */
export async function readWaitingLines(
  services: Services,
  { id, scope }: Selection,
  status: LineStatus,
): Promise<FoundLine[]> {
  const consignment = await requireConsignment(services, Number(id));
  const found = await readFoundLines(services, { consignmentId: consignment.id, status });
  return found.filter(
    ({ line, finding, revision }) =>
      (scope === 'ALL' || revision > 0) && (status !== 'ANNOUNCED' || countedPieces(line, finding) > 0n),
  );
}

/** The pieces that their next step takes in. */
export function piecesOf(waiting: FoundLine[]): string {
  const pieces = waiting.map(({ line, finding }) =>
    line.status === 'RECEIVED' ? BigInt(finding.accepted ?? line.counted) : countedPieces(line, finding),
  );
  return String(pieces.reduce((sum, some) => sum + some, 0n));
}
