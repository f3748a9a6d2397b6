import type { NoticeMessage } from '@partbook/contracts';
import { addAlert, addNotification } from '../jobs';
import { debtValues } from '../ledger/debt';
import { availableOf, transfer, type Movement } from '../ledger/ledger';
import { debtOf, OUTSIDE, spendable, type Account } from '../ledger/records';
import { lesser, minus } from '../money';
import type { CommandContext } from '../state';
import { paidUnit } from '../trading/holds';
import type { RestingOrder } from '../trading/market-state';
import { cancelResting, marketOf } from '../trading/resting';
import { applyTransition } from './apply-transition';
import { amountValues } from './assets';
import { findWithdrawalFor } from './withdrawal-transitions';

/** Keeps the command short. What further orders hold becomes a debt, which cancelling them repays. */
const MOST_CANCELLED_ORDERS = 1000;

/** Money that the ledger gave a member, and that never came in, has already gone out or must be paid back. */
export interface Reclaim extends Pick<Movement, 'unit' | 'amount' | 'kind' | 'reference'> {
  memberId: number;
  /** By default, the outside world. */
  to?: Account;
}

/** Takes it from the member, giving up their open items if need be. What they have spent becomes a debt. */
export function reclaim(context: CommandContext, claim: Reclaim, notice: NoticeMessage): void {
  const { state } = context;
  const { memberId, amount, to = OUTSIDE, ...movement } = claim;
  const { unit } = claim;
  releaseHolds(context, claim);
  const recovered = lesser(amount, availableOf(context, memberId, unit));
  const spent = minus(amount, recovered);
  transfer(context, { ...movement, from: spendable(memberId), to, amount: recovered });
  transfer(context, { ...movement, from: debtOf(memberId), to, amount: spent });

  const cause = `transfer:${state.lastIds.transfer}`;
  addNotification(context, cause, memberId, notice);
  if (spent === 0n) return;
  addNotification(context, `${cause}:debt`, memberId, {
    key: 'debtBegan',
    values: debtValues(state, memberId, unit),
  });
  addAlert(context, cause, { key: 'debtAlert', values: { memberId, ...amountValues(state, unit, spent) } });
}

/** Gives up unsigned withdrawals and then orders, newest first, until the amount is covered. */
function releaseHolds(context: CommandContext, { memberId, unit, amount }: Reclaim): void {
  const { state } = context;
  const isCovered = (): boolean => availableOf(context, memberId, unit) >= amount;
  for (const withdrawal of [...state.funding.withdrawals.values()].reverse()) {
    if (isCovered()) return;
    if (withdrawal.memberId !== memberId || withdrawal.unit !== unit) continue;
    if (findWithdrawalFor(context, withdrawal.id, 'coverReclaim').ok) {
      applyTransition(context, withdrawal, 'coverReclaim');
    }
  }
  const holdsUnit = ({ order }: RestingOrder): boolean =>
    paidUnit(marketOf(state, order.symbol).rules, order.direction) === unit;
  const orders = state.openOrders.of(memberId).filter(holdsUnit);
  for (const entry of orders.slice(-MOST_CANCELLED_ORDERS).reverse()) {
    if (isCovered()) return;
    cancelResting(context, entry, 'DEPOSIT_REVERSED');
  }
}
