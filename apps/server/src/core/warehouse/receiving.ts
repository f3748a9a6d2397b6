import type { Grade } from '@partbook/contracts';
import type { LineRecord } from '../inventory/records';
import { transfer } from '../ledger/ledger';
import { OUTSIDE, toRelease } from '../ledger/records';
import { minus, readUnits } from '../money';
import { accept, invariant, refuseField, type Outcome } from '../outcome';
import { offerConsignedLot } from '../selling/consigned-price';
import type { CommandContext } from '../state';
import { changeLine, findLine } from './consignments';
import { acceptLot, checkPart, readPieces, type LotTerms } from './lots';

export interface ReceiveLine {
  lineId: number;
  /** The part in the grade that arrived, which need not be the one announced. */
  unit: string;
  grade: Grade;
  counted: string;
}

/** Counted pieces are the member's, and cannot be used until they pass inspection. */
export function receiveLine(context: CommandContext, input: ReceiveLine): Outcome<LineRecord> {
  const { unit, grade } = input;
  const found = findLine(context.state, input.lineId, 'ANNOUNCED');
  if (!found.ok) return found;
  const counted = checkPart(context.state, unit) ?? readUnits('counted', input.counted, 0);
  if (!counted.ok) return counted;
  if (counted.value === 0n) return refuseField('counted', { key: 'positive' });

  const line = changeLine(context, found.value, {
    status: 'RECEIVED',
    unit,
    grade,
    counted: counted.value,
    receivedTime: context.now,
  });
  transfer(context, {
    from: OUTSIDE,
    to: toRelease(line.memberId),
    unit,
    amount: line.counted,
    kind: 'CONSIGNMENT',
    reference: String(line.consignmentId),
  });
  return accept(line);
}

export interface InspectLine {
  lineId: number;
  accepted: string;
  /** Needed when any piece goes back. */
  reason: string | null;
  /** Needed when any piece is accepted. */
  terms: LotTerms | null;
}

export function inspectLine(context: CommandContext, input: InspectLine): Outcome<LineRecord> {
  const found = findLine(context.state, input.lineId, 'RECEIVED');
  if (!found.ok) return found;
  const { memberId, consignmentId, unit, grade, counted, receivedTime } = found.value;
  invariant(unit !== null && receivedTime !== null, 'a received line has its unit and its time');
  const pieces = readPieces(context.state, 'accepted', { unit, grade, quantity: input.accepted });
  if (!pieces.ok) return pieces;
  const accepted = pieces.value;
  if (accepted > counted)
    return refuseField('accepted', { key: 'moreThanCounted', values: { limit: String(counted) } });
  const returned = minus(counted, accepted);
  if (returned > 0n && !input.reason) return refuseField('reason', { key: 'returnReasonRequired' });

  const from = toRelease(memberId);
  const outcome: Partial<LineRecord> = { accepted, reason: returned > 0n ? input.reason : null };
  if (accepted > 0n) {
    if (!input.terms) return refuseField('dateCode', { key: 'required' });
    const lot = acceptLot(context, { memberId, unit, accepted, receivedTime, from }, input.terms);
    if (!lot.ok) return lot;
    outcome.lotId = lot.value.id;
    outcome.dateCode = lot.value.dateCode;
    outcome.offerRefusal = offerConsignedLot(context, found.value, lot.value.id);
  }
  transfer(context, {
    from,
    to: OUTSIDE,
    unit,
    amount: returned,
    kind: 'CONSIGNMENT_RETURN',
    reference: String(consignmentId),
  });
  const line = changeLine(context, found.value, { ...outcome, status: 'INSPECTED' });
  return accept(line);
}
