import { SYSTEM, type Purpose, type TransferKind, type TransferRecord } from '../../../core/ledger/records';
import { balanceFromRow, transferFromRow } from '../../../mappers/ledger';
import { scanById } from '../../../platform/database/scan';
import { holderKey, Tally } from '../../shared/tally';
import { movementKey, type AuditContext } from './audit-context';
import { SystemTotalsCheck } from './check-system-totals';

/** Kinds of transfer that another table also records, so that the two can be compared. */
const RECORDED_ELSEWHERE: TransferKind[] = [
  'TRADE',
  'TRADE_FEE',
  'DEPOSIT',
  'DEPOSIT_REVERSAL',
  'WITHDRAWAL',
  'WITHDRAWAL_FEE',
  'GAS',
  'ADJUSTMENT',
  'FEE_PAYOUT',
  'WRITE_OFF',
  'CONSIGNMENT',
  'CONSIGNMENT_RETURN',
  'LOT_ACCEPTED',
  'LOT_WRITE_OFF',
  'COUNT_CORRECTION',
  'RETURN_CORRECTION',
  'STOCK_TAKE',
  'REGRADE',
  'LOSS_COMPENSATION',
  'DELIVERY',
  'DELIVERY_FEE',
  'STORAGE_FEE',
  'CLAIM_REFUND',
  'CLAIM_CHARGE',
];

function accountKey(memberId: number, unit: string, purpose: Purpose): string {
  return `${holderKey(memberId, unit)} (${purpose})`;
}

/** Balances against transfers and holds, and that every asset sums to zero. Runs after the checks of open items. */
export async function checkLedger(audit: AuditContext): Promise<void> {
  const { queries, holds, movements, report } = audit;
  const { accounts, system: assetSums, moved } = await sumTransfers(audit);
  const stored = new Tally();
  const frozen = new Tally();

  for (const balance of (await queries.balance.findMany()).map(balanceFromRow)) {
    const { memberId, unit } = balance;
    const debt: bigint = balance.debt;
    if (balance.available < 0n || balance.frozen < 0n || balance.toReleased < 0n || debt < 0n) {
      report(`The balance of ${holderKey(memberId, unit)} is negative`);
    }
    if (debt > 0n && balance.available > 0n)
      report(`The debt of ${holderKey(memberId, unit)} is uncollected`);
    stored.add(accountKey(memberId, unit, 'DEBT'), -debt);
    stored.add(accountKey(memberId, unit, 'SPENDABLE'), balance.available + balance.frozen);
    stored.add(accountKey(memberId, unit, 'TO_RELEASE'), balance.toReleased);
    frozen.add(holderKey(memberId, unit), balance.frozen);
    assetSums.add(unit, balance.available + balance.frozen + balance.toReleased - debt);
  }

  for (const { key, here, there } of stored.differences(accounts)) {
    report(`The balance of ${key} is ${here}, but its transfers give ${there}`);
  }
  for (const { key, here, there } of frozen.differences(holds)) {
    report(`The frozen balance of ${key} is ${here}, but open items hold ${there}`);
  }
  for (const { key, here, there } of moved.differences(movements)) {
    report(`${key} come to ${here}, but their records give ${there}`);
  }
  for (const [unit, sum] of assetSums.entries()) {
    if (sum !== 0n) report(`${unit} sums to ${sum}, not zero`);
  }
}

interface TransferSums {
  /** Members' accounts, by `accountKey`. */
  accounts: Tally;
  /** The system's accounts together, by unit. */
  system: Tally;
  moved: Tally;
}

async function sumTransfers(audit: AuditContext): Promise<TransferSums> {
  const { queries, report } = audit;
  const sums = { accounts: new Tally(), system: new Tally(), moved: new Tally() };
  const systemTotals = await SystemTotalsCheck.begin(audit);
  const post = (transfer: TransferRecord, owner: number, purpose: Purpose, change: bigint): void => {
    if (owner !== SYSTEM) return sums.accounts.add(accountKey(owner, transfer.unit, purpose), change);
    sums.system.add(transfer.unit, change);
    systemTotals.post(transfer, purpose, change);
  };

  for await (const rows of scanById((chunk) => queries.transfer.findMany(chunk))) {
    for (const transfer of rows.map(transferFromRow)) {
      const { unit, kind } = transfer;
      const amount: bigint = transfer.amount;
      if (amount <= 0n) report(`Transfer ${transfer.id} is not positive`);
      post(transfer, transfer.fromOwner, transfer.fromPurpose, -amount);
      post(transfer, transfer.toOwner, transfer.toPurpose, amount);
      if (RECORDED_ELSEWHERE.includes(kind)) sums.moved.add(movementKey(kind, unit), amount);
    }
  }
  await systemTotals.compare();
  return sums;
}
