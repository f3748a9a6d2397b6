import { consignmentNumber, type Grade, type LineRecount, type Units } from '@partbook/contracts';
import type { CorrectionRecord } from '../inventory/correction-records';
import { recordCorrection, type Decision } from '../inventory/corrections';
import type { LineRecord } from '../inventory/records';
import { addNotification } from '../jobs';
import { transfer } from '../ledger/ledger';
import { OUTSIDE, toRelease, type TransferKind } from '../ledger/records';
import { greater, minus, readUnits } from '../money';
import { accept, refuse, refuseField, type Outcome, type Refusal } from '../outcome';
import { assertPrefetched } from '../prefetch';
import type { CommandContext } from '../state';
import { changeLine } from '../warehouse/consignments';
import { checkPart } from '../warehouse/lots';

export interface RecountLine extends Decision, Pick<LineRecount, 'counted' | 'seen'> {
  lineId: number;
  /** The part in the right grade. Null if the caller found the line uncounted. */
  unit: string | null;
  grade: Grade;
}

/** Corrects what was counted in. After inspection that changes only how many go back. Returns the correction's id. */
export function recountLine(context: CommandContext, input: RecountLine): Outcome<number> {
  const { state } = context;
  const { lineId, reason, operator } = input;
  assertPrefetched(context, 'lineId', lineId);
  const line = state.warehouse.lines.get(lineId) ?? state.prefetched.lines.get(lineId);
  if (!line) return refuse('NOT_FOUND');
  if (line.unit === null || input.unit === null) return refuse('CONFLICT', { key: 'lineNotCounted' });
  const read = checkPart(state, input.unit) ?? readUnits('counted', input.counted, 0);
  if (!read.ok) return read;
  const after = read.value;
  const refusal = checkRecount(line, input, after);
  if (refusal) return refusal;

  const { memberId, unit, counted: before } = line;
  const kind = line.status === 'INSPECTED' ? 'LINE_RETURN' : 'LINE_COUNT';
  const newUnit = input.unit !== unit && after > 0n ? input.unit : null;
  const correction = recordCorrection(
    context,
    { kind, lineId, unit, before, after, newUnit, reason, operator },
    [{ memberId, originId: null }],
  );
  postRecount(context, memberId, correction);
  changeLine(context, line, editsOf(line, input, after));
  // Before inspection, the consignment's own digest is still to come, and will have the right figures.
  if (kind === 'LINE_RETURN') notifyConsignor(context, line, correction);
  return accept(correction.id, String(correction.id));
}

function checkRecount(line: LineRecord, { seen, grade }: RecountLine, counted: Units): Refusal | null {
  const isInspected = line.status === 'INSPECTED';
  if (seen.isInspected !== isInspected || seen.grade !== line.grade || BigInt(seen.counted) !== line.counted)
    return refuse('CONFLICT', { key: 'lineChanged' });
  if (isInspected && grade !== line.grade) return refuseField('grade', { key: 'regradeTheLot' });
  if (counted === line.counted && grade === line.grade)
    return refuseField('counted', { key: 'nothingToCorrect' });
  if (counted >= line.accepted) return null;
  const values = { limit: String(line.accepted), lotId: String(line.lotId) };
  return refuseField('counted', { key: 'fewerThanAccepted', values });
}

function editsOf(
  { status, accepted, reason }: LineRecord,
  input: RecountLine,
  counted: Units,
): Parameters<typeof changeLine>[2] {
  if (status === 'INSPECTED')
    return { status, counted, reason: counted > accepted ? (reason ?? input.reason) : null };
  if (counted === 0n) return { status: 'ANNOUNCED', counted, unit: null, receivedTime: null };
  return { status, counted, unit: input.unit, grade: input.grade };
}

function postRecount(context: CommandContext, memberId: number, correction: CorrectionRecord): void {
  const { id, kind, unit, newUnit, before, after } = correction;
  const post = (
    transferKind: TransferKind,
    direction: 'in' | 'out',
    amount: Units,
    of: string = unit,
  ): void => {
    const [from, to] = direction === 'in' ? [OUTSIDE, toRelease(memberId)] : [toRelease(memberId), OUTSIDE];
    transfer(context, { from, to, unit: of, amount, kind: transferKind, reference: String(id) });
  };
  const difference = greater(minus(after, before), minus(before, after));
  // An inspected line's pieces were both counted in and returned, so both entries are put right.
  const isReturn = kind === 'LINE_RETURN';
  if (after > before) {
    post('COUNT_CORRECTION', 'in', difference);
    if (isReturn) post('RETURN_CORRECTION', 'out', difference);
  } else {
    if (isReturn) post('RETURN_CORRECTION', 'in', difference);
    post('COUNT_CORRECTION', 'out', difference);
  }
  if (newUnit === null) return;
  post('REGRADE', 'out', after);
  post('REGRADE', 'in', after, newUnit);
}

function notifyConsignor(context: CommandContext, line: LineRecord, correction: CorrectionRecord): void {
  const { id, before, after, reason } = correction;
  addNotification(context, `correction:${id}:${line.memberId}`, line.memberId, {
    key: 'returnRecounted',
    values: {
      number: consignmentNumber(line.consignmentId),
      mpn: line.mpn,
      before: String(before),
      after: String(after),
      returnedBefore: String(before - line.accepted),
      returned: String(after - line.accepted),
      reason,
    },
  });
}
