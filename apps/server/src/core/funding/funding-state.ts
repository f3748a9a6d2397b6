import type { AssetChain } from '@partbook/contracts';
import type { AdjustmentRecord, DepositRecord, DispatchRecord, WithdrawalRecord } from './records';

export interface FundingState {
  chains: Map<string, AssetChain>;
  /** Open ones, by id. */
  withdrawals: Map<number, WithdrawalRecord>;
  /** Open ones, by txid. */
  dispatches: Map<string, DispatchRecord>;
  /** By id: those that the batch in hand names, fetched for it, and those that it made. */
  deposits: Map<number, DepositRecord>;
  lastIds: { deposit: number; withdrawal: number; dispatch: number; adjustment: number };
}

export function emptyFunding(): FundingState {
  return {
    chains: new Map(),
    withdrawals: new Map(),
    dispatches: new Map(),
    deposits: new Map(),
    lastIds: { deposit: 0, withdrawal: 0, dispatch: 0, adjustment: 0 },
  };
}

export interface FundingChanges {
  assetChains: Map<string, AssetChain>;
  deposits: Set<DepositRecord>;
  withdrawals: Set<WithdrawalRecord>;
  dispatches: Set<DispatchRecord>;
  adjustments: AdjustmentRecord[];
}

export function noFundingChanges(): FundingChanges {
  return {
    assetChains: new Map(),
    deposits: new Set(),
    withdrawals: new Set(),
    dispatches: new Set(),
    adjustments: [],
  };
}

export interface SealedFunding {
  assetChains: AssetChain[];
  deposits: DepositRecord[];
  withdrawals: WithdrawalRecord[];
  dispatches: DispatchRecord[];
  adjustments: AdjustmentRecord[];
}

export function sealFunding(changes: FundingChanges): SealedFunding {
  return {
    assetChains: [...changes.assetChains.values()],
    deposits: Array.from(changes.deposits, (deposit) => ({ ...deposit })),
    withdrawals: Array.from(changes.withdrawals, (withdrawal) => ({ ...withdrawal })),
    dispatches: Array.from(changes.dispatches, (dispatch) => ({ ...dispatch })),
    adjustments: changes.adjustments,
  };
}
