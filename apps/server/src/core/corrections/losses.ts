import { correctionNumber, ZERO, type Compensation, type Units } from '@partbook/contracts';
import { signOff } from '../approvals/sign-off';
import { amountValues } from '../funding/assets';
import type { CorrectionShareRecord } from '../inventory/correction-records';
import { lossKey, putShare, stillLost } from '../inventory/corrections';
import { addNotification } from '../jobs';
import { transfer } from '../ledger/ledger';
import { LOSSES, spendable } from '../ledger/records';
import { lesser, minus, plus } from '../money';
import { accept, refuse, refuseField, type Outcome } from '../outcome';
import { assertPrefetched } from '../prefetch';
import type { CommandContext } from '../state';
import { readCurrency } from '../warehouse/lots';

/** A family's losses that are neither restored nor compensated, newest first. */
export function openLosses({ state }: CommandContext, originId: number): CorrectionShareRecord[] {
  return [...state.prefetched.losses.values()]
    .filter((loss) => loss.originId === originId)
    .sort((left, right) => right.correctionId - left.correctionId);
}

/** Sets found pieces against their members' losses, so that nobody is paid for what they have got back. */
export function restoreLosses(context: CommandContext, originId: number, found: Map<number, Units>): void {
  const left = new Map(found);
  for (const loss of openLosses(context, originId)) {
    const pieces = left.get(loss.memberId);
    if (!pieces) continue;
    const restored = lesser(pieces, stillLost(loss));
    left.set(loss.memberId, minus(pieces, restored));
    putShare(context, { ...loss, restored: plus(loss.restored, restored) });
  }
}

export interface CompensateLosses {
  correctionId: number;
  payments: Compensation['payments'];
  operator: string;
}

/** The house pays. Each member's loss in a correction is compensated once. */
export function compensateLosses(context: CommandContext, input: CompensateLosses): Outcome<number> {
  const { state, now } = context;
  const { correctionId, operator } = input;
  assertPrefetched(context, 'lossesOf', correctionId);
  if (correctionId < 1 || correctionId > state.warehouse.lastIds.correction) return refuse('NOT_FOUND');
  const payments = new Map<CorrectionShareRecord, Units>();
  for (const { memberId, pieces, amount } of input.payments) {
    const loss = state.prefetched.losses.get(lossKey(correctionId, memberId));
    if (!loss || payments.has(loss) || stillLost(loss) !== BigInt(pieces))
      return refuse('CONFLICT', { key: 'lossSettled' });
    const read = readCurrency(state, 'payments', amount);
    if (!read.ok) return read;
    if (read.value === 0n) return refuseField('payments', { key: 'positive' });
    payments.set(loss, read.value);
  }

  const unit = state.currency;
  const total = [...payments.values()].reduce((sum, amount) => plus(sum, amount), ZERO);
  const held = signOff(context, {
    kind: 'CLAIM',
    unit,
    amount: total,
    subject: `correction ${correctionId}`,
  });
  if (held) return held;

  const reference = String(correctionId);
  for (const [loss, amount] of payments) {
    const { memberId } = loss;
    putShare(context, { ...loss, compensation: amount, compensatedBy: operator, compensatedTime: now });
    transfer(context, {
      from: LOSSES,
      to: spendable(memberId),
      unit,
      amount,
      kind: 'LOSS_COMPENSATION',
      reference,
    });
    addNotification(context, `compensation:${lossKey(correctionId, memberId)}`, memberId, {
      key: 'lossCompensated',
      values: {
        number: correctionNumber(correctionId),
        quantity: String(stillLost(loss)),
        ...amountValues(state, unit, amount),
      },
    });
  }
  return accept(correctionId, reference);
}
