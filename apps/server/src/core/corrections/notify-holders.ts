import { correctionNumber, type CorrectionPlan, type NoticeMessage } from '@partbook/contracts';
import type { CorrectionRecord } from '../inventory/correction-records';
import { addNotification } from '../jobs';
import type { CommandContext } from '../state';
import type { Planned } from './plan';

export interface Applied extends Planned {
  correction: CorrectionRecord;
}

/** Each member gets one notice about their pieces and at most one about their asks, however many lots changed. */
export function notifyHolders(context: CommandContext, applied: Applied[]): void {
  const [first] = applied;
  if (!first) return;
  const messages = new Map<number, NoticeMessage[]>();
  const asks = new Map<number, Set<string>>();
  for (const one of applied) {
    for (const share of one.plan.shares)
      messages.set(share.memberId, [...(messages.get(share.memberId) ?? []), messageOf(one, share)]);
    for (const { id, memberId } of one.plan.asks)
      asks.set(memberId, (asks.get(memberId) ?? new Set<string>()).add(id));
  }

  const { id, reason } = first.correction;
  for (const [memberId, own] of messages) {
    const digest: NoticeMessage = { key: 'holdingsCorrected', values: { count: own.length, reason } };
    addNotification(
      context,
      `correction:${id}:${memberId}`,
      memberId,
      (own.length === 1 && own[0]) || digest,
    );
  }
  for (const [memberId, { size: count }] of asks) {
    const message: NoticeMessage = { key: 'asksUncovered', values: { count } };
    addNotification(context, `correction:${id}:${memberId}:asks`, memberId, message);
  }
}

function messageOf(
  { lot, change, correction }: Applied,
  share: CorrectionPlan['shares'][number],
): NoticeMessage {
  const { held, lost, found, regraded } = share;
  const values = {
    number: correctionNumber(correction.id),
    unit: lot.unit,
    lotId: String(lot.id),
    before: held,
    after: String(BigInt(held) + BigInt(found) - BigInt(lost) - BigInt(regraded)),
    reason: correction.reason,
  };
  if (regraded === '0') return { key: 'holdingCorrected', values };
  const grade = change.grade === 'A' ? 'B' : 'A';
  return {
    key: 'holdingRegraded',
    values: { ...values, regraded, grade, newLotId: String(correction.newLotId) },
  };
}
