import { signOff } from '../approvals/sign-off';
import { accept, refuse, type Outcome } from '../outcome';
import type { CommandContext } from '../state';
import { applyTransition } from './apply-transition';
import type { WithdrawalRecord } from './records';
import { checkPayoutNumber } from './transaction-numbers';
import { findWithdrawalFor } from './withdrawal-transitions';

// What members and operators decide about an open withdrawal.

export interface ReviewWithdrawal {
  id: number;
  approve: boolean;
  reason?: string;
}

export function reviewWithdrawal(
  context: CommandContext,
  { id, approve, reason }: ReviewWithdrawal,
): Outcome<WithdrawalRecord> {
  const event = approve ? 'approve' : 'reject';
  const found = findWithdrawalFor(context, id, event);
  if (!found.ok) return found;
  const { unit, amount } = found.value;
  const held = approve && signOff(context, { kind: 'PAYOUT', unit, amount, subject: `withdrawal ${id}` });
  if (held) return held;
  return accept(applyTransition(context, found.value, event, approve ? {} : { reason: reason ?? null }));
}

export function cancelWithdrawal(
  context: CommandContext,
  { id, memberId }: { id: number; memberId: number },
): Outcome<WithdrawalRecord> {
  if (context.state.funding.withdrawals.get(id)?.memberId !== memberId) return refuse('NOT_FOUND');
  const found = findWithdrawalFor(context, id, 'cancel');
  return found.ok ? accept(applyTransition(context, found.value, 'cancel')) : found;
}

export interface OperatorPayout {
  id: number;
  operator: string;
}

/** Binds a payout to the one operator who will pay it by hand. Taking it over means naming who has it. */
export function takePayout(
  context: CommandContext,
  { id, operator, from }: OperatorPayout & { from?: string },
): Outcome<WithdrawalRecord> {
  const found = findWithdrawalFor(context, id, 'take');
  if (!found.ok) return found;
  if (found.value.operator !== (from ?? null)) return refuse('CONFLICT', { key: 'payoutBound' });
  return accept(applyTransition(context, found.value, 'take', { operator }));
}

export function finishPayout(
  context: CommandContext,
  { id, operator, txid }: OperatorPayout & { txid: string },
): Outcome<WithdrawalRecord> {
  const found = findWithdrawalFor(context, id, 'payByHand');
  if (!found.ok) return found;
  if (found.value.operator !== operator) return refuse('CONFLICT', { key: 'payoutNotYours' });
  const repeated = checkPayoutNumber(context, found.value.unit, txid);
  if (repeated) return repeated;
  return accept(applyTransition(context, found.value, 'payByHand', { txid }));
}

/** Refunds an approved withdrawal that nobody is paying, or that this operator took and could not pay. */
export function failPayout(
  context: CommandContext,
  { id, operator, reason }: { id: number; operator: string | null; reason: string | null },
): Outcome<WithdrawalRecord> {
  const found = findWithdrawalFor(context, id, 'giveUp');
  if (!found.ok) return found;
  const takenBy = found.value.operator;
  if (takenBy !== null && takenBy !== operator) return refuse('CONFLICT', { key: 'payoutBound' });
  return accept(applyTransition(context, found.value, 'giveUp', { reason }));
}

/** The withdrawal was paid after the backup that this database was restored from. */
export function recognisePayout(
  context: CommandContext,
  { id, txid }: { id: number; txid: string },
): Outcome<WithdrawalRecord> {
  const found = findWithdrawalFor(context, id, 'recogniseAsPaid');
  if (!found.ok) return found;
  const repeated = checkPayoutNumber(context, found.value.unit, txid);
  if (repeated) return repeated;
  return accept(applyTransition(context, found.value, 'recogniseAsPaid', { txid }), String(id));
}
