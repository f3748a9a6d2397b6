import { findingSchema, gradeSchema, type Finding } from '@partbook/contracts';
import type { LineFinding } from '@partbook/prisma/sqlite';
import type { LineRecord } from '../../../../core/inventory/records';
import { AppError, invalidField } from '../../../../platform/app-error';
import { isUniqueViolation } from '../../../../platform/database/database';
import { findByKeys } from '../../../../platform/database/scan';
import type { Services } from '../../../services';
import { readLine } from '../receiving';

export interface StoredFinding {
  finding: Finding;
  /** 0 until somebody scans the line or notes anything. */
  revision: number;
}

export const UNCHECKED: StoredFinding = { finding: findingSchema.parse({}), revision: 0 };

function findingFromRow(row: LineFinding): StoredFinding {
  const { counted, packSize, accepted, reason, dateCode, makerLotCode, bin, labels, revision } = row;
  const grade = gradeSchema.nullable().parse(row.grade);
  return {
    finding: { counted, grade, packSize, accepted, reason, dateCode, makerLotCode, bin, labels },
    revision,
  };
}

/** By line. */
export async function readFindings(
  { database }: Services,
  lines: { id: number }[],
): Promise<Map<number, StoredFinding>> {
  const rows = await findByKeys(
    lines.map(({ id }) => id),
    (ids) => database.prisma.lineFinding.findMany({ where: { lineId: { in: ids } } }),
  );
  return new Map(rows.map((row) => [Number(row.lineId), findingFromRow(row)]));
}

/** Whether the goods are not what was announced. A lot code or a bin is no difference. */
export function differs(line: LineRecord, finding: Finding): boolean {
  const counted = countedPieces(line, finding);
  const accepted = line.status === 'INSPECTED' ? line.accepted : BigInt(finding.accepted ?? counted);
  const isRedated = line.dateCode !== '' && (finding.dateCode ?? line.dateCode) !== line.dateCode;
  const isRegraded = (finding.grade ?? line.grade) !== line.grade;
  return counted !== line.announced || accepted !== counted || isRedated || isRegraded;
}

/** What the line was counted in with, or else would be. */
export function countedPieces(line: LineRecord, finding: Finding): bigint {
  return line.receivedTime === null ? BigInt(finding.counted ?? line.announced) : line.counted;
}

/** Replaces the finding that has `revision`, which is 0 for none. False if somebody else changed it first. */
export async function replaceFinding(
  { database }: Services,
  { id: lineId, consignmentId }: LineRecord,
  revision: number,
  finding: Finding | null,
): Promise<boolean> {
  const { lineFinding } = database.prisma;
  const where = { lineId, revision };
  if (finding === null) return (await lineFinding.deleteMany({ where })).count > 0;
  const data = { ...finding, revision: revision + 1 };
  if (revision > 0) return (await lineFinding.updateMany({ where, data })).count > 0;
  try {
    await lineFinding.create({ data: { ...data, lineId, consignmentId } });
    return true;
  } catch (error) {
    if (isUniqueViolation(error)) return false;
    throw error;
  }
}

/** With a null finding, the line is unchecked again. */
export async function noteFinding(
  services: Services,
  { lineId, revision, finding }: { lineId: string; revision: number; finding: Finding | null },
): Promise<null> {
  const line = await readLine(services, lineId);
  if (!line.open) throw new AppError('CONFLICT', { message: { key: 'alreadyDecided' } });
  if (finding) checkAccepted(line, finding);
  if (!(await replaceFinding(services, line, revision, finding)))
    throw new AppError('CONFLICT', { message: { key: 'editConflict' } });
  return null;
}

function checkAccepted(line: LineRecord, finding: Finding): void {
  const counted = countedPieces(line, finding);
  const accepted = BigInt(finding.accepted ?? counted);
  if (accepted > counted)
    throw invalidField('accepted', { key: 'moreThanCounted', values: { limit: String(counted) } });
  if (accepted < counted && !finding.reason) throw invalidField('reason', { key: 'returnReasonRequired' });
}
