import { asUnits, LIMITS, ZERO, type LineStatus, type NewLine } from '@partbook/contracts';
import { checkAllowed } from '../accounts/restrictions';
import { queueConsignmentDigest } from '../digests';
import type { LineRecord } from '../inventory/records';
import { accept, refuse, type Outcome } from '../outcome';
import type { CommandContext, ExchangeState } from '../state';

const OPEN_STATUSES: LineStatus[] = ['PROPOSED', 'ANNOUNCED', 'RECEIVED'];

export function isOpenLine(status: LineStatus): boolean {
  return OPEN_STATUSES.includes(status);
}

/** An open line with one of these statuses. Any other means that somebody else decided first. */
export function findLine(
  { warehouse }: ExchangeState,
  lineId: number,
  ...statuses: LineStatus[]
): Outcome<LineRecord> {
  const line = warehouse.lines.get(lineId);
  if (line && statuses.includes(line.status)) return accept(line);
  if (line?.status === 'PROPOSED') return refuse('CONFLICT', { key: 'partStillProposed' });
  if (line?.status === 'ANNOUNCED' && statuses.includes('RECEIVED'))
    return refuse('CONFLICT', { key: 'notYetCounted' });
  const existed = lineId >= 1 && lineId <= warehouse.lastIds.line;
  return existed ? refuse('CONFLICT', { key: 'alreadyDecided' }) : refuse('NOT_FOUND');
}

/** The only way that a line changes, so every route that the goods take ends in the consignor's digest. */
export function changeLine(
  context: CommandContext,
  line: LineRecord,
  edits: Partial<LineRecord> & { status: LineStatus },
): LineRecord {
  const { state, changes } = context;
  changes.lines.add(Object.assign(line, edits, { open: isOpenLine(edits.status) }));
  if (!line.open) state.warehouse.lines.delete(line.id);
  queueConsignmentDigest(context, line);
  return { ...line };
}

export interface AnnounceConsignment {
  memberId: number;
  remark: string | null;
  /** A line with no `partId` proposes its part. */
  lines: (NewLine & { partId: number | null })[];
}

/** Announced goods are no balance. */
export function announceConsignment(context: CommandContext, input: AnnounceConsignment): Outcome<number> {
  const { state, changes, now } = context;
  const { memberId, remark } = input;
  const { lines, lastIds } = state.warehouse;
  const barred = checkAllowed(context, memberId, 'consign');
  if (barred) return barred;
  const waiting = [...lines.values()].filter((line) => line.memberId === memberId).length;
  if (waiting + input.lines.length > LIMITS.openConsignedLines) {
    return refuse('OUT_OF_LIMITS', { key: 'tooManyOpenLines', values: { limit: LIMITS.openConsignedLines } });
  }

  lastIds.consignment += 1;
  changes.consignments.push({ id: lastIds.consignment, memberId, remark, time: now });
  for (const { partId, manufacturer, mpn, grade, dateCode, quantity, ...listed } of input.lines) {
    lastIds.line += 1;
    const line: LineRecord = {
      id: lastIds.line,
      consignmentId: lastIds.consignment,
      memberId,
      partId,
      manufacturer,
      mpn,
      grade,
      dateCode,
      announced: asUnits(BigInt(quantity)),
      status: partId === null ? 'PROPOSED' : 'ANNOUNCED',
      open: true,
      unit: null,
      counted: ZERO,
      accepted: ZERO,
      lotId: null,
      reason: null,
      receivedTime: null,
      price: listed.price ?? null,
      offerRefusal: null,
      packaging: listed.packaging ?? '',
      package: listed.package ?? '',
    };
    lines.set(line.id, line);
    changes.lines.add(line);
  }
  return accept(lastIds.consignment, String(lastIds.consignment));
}

/** Withdraws the lines that have not been counted in. */
export function cancelConsignment(
  context: CommandContext,
  { id, memberId }: { id: number; memberId: number },
): Outcome<null> {
  const uncounted = [...context.state.warehouse.lines.values()].filter(
    (line) => line.consignmentId === id && line.memberId === memberId && line.status !== 'RECEIVED',
  );
  if (uncounted.length === 0) return refuse('CONFLICT', { key: 'nothingToCancel' });
  for (const line of uncounted) changeLine(context, line, { status: 'CANCELED' });
  return accept(null);
}

export interface ApproveProposal {
  lineId: number;
  partId: number;
  /** As the catalogue spells them. */
  manufacturer: string;
  mpn: string;
}

export function approveProposal(
  context: CommandContext,
  { lineId, ...part }: ApproveProposal,
): Outcome<LineRecord> {
  const found = findLine(context.state, lineId, 'PROPOSED');
  if (!found.ok) return found;
  const line = changeLine(context, found.value, { ...part, status: 'ANNOUNCED' });
  return accept(line);
}

/** Closes a line whose part is not wanted, or whose goods never came. */
export function declineLine(
  context: CommandContext,
  { lineId, reason }: { lineId: number; reason: string },
): Outcome<LineRecord> {
  const found = findLine(context.state, lineId, 'PROPOSED', 'ANNOUNCED');
  if (!found.ok) return found;
  const line = changeLine(context, found.value, { status: 'DECLINED', reason });
  return accept(line);
}
