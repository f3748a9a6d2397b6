import { WITHDRAWAL_STATUS } from '@partbook/contracts';
import { accept, refuse, type Outcome } from '../outcome';
import type { CommandContext } from '../state';
import type { WithdrawalRecord } from './records';
import { changeWithdrawal, complete, findOpenWithdrawal, findPayable, isBound, refund } from './withdrawals';

export interface OperatorPayout {
  id: number;
  operator: string;
}

/** Binds a payout to the one operator who will pay it by hand. Taking it over means naming who has it. */
export function takePayout(
  context: CommandContext,
  { id, operator, from }: OperatorPayout & { from?: string },
): Outcome<WithdrawalRecord> {
  const found = findPayable(context.state, id);
  if (!found.ok) return found;
  if (found.value.nonce !== null || found.value.operator !== (from ?? null)) {
    return refuse('CONFLICT', { key: 'payoutBound' });
  }
  return accept(changeWithdrawal(context, found.value, { operator }));
}

export function finishPayout(
  context: CommandContext,
  { id, operator, txid }: OperatorPayout & { txid: string },
): Outcome<WithdrawalRecord> {
  const found = findOpenWithdrawal(context.state, id);
  if (!found.ok) return found;
  if (found.value.operator !== operator) return refuse('CONFLICT', { key: 'payoutNotYours' });
  return accept(complete(context, found.value, txid));
}

/** Refunds an approved withdrawal that nobody is paying, or that this operator took and could not pay. */
export function failPayout(
  context: CommandContext,
  { id, operator, reason }: { id: number; operator: string | null; reason: string | null },
): Outcome<WithdrawalRecord> {
  const found = findOpenWithdrawal(context.state, id);
  if (!found.ok) return found;
  const withdrawal = found.value;
  if (withdrawal.status !== WITHDRAWAL_STATUS.TRANSFERRING) {
    return refuse('CONFLICT', { key: 'payoutNotApproved' });
  }
  const isOwn = operator !== null && withdrawal.operator === operator;
  if (isBound(withdrawal) && !isOwn) return refuse('CONFLICT', { key: 'payoutBound' });
  return accept(refund(context, withdrawal, 'PAYOUT_FAILED', reason));
}
