import type { TransferKind, Units } from '@partbook/contracts';

/** The owner of the exchange's own accounts. Members' ids start at 1. */
export const SYSTEM = 0;

export type Purpose = 'SPENDABLE' | 'TO_RELEASE' | 'FEES' | 'OUTSIDE';

export interface Account {
  owner: number;
  purpose: Purpose;
}

export const FEES: Account = { owner: SYSTEM, purpose: 'FEES' };

/** The world beyond the exchange. It goes negative as funds come in, so every asset sums to zero. */
export const OUTSIDE: Account = { owner: SYSTEM, purpose: 'OUTSIDE' };

/** A member's `available` plus `frozen`. */
export function spendable(memberId: number): Account {
  return { owner: memberId, purpose: 'SPENDABLE' };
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
}
