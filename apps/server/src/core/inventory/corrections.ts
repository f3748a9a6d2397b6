import { ZERO, type Units } from '@partbook/contracts';
import { minus } from '../money';
import type { CommandContext } from '../state';
import type { CorrectionRecord, CorrectionShareRecord } from './correction-records';
import type { LotRecord } from './records';

/** Who corrects, and why. */
export interface Decision {
  reason: string;
  operator: string;
}

type NewCorrection = Decision &
  Pick<CorrectionRecord, 'kind' | 'unit' | 'before' | 'after'> &
  Partial<Omit<CorrectionRecord, 'id' | 'lastTradeId' | 'time'>>;

type NewShare = Pick<CorrectionShareRecord, 'memberId' | 'originId'> &
  Partial<Pick<CorrectionShareRecord, 'lost' | 'found' | 'regraded'>>;

/** The inspected lot that these pieces came in with. It and the lots split from it are one family. */
export function originOf({ id, originId }: Pick<LotRecord, 'id' | 'originId'>): number {
  return originId ?? id;
}

/** A lot's pieces in the warehouse. */
export function piecesIn({ accepted, shipped, writtenOff }: LotRecord): Units {
  return minus(minus(accepted, shipped), writtenOff);
}

export function lossKey(correctionId: number, memberId: number): string {
  return `${correctionId}:${memberId}`;
}

export function stillLost({ lost, restored }: CorrectionShareRecord): Units {
  return minus(lost, restored);
}

export function putShare(
  { state, changes }: CommandContext,
  changed: Omit<CorrectionShareRecord, 'open'>,
): void {
  const share = { ...changed, open: changed.lost > changed.restored && changed.compensation === 0n };
  const key = lossKey(share.correctionId, share.memberId);
  changes.correctionShares.set(key, share);
  if (share.open) state.prefetched.losses.set(key, share);
  else state.prefetched.losses.delete(key);
}

export function recordCorrection(
  context: CommandContext,
  fields: NewCorrection,
  shares: NewShare[],
): CorrectionRecord {
  const { state, changes, now } = context;
  state.warehouse.lastIds.correction += 1;
  const correction: CorrectionRecord = {
    id: state.warehouse.lastIds.correction,
    lotId: null,
    lineId: null,
    stockTakeId: null,
    newUnit: null,
    newLotId: null,
    lineChange: ZERO,
    edits: '[]',
    ...fields,
    lastTradeId: state.lastIds.trade,
    time: now,
  };
  changes.corrections.push(correction);
  for (const { memberId, originId, lost = ZERO, found = ZERO, regraded = ZERO } of shares) {
    putShare(context, {
      correctionId: correction.id,
      memberId,
      originId,
      lost,
      found,
      regraded,
      restored: ZERO,
      compensation: ZERO,
      compensatedBy: null,
      compensatedTime: null,
    });
  }
  return correction;
}
