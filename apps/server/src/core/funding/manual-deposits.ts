import { formatUnits, LIMITS, type FundingMethod } from '@partbook/contracts';
import { checkAllowed } from '../accounts/restrictions';
import { signOff } from '../approvals/sign-off';
import { addNotification } from '../jobs';
import { accept, refuse, type Outcome } from '../outcome';
import type { CommandContext } from '../state';
import { amountValues, findFundable, readPayment } from './assets';
import {
  announcedDepositsOf,
  creditDeposit,
  depositsOfTransaction,
  findDeposit,
  isBelowMinimum,
  openDeposit,
  setDepositStatus,
  takeBackDeposit,
} from './deposits';
import type { DepositRecord } from './records';
import { txidKeyOf } from './transaction-numbers';

// Deposits that an operator confirms: a currency, or a digital asset that has no network.

export interface ManualDeposit {
  memberId: number;
  unit: string;
  method: Exclude<FundingMethod, 'CHAIN'>;
  amount: string;
}

/** What an operator saw on the statement or the chain. */
export interface PaymentProof {
  operator: string;
  txid: string;
  /** What really arrived. */
  amount: string;
}

/** A member says that a payment is coming. It is no balance until an operator confirms it. */
export function announceDeposit(
  context: CommandContext,
  input: ManualDeposit & { reference: string },
): Outcome<DepositRecord> {
  const asset = findFundable(context.state, input.unit, input.method);
  if (!asset.ok) return asset;
  const { kind, minDeposit, scale } = asset.value;
  const activity = kind === 'CURRENCY' ? 'depositCurrency' : 'depositDigitalAsset';
  const barred = checkAllowed(context, input.memberId, activity);
  if (barred) return barred;
  const amount = readPayment('amount', input.amount, asset.value);
  if (!amount.ok) return amount;
  if (isBelowMinimum(context.state, input.memberId, asset.value, amount.value)) {
    const limit = formatUnits(minDeposit, scale);
    return refuse('OUT_OF_LIMITS', { key: 'amountBelowMinimum', values: { limit } });
  }
  if (announcedDepositsOf(context, input.memberId).length >= LIMITS.waitingDeposits) {
    const values = { limit: LIMITS.waitingDeposits };
    return refuse('OUT_OF_LIMITS', { key: 'tooManyPendingDeposits', values });
  }

  const deposit = openDeposit(context, { ...input, amount: amount.value });
  return accept({ ...deposit }, String(deposit.id));
}

export function confirmDeposit(
  context: CommandContext,
  input: PaymentProof & { depositId: number },
): Outcome<DepositRecord> {
  const found = findAnnounced(context, input.depositId);
  if (!found.ok) return found;
  return creditAgainstProof(context, found.value, input, () => found.value);
}

/** Credits a payment that nobody announced. */
export function recordDeposit(
  context: CommandContext,
  input: ManualDeposit & PaymentProof,
): Outcome<DepositRecord> {
  const { memberId, unit, method } = input;
  const id = context.state.funding.lastIds.deposit + 1;
  return creditAgainstProof(context, { id, unit, method }, input, (amount) =>
    openDeposit(context, { memberId, unit, method, amount }),
  );
}

export function rejectDeposit(
  context: CommandContext,
  { depositId, operator, reason }: { depositId: number; operator: string; reason: string },
): Outcome<DepositRecord> {
  const found = findAnnounced(context, depositId);
  if (!found.ok) return found;
  const deposit = Object.assign(found.value, { operator, reason });
  setDepositStatus(context, deposit, 'REJECTED');
  addNotification(context, `deposit:${depositId}:rejected`, deposit.memberId, {
    key: 'depositRejected',
    values: { ...amountValues(context.state, deposit.unit, deposit.amount), reason },
  });
  return accept({ ...deposit });
}

/** Takes back a credit that an operator made by mistake. Its transaction number can then be entered again. */
export function reverseManualDeposit(
  context: CommandContext,
  { depositId, operator, reason }: { depositId: number; operator: string; reason: string },
): Outcome<DepositRecord> {
  const deposit = findDeposit(context, depositId);
  if (!deposit) return refuse('NOT_FOUND');
  if (deposit.status === 'REVERSED') return refuse('CONFLICT', { key: 'alreadyDecided' });
  if (deposit.method === 'CHAIN' || deposit.status !== 'COMPLETED')
    return refuse('CONFLICT', { key: 'notReversible' });
  const { unit, amount } = deposit;
  const held = signOff(context, { kind: 'ADJUSTMENT', unit, amount, subject: `deposit ${depositId}` });
  if (held) return held;

  const values = { ...amountValues(context.state, unit, amount), reason };
  takeBackDeposit(context, deposit, { key: 'depositReversedByOperator', values });
  Object.assign(deposit, { txidKey: null, creditedTime: null, operator, reason });
  setDepositStatus(context, deposit, 'REVERSED');
  return accept({ ...deposit });
}

export function cancelDeposit(
  context: CommandContext,
  { depositId, memberId }: { depositId: number; memberId: number },
): Outcome<DepositRecord> {
  if (findDeposit(context, depositId)?.memberId !== memberId) return refuse('NOT_FOUND');
  const found = findAnnounced(context, depositId);
  if (!found.ok) return found;
  setDepositStatus(context, found.value, 'CANCELED');
  return accept({ ...found.value });
}

function findAnnounced(context: CommandContext, depositId: number): Outcome<DepositRecord> {
  const deposit = findDeposit(context, depositId);
  if (!deposit || deposit.method === 'CHAIN') return refuse('NOT_FOUND');
  return deposit.open ? accept(deposit) : refuse('CONFLICT', { key: 'alreadyDecided' });
}

function creditAgainstProof(
  context: CommandContext,
  { id, unit, method }: Pick<DepositRecord, 'id' | 'unit' | 'method'>,
  { operator, txid, amount: amountText }: PaymentProof,
  depositFor: (amount: DepositRecord['amount']) => DepositRecord,
): Outcome<DepositRecord> {
  const asset = findFundable(context.state, unit, method);
  if (!asset.ok) return asset;
  const amount = readPayment('amount', amountText, asset.value);
  if (!amount.ok) return amount;
  if (depositsOfTransaction(context, unit, txid).length > 0) {
    return refuse('ALREADY_EXISTS', { key: 'transactionNumberUsed' });
  }
  const held = signOff(context, { kind: 'CREDIT', unit, amount: amount.value, subject: `deposit ${id}` });
  if (held) return held;

  const deposit = Object.assign(depositFor(amount.value), {
    amount: amount.value,
    txid,
    txidKey: txidKeyOf(txid),
    operator,
  });
  creditDeposit(context, deposit);
  setDepositStatus(context, deposit, 'COMPLETED');
  return accept({ ...deposit });
}
