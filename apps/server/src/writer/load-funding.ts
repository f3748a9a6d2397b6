import { emptyFunding, type FundingState } from '../core/funding/funding-state';
import { PAYOUT_SETTING_KEY, payoutSetting } from '../core/funding/payout-pause';
import { outgoingTransactionFromRow, withdrawalFromRow } from '../mappers/funding';
import type { Queries } from '../platform/database/database';
import { lastIdOf } from '../platform/database/last-id';

export async function loadFunding(queries: Queries): Promise<FundingState> {
  const funding = emptyFunding();
  const open = { where: { open: true }, orderBy: { id: 'asc' } } as const;
  for (const chain of await queries.assetChain.findMany()) funding.chains.set(chain.unit, chain);
  for (const row of await queries.withdrawal.findMany(open)) {
    funding.withdrawals.set(Number(row.id), withdrawalFromRow(row));
  }
  for (const row of await queries.outgoingTransaction.findMany(open))
    funding.outgoingTransactions.set(row.txid, outgoingTransactionFromRow(row));

  funding.payoutsPaused = await readPayoutsPaused(queries);
  funding.lastIds = {
    deposit: await lastIdOf(queries.deposit),
    withdrawal: await lastIdOf(queries.withdrawal),
    outgoingTransaction: await lastIdOf(queries.outgoingTransaction),
    adjustment: await lastIdOf(queries.adjustment),
    decision: await lastIdOf(queries.operatorDecision),
  };
  return funding;
}

export async function readPayoutsPaused({ setting }: Queries): Promise<boolean> {
  const row = await setting.findUnique({ where: { key: PAYOUT_SETTING_KEY } });
  return row?.value === payoutSetting(true).value;
}
