import type { StorageRun } from '../../../core/inventory/records';
import { feeOf, holdingRun, shipmentRuns } from '../../../core/inventory/storage-runs';
import { balanceFromRow } from '../../../mappers/ledger';
import { holdingFromRow, lotFromRow, shipmentsFromRows, storageRunFromRow } from '../../../mappers/warehouse';
import { scanBalances, scanById } from '../../../platform/database/scan';
import { holderKey, Tally } from '../../shared/tally';
import { movementKey, type AuditContext } from './audit-context';

/** Every run of days is either paid in the ledger or still in arrears. */
export async function checkStorage(audit: AuditContext): Promise<void> {
  const { queries, movements, report } = audit;
  const billed = await sumBilled(audit);
  const storageFees = movementKey('STORAGE_FEE', audit.currency);
  for (const [, amount] of billed.entries()) movements.add(storageFees, amount);

  const owing = new Set<number>();
  const solvent = new Set<number>();
  for await (const rows of scanBalances(queries)) {
    for (const { memberId, unit, available, storageFee } of rows.map(balanceFromRow)) {
      const key = holderKey(memberId, unit);
      const arrears: bigint = storageFee;
      if (arrears < 0n || arrears > billed.get(key))
        report(`The storage arrears of ${key} were never billed`);
      movements.add(storageFees, -arrears);
      if (arrears > 0n) owing.add(memberId);
      if (unit === audit.currency && available > 0n) solvent.add(memberId);
    }
  }
  for (const memberId of owing) {
    if (solvent.has(memberId)) report(`The storage arrears of member ${memberId} are uncollected`);
  }
}

/** By `holderKey`: the charges from before there were runs, the runs that have ended, and those that go on. */
async function sumBilled({ queries, report }: AuditContext): Promise<Tally> {
  const billed = new Tally();
  const addRun = (run: StorageRun): void => billed.add(holderKey(run.memberId, run.unit), feeOf(run));

  for await (const rows of scanById((chunk) => queries.storageCharge.findMany(chunk))) {
    for (const { memberId, unit, amount } of rows) billed.add(holderKey(memberId, unit), BigInt(amount));
  }
  for await (const rows of scanById((chunk) => queries.storageRun.findMany(chunk))) {
    for (const row of rows) addRun(storageRunFromRow(row));
  }

  const accounts = await queries.storageAccount.findMany();
  const billedThrough = new Map(accounts.map((account) => [account.memberId, account.billedThrough]));
  for await (const rows of scanById((chunk) => queries.lot.findMany(chunk))) {
    const lots = new Map(rows.map((row) => [Number(row.id), lotFromRow(row)]));
    const holdings = await queries.holding.findMany({ where: { lotId: { in: [...lots.keys()] } } });
    for (const holding of holdings.filter(({ open }) => open).map(holdingFromRow)) {
      const lot = lots.get(holding.lotId);
      const lastDay = billedThrough.get(holding.memberId);
      if (lastDay === undefined) report(`Member ${holding.memberId} holds pieces and has no storage account`);
      const run = lot && lastDay !== undefined && holdingRun(holding, lot, holding.sinceDay, lastDay);
      if (run) addRun(run);
    }
  }

  const shipments = await shipmentsFromRows(
    queries,
    await queries.shipment.findMany({ where: { open: true } }),
  );
  for (const shipment of shipments.filter(({ sinceDay, billedThrough }) => billedThrough >= sinceDay)) {
    const rows = await queries.lot.findMany({
      where: { id: { in: shipment.items.map(({ lotId }) => lotId) } },
    });
    const lots = new Map(rows.map((row) => [Number(row.id), lotFromRow(row)]));
    shipmentRuns(shipment, lots, shipment.sinceDay, shipment.billedThrough).forEach(addRun);
  }
  return billed;
}
