import type { TransferKind, Units } from '@partbook/contracts';

/** The owner of the exchange's own accounts. Members' ids start at 1. */
export const SYSTEM = 0;

export type Purpose = 'SPENDABLE' | 'TO_RELEASE' | 'DEBT' | 'FEES' | 'GAS' | 'LOSSES' | 'OUTSIDE';

export interface Account {
  owner: number;
  purpose: Purpose;
}

export const FEES: Account = { owner: SYSTEM, purpose: 'FEES' };

/** What networks have charged for the exchange's own transactions. It is negative. */
export const GAS: Account = { owner: SYSTEM, purpose: 'GAS' };

/** The other side of corrections, write-offs and claims. */
export const LOSSES: Account = { owner: SYSTEM, purpose: 'LOSSES' };

/** The world beyond the exchange. It goes negative as funds come in, so every asset sums to zero. */
export const OUTSIDE: Account = { owner: SYSTEM, purpose: 'OUTSIDE' };

/** A member's `available` plus `frozen`. */
export function spendable(memberId: number): Account {
  return { owner: memberId, purpose: 'SPENDABLE' };
}

/** A member's pieces that await inspection or are in quarantine. */
export function toRelease(memberId: number): Account {
  return { owner: memberId, purpose: 'TO_RELEASE' };
}

/** Negative by what a member owes. */
export function debtOf(memberId: number): Account {
  return { owner: memberId, purpose: 'DEBT' };
}

export type { TransferKind };

export interface TransferRecord {
  id: number;
  fromOwner: number;
  fromPurpose: Purpose;
  toOwner: number;
  toPurpose: Purpose;
  unit: string;
  amount: Units;
  kind: TransferKind;
  /** The id of the cause, such as the trade. */
  reference: string;
  time: number;
}

export interface BalanceRecord {
  memberId: number;
  unit: string;
  available: Units;
  frozen: Units;
  toReleased: Units;
  /** Deposits that are credited and not yet final. */
  unconfirmed: Units;
  /** What was spent of money that was then taken back. */
  debt: Units;
  /** Of a part: the money that is owed for storing it. */
  storageFee: Units;
}

export interface SystemTotalRecord {
  readonly purpose: Purpose;
  readonly unit: string;
  readonly kind: TransferKind;
  amount: Units;
}

export interface FeeCheckpointRecord {
  readonly unit: string;
  readonly kind: TransferKind;
  readonly periodStart: number;
  readonly amount: Units;
}
