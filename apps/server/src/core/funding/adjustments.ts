import {
  formatUnits,
  type AdjustmentKind,
  type MessageKey,
  type NewAdjustment,
  type Units,
} from '@partbook/contracts';
import { signOff } from '../approvals/sign-off';
import { addNotification } from '../jobs';
import { availableOf, transfer } from '../ledger/ledger';
import {
  debtOf,
  FEES,
  LOSSES,
  OUTSIDE,
  spendable,
  SYSTEM,
  type Account,
  type TransferKind,
} from '../ledger/records';
import { systemBalance } from '../ledger/system-totals';
import { findAsset } from '../listings/assets';
import { readUnits } from '../money';
import { accept, refuse, refuseField, type Outcome, type Refusal } from '../outcome';
import type { CommandContext } from '../state';
import { amountValues } from './assets';
import { reclaim } from './reclaim';
import type { AdjustmentRecord } from './records';

export interface AdjustLedger extends NewAdjustment {
  operator: string;
}

export const ADJUSTMENT_TRANSFERS = {
  CREDIT: 'ADJUSTMENT',
  DEBIT: 'ADJUSTMENT',
  MISSED_WITHDRAWAL: 'WITHDRAWAL',
  FEE_PAYOUT: 'FEE_PAYOUT',
  WRITE_OFF: 'WRITE_OFF',
} as const satisfies Record<AdjustmentKind, TransferKind>;

const NOTICES = {
  CREDIT: 'balanceCredited',
  DEBIT: 'balanceDebited',
  MISSED_WITHDRAWAL: 'withdrawalRecorded',
  WRITE_OFF: 'debtWrittenOff',
} as const satisfies Partial<Record<AdjustmentKind, MessageKey>>;

export function adjustLedger(context: CommandContext, input: AdjustLedger): Outcome<AdjustmentRecord> {
  const { state, changes, now } = context;
  const { kind, unit, reason, operator } = input;
  const asset = findAsset(state, unit);
  if (!asset.ok) return asset;
  // Pieces belong to lots, which an entry in the ledger alone would contradict.
  if (asset.value.kind === 'PART') return refuseField('unit', { key: 'notForThisAsset', values: { unit } });
  const read = readUnits('amount', input.amount, asset.value.scale);
  if (!read.ok) return read;
  const amount = read.value;
  const memberId = kind === 'FEE_PAYOUT' ? null : input.memberId;
  if (kind !== 'FEE_PAYOUT' && memberId === null) return refuseField('memberId', { key: 'required' });
  const owner = memberId ?? SYSTEM;
  const uncovered = checkCovered(context, input, owner, amount, asset.value.scale);
  if (uncovered) return uncovered;
  const id = state.funding.lastIds.adjustment + 1;
  const held = signOff(context, { kind: 'ADJUSTMENT', unit, amount, subject: `adjustment ${id}` });
  if (held) return held;

  state.funding.lastIds.adjustment = id;
  const adjustment = { id, kind, memberId, unit, amount, reason, operator, time: now };
  changes.adjustments.push(adjustment);
  const movement = { unit, amount, kind: ADJUSTMENT_TRANSFERS[kind], reference: String(id) };
  const values = { ...amountValues(state, unit, amount), reason };
  if (kind === 'MISSED_WITHDRAWAL') {
    // The money has left, so it is no gain of the exchange's, and the member owes it even if they have spent it.
    const claim = { ...movement, memberId: owner, reference: `adjustment ${id}` };
    reclaim(context, claim, { key: NOTICES[kind], values });
  } else {
    const [from, to] = accountsOf(kind, owner);
    transfer(context, { ...movement, from, to });
    if (kind !== 'FEE_PAYOUT')
      addNotification(context, `adjustment:${id}`, owner, { key: NOTICES[kind], values });
  }
  return accept(adjustment, String(id));
}

function accountsOf(
  kind: Exclude<AdjustmentKind, 'MISSED_WITHDRAWAL'>,
  owner: number,
): [from: Account, to: Account] {
  switch (kind) {
    case 'CREDIT':
      return [LOSSES, spendable(owner)];
    case 'DEBIT':
      return [spendable(owner), LOSSES];
    case 'FEE_PAYOUT':
      return [FEES, OUTSIDE];
    case 'WRITE_OFF':
      return [LOSSES, debtOf(owner)];
  }
}

function checkCovered(
  context: CommandContext,
  { kind, unit }: AdjustLedger,
  owner: number,
  amount: Units,
  scale: number,
): Refusal | null {
  const { state } = context;
  const atMost = (limit: bigint, key: MessageKey): Refusal | null =>
    amount <= limit ? null : refuse('OUT_OF_LIMITS', { key, values: { limit: formatUnits(limit, scale) } });
  switch (kind) {
    case 'CREDIT':
    case 'MISSED_WITHDRAWAL':
      return null;
    case 'DEBIT':
      return amount <= availableOf(context, owner, unit) ? null : refuse('INSUFFICIENT_FUNDS');
    case 'WRITE_OFF':
      return atMost(state.balances.get(owner)?.get(unit)?.debt ?? 0n, 'moreThanOwed');
    case 'FEE_PAYOUT':
      return atMost(systemBalance(state.systemTotals.values(), 'FEES', unit), 'moreThanFees');
  }
}
