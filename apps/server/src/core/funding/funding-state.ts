import type { AssetChain } from '@partbook/contracts';
import type { DecisionRecord } from '../approvals/records';
import type { SettingRecord } from './payout-pause';
import type { AdjustmentRecord, DepositRecord, OutgoingTransactionRecord, WithdrawalRecord } from './records';

export interface FundingState {
  chains: Map<string, AssetChain>;
  /** Open ones, by id. */
  withdrawals: Map<number, WithdrawalRecord>;
  /** Open ones, by txid. */
  outgoingTransactions: Map<string, OutgoingTransactionRecord>;
  /** By id: those that were prefetched for the batch in hand, and those that it made. */
  deposits: Map<number, DepositRecord>;
  payoutsPaused: boolean;
  lastIds: {
    deposit: number;
    withdrawal: number;
    outgoingTransaction: number;
    adjustment: number;
    decision: number;
  };
}

export function emptyFunding(): FundingState {
  return {
    chains: new Map(),
    withdrawals: new Map(),
    outgoingTransactions: new Map(),
    deposits: new Map(),
    payoutsPaused: false,
    lastIds: { deposit: 0, withdrawal: 0, outgoingTransaction: 0, adjustment: 0, decision: 0 },
  };
}

export interface FundingChanges {
  assetChains: Map<string, AssetChain>;
  deposits: Set<DepositRecord>;
  withdrawals: Set<WithdrawalRecord>;
  outgoingTransactions: Set<OutgoingTransactionRecord>;
  adjustments: AdjustmentRecord[];
  decisions: DecisionRecord[];
  settings: Map<string, SettingRecord>;
}

export function noFundingChanges(): FundingChanges {
  return {
    assetChains: new Map(),
    deposits: new Set(),
    withdrawals: new Set(),
    outgoingTransactions: new Set(),
    adjustments: [],
    decisions: [],
    settings: new Map(),
  };
}

export interface FundingChangeSet {
  assetChains: AssetChain[];
  deposits: DepositRecord[];
  withdrawals: WithdrawalRecord[];
  outgoingTransactions: OutgoingTransactionRecord[];
  adjustments: AdjustmentRecord[];
  decisions: DecisionRecord[];
  settings: SettingRecord[];
}

export function toFundingChangeSet(changes: FundingChanges): FundingChangeSet {
  return {
    assetChains: [...changes.assetChains.values()],
    deposits: Array.from(changes.deposits, (deposit) => ({ ...deposit })),
    withdrawals: Array.from(changes.withdrawals, (withdrawal) => ({ ...withdrawal })),
    outgoingTransactions: Array.from(changes.outgoingTransactions, (transaction) => ({ ...transaction })),
    adjustments: changes.adjustments,
    decisions: changes.decisions,
    settings: [...changes.settings.values()],
  };
}
