import { lesser } from '../money';
import type { CommandContext } from '../state';
import { transfer } from './ledger';
import { debtOf, spendable } from './records';

/** Repays debts out of whatever a command has made available. It runs last, so that a fill's fee is paid first. */
export function collectDebts(context: CommandContext): void {
  const { indebted } = context.changes;
  if (indebted.size === 0) return;
  for (const { memberId, unit, available, debt } of indebted) {
    transfer(context, {
      from: spendable(memberId),
      to: debtOf(memberId),
      unit,
      amount: lesser(available, debt),
      kind: 'DEBT_REPAYMENT',
      reference: '',
    });
  }
  indebted.clear();
}
