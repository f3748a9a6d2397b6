import { ZERO, type DepositStatus, type NoticeMessage, type Units } from '@partbook/contracts';
import { addNotification } from '../jobs';
import { transfer } from '../ledger/ledger';
import { OUTSIDE, spendable } from '../ledger/records';
import type { AssetRecord } from '../listings/records';
import { plus } from '../money';
import { assertPrefetched } from '../prefetch';
import type { CommandContext, ExchangeState } from '../state';
import { amountValues } from './assets';
import { reclaim } from './reclaim';
import type { DepositRecord } from './records';
import { txidKeyOf } from './transaction-numbers';

type NewDeposit = Pick<DepositRecord, 'memberId' | 'unit' | 'method' | 'amount'> & Partial<DepositRecord>;

export function openDeposit({ state, changes, now }: CommandContext, details: NewDeposit): DepositRecord {
  state.funding.lastIds.deposit += 1;
  const deposit: DepositRecord = {
    id: state.funding.lastIds.deposit,
    status: 'PENDING',
    open: true,
    network: null,
    address: null,
    txid: null,
    txidKey: null,
    position: 0,
    height: null,
    blockHash: null,
    confirmations: 0,
    reference: null,
    reversedAmount: ZERO,
    operator: null,
    reason: null,
    time: now,
    creditedTime: null,
    ...details,
  };
  state.funding.deposits.set(deposit.id, deposit);
  changes.deposits.add(deposit);
  return deposit;
}

export function findDeposit(context: CommandContext, id: number): DepositRecord | undefined {
  assertPrefetched(context, 'depositId', id);
  return context.state.funding.deposits.get(id);
}

export function depositsOfTransaction(context: CommandContext, unit: string, txid: string): DepositRecord[] {
  assertPrefetched(context, 'depositTxid', txid);
  const deposits = [...context.state.funding.deposits.values()];
  return deposits.filter((known) => known.unit === unit && known.txidKey === txidKeyOf(txid));
}

export function announcedDepositsOf(context: CommandContext, memberId: number): DepositRecord[] {
  assertPrefetched(context, 'announcedDepositsOf', memberId);
  const deposits = [...context.state.funding.deposits.values()];
  return deposits.filter((known) => known.memberId === memberId && known.open && known.network === null);
}

export function setDepositStatus(
  context: CommandContext,
  deposit: DepositRecord,
  status: DepositStatus,
): void {
  deposit.status = status;
  deposit.open = status === 'PENDING' || status === 'CREDITED';
  context.changes.deposits.add(deposit);
}

export function creditDeposit(context: CommandContext, deposit: DepositRecord): void {
  const { id, memberId, unit, amount } = deposit;
  const to = spendable(memberId);
  transfer(context, { from: OUTSIDE, to, unit, amount, kind: 'DEPOSIT', reference: String(id) });
  deposit.creditedTime = context.now;
  // One deposit can be credited again after a reversal, so the transfer is the cause.
  addNotification(context, `transfer:${context.state.lastIds.transfer}`, memberId, {
    key: 'depositCredited',
    values: amountValues(context.state, unit, amount),
  });
}

/** A payment towards a debt is credited however small it is. */
export function isBelowMinimum(
  state: ExchangeState,
  memberId: number,
  asset: AssetRecord,
  amount: Units,
): boolean {
  return amount < asset.minDeposit && !state.debts.get(memberId)?.has(asset.unit);
}

/** Takes back what a deposit credited, and tells its member. */
export function takeBackDeposit(
  context: CommandContext,
  deposit: DepositRecord,
  notice: NoticeMessage,
): void {
  const { id, memberId, unit, amount } = deposit;
  deposit.reversedAmount = plus(deposit.reversedAmount, amount);
  reclaim(context, { memberId, unit, amount, kind: 'DEPOSIT_REVERSAL', reference: String(id) }, notice);
}
