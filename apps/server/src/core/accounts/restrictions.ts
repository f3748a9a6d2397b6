import { debtValues, type DebtValues } from '../ledger/debt';
import { refuse, type Refusal } from '../outcome';
import type { CommandContext } from '../state';
import { accountStatusOf } from './account-status';

/** What can be true of a member that keeps them from doing something. `ARREARS` are unpaid storage fees. */
export type Restriction = 'SUSPENDED' | 'UNVERIFIED' | 'DEBT' | 'ARREARS';

export type Restrictions = Record<Restriction, boolean>;

/** The restrictions that bar each activity. A member who has several is told of the first. */
const BARRED_BY = {
  depositDigitalAsset: ['SUSPENDED'],
  askForParts: ['SUSPENDED'],
  depositCurrency: ['SUSPENDED', 'UNVERIFIED'],
  consign: ['SUSPENDED', 'UNVERIFIED'],
  trade: ['SUSPENDED', 'UNVERIFIED', 'DEBT'],
  withdraw: ['SUSPENDED', 'UNVERIFIED', 'DEBT'],
  takeDelivery: ['SUSPENDED', 'UNVERIFIED', 'DEBT', 'ARREARS'],
} as const satisfies Record<string, readonly Restriction[]>;

export type Activity = keyof typeof BARRED_BY;

export function refuseForDebt(values: DebtValues): Refusal {
  return refuse('IN_DEBT', { key: 'debtBlocks', values });
}

export const RESTRICTION_REFUSALS: Record<Exclude<Restriction, 'DEBT'>, Refusal> = {
  SUSPENDED: refuse('SUSPENDED'),
  UNVERIFIED: refuse('KYC_REQUIRED'),
  ARREARS: refuse('IN_DEBT', { key: 'storageInArrears' }),
};

/** The one rule of what a member may do. The writer applies it to its memory, and the modules to the tables. */
export function restrictionOn(activity: Activity, restrictions: Restrictions): Restriction | null {
  const barredBy: readonly Restriction[] = BARRED_BY[activity];
  return barredBy.find((restriction) => restrictions[restriction]) ?? null;
}

export function checkAllowed(context: CommandContext, memberId: number, activity: Activity): Refusal | null {
  const { state } = context;
  context.billStorageOf(memberId);
  const { suspended, verified } = accountStatusOf(state, memberId);
  const restriction = restrictionOn(activity, {
    SUSPENDED: suspended,
    UNVERIFIED: !verified,
    DEBT: state.debts.has(memberId),
    ARREARS: state.arrears.has(memberId),
  });
  if (restriction !== 'DEBT') return restriction && RESTRICTION_REFUSALS[restriction];
  const [unit = ''] = [...(state.debts.get(memberId) ?? [])].sort();
  return refuseForDebt(debtValues(state, memberId, unit));
}
