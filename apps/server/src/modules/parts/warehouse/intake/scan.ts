import { consignmentNumber, exactKey, type Finding, type Message } from '@partbook/contracts';
import { AppError } from '../../../../platform/app-error';
import { collect, findByKeys, mapChunks, scanById } from '../../../../platform/database/scan';
import type { Services } from '../../../services';
import { requireConsignment } from '../consignments';
import { readLabel } from '../labels/read-label';
import type { ReelLabel } from '../labels/reel-label';
import { applyLabel, chooseLine, type ScanWarning } from './apply-label';
import { replaceFinding } from './findings';
import { presentQueuedLine, type QueuedLine } from './line-queue';
import { readFoundLines, type FoundLine } from './waiting-lines';

export type ScanResult =
  | {
      kind: 'LINE';
      line: QueuedLine;
      warnings: ScanWarning[];
      /** To undo the scan, this replaces the line's finding. */
      before: Finding | null;
    }
  | { kind: 'BOX'; id: string };

interface Scan {
  id: string;
  text: string;
  /** The line in hand, which takes a linear barcode that names no part. */
  lineId?: string;
}

interface NamedLine {
  id: number;
  mpnKey: string;
}

const notFound = (message: Message): AppError => new AppError('NOT_FOUND', { message });

function readMpns({ database }: Services, consignmentId: bigint): Promise<NamedLine[]> {
  const chunks = scanById((chunk) =>
    database.prisma.consignmentLine.findMany({
      ...chunk,
      where: { ...chunk.where, consignmentId },
      select: { id: true, mpn: true },
    }),
  );
  return collect(mapChunks(chunks, ({ id, mpn }) => ({ id: Number(id), mpnKey: exactKey(mpn) })));
}

function linesNamed(lines: NamedLine[], label: ReelLabel, lineInHand?: string): NamedLine[] {
  const { partNumbers, quantity, dateCode, makerLotCode } = label;
  const values = [quantity, dateCode, makerLotCode].filter(Boolean);
  if (partNumbers.length === 0 && values.length === 1)
    return lines.filter(({ id }) => id === Number(lineInHand));
  const key = partNumbers.map(exactKey).find((text) => lines.some(({ mpnKey }) => mpnKey === text));
  return lines.filter(({ mpnKey }) => mpnKey === key);
}

async function findBox({ database }: Services, text: string): Promise<string | null> {
  const [, digits] = /^C(\d{6,15})$/i.exec(text.trim()) ?? [];
  const box = digits && (await database.prisma.consignment.findUnique({ where: { id: Number(digits) } }));
  return box ? String(box.id) : null;
}

/** Finds a label's line in a consignment, and notes what the label says. */
export async function scanReel(services: Services, { id, text, lineId }: Scan): Promise<ScanResult> {
  const lines = await readMpns(services, (await requireConsignment(services, Number(id))).id);
  const label = readLabel(
    text,
    lines.map(({ mpnKey }) => mpnKey),
  );
  const named = linesNamed(lines, label, lineId);
  if (named.length > 0) return noteLabel(services, named, label);

  const box = await findBox(services, text);
  if (box) return { kind: 'BOX', id: box };
  const [mpn] = label.partNumbers;
  const number = consignmentNumber(id);
  if (mpn === undefined) throw notFound({ key: 'labelUnmatched', values: { number } });
  throw notFound({ key: 'labelNotInConsignment', values: { number, mpn } });
}

async function noteLabel(services: Services, named: NamedLine[], label: ReelLabel): Promise<ScanResult> {
  // A colleague who scans the same line at the same moment makes this go round again, so that both reels count.
  for (;;) {
    const candidates = await readOpenLines(services, named);
    const found = chooseLine(candidates, label);
    if (!found) {
      const values = { mpn: named[0]?.mpnKey ?? '' };
      throw new AppError('CONFLICT', { message: { key: 'labelLineClosed', values } });
    }
    const { finding, warnings } = applyLabel(found, label);
    if (candidates.some(({ line }) => line.manufacturer !== found.line.manufacturer))
      warnings.push('SEVERAL_MAKERS');
    if (await replaceFinding(services, found.line, found.revision, finding)) {
      const before = found.revision > 0 ? found.finding : null;
      const stored = { finding, revision: found.revision + 1 };
      return { kind: 'LINE', line: await presentQueuedLine(services, found.line, stored), warnings, before };
    }
  }
}

function readOpenLines(services: Services, named: NamedLine[]): Promise<FoundLine[]> {
  return findByKeys(
    named.map(({ id }) => id),
    (ids) => readFoundLines(services, { id: { in: ids }, open: true }),
  );
}
