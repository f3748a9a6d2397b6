import { accept, refuse, type Outcome, type Refusal } from './outcome';
import type { CommandContext, ExchangeState } from './state';
import { cancelResting } from './trading/resting';

export interface StandingRecord {
  readonly memberId: number;
  readonly verified: boolean;
  readonly suspended: boolean;
  readonly securityChangedTime: number | null;
}

/** What is left out stays as it is. */
export interface ChangeStanding {
  memberId: number;
  verified?: boolean;
  suspended?: boolean;
  securityChanged?: true;
}

export function standingOf(state: ExchangeState, memberId: number): StandingRecord {
  return (
    state.standings.get(memberId) ?? {
      memberId,
      verified: false,
      suspended: false,
      securityChangedTime: null,
    }
  );
}

/** Why a member may not trade or take anything out, if there is a reason. */
export function checkStanding(state: ExchangeState, memberId: number): Refusal | null {
  const { suspended, verified } = standingOf(state, memberId);
  if (suspended) return refuse('SUSPENDED');
  if (!verified) return refuse('KYC_REQUIRED');
  return state.debts.has(memberId) ? refuse('IN_DEBT') : null;
}

export function changeStanding(context: CommandContext, input: ChangeStanding): Outcome<StandingRecord> {
  const { state, changes } = context;
  const { memberId } = input;
  const before = standingOf(state, memberId);
  const standing: StandingRecord = {
    memberId,
    verified: input.verified ?? before.verified,
    suspended: input.suspended ?? before.suspended,
    securityChangedTime: input.securityChanged ? context.now : before.securityChangedTime,
  };
  state.standings.set(memberId, standing);
  changes.standings.set(memberId, standing);

  if (standing.suspended) {
    for (const entry of state.openOrders.of(memberId)) cancelResting(context, entry, 'SUSPENDED');
  }
  return accept(standing);
}
