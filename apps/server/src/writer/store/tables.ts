import { Prisma } from '@partbook/prisma/sqlite';
import type { Commit } from '../events';

export interface IdempotencyKeyRecord {
  key: string;
  fingerprint: string;
  subjectId: string;
}

/** Everything that one transaction stores. */
export interface Batch extends Commit {
  /** The writer's turn. A batch from an earlier turn is refused. */
  epoch: number;
  idempotencyKeys: IdempotencyKeyRecord[];
  /** Stored keys that now name a newer order. */
  reusedKeys: IdempotencyKeyRecord[];
}

export type Row = Record<string, unknown>;

export interface Table {
  name: string;
  columns: string[];
  key: string[];
  /** The columns that can change once a row is stored. */
  updates: string[];
  /** Empty for an append-only table. */
  onConflict: string;
  rowsOf: (batch: Batch) => readonly Row[];
  /** True of a row that is certainly not stored yet. */
  isNew?: (row: Row, batch: Batch) => boolean;
}

interface Upsert<Column> {
  key: Column[];
  /** Every column outside the key, unless it is narrowed so that fewer indexes are touched. With none, the first row wins. */
  updates?: Column[];
  isNew?: Table['isNew'];
}

export function quoted(names: string[]): string {
  return names.map((name) => `"${name}"`).join(', ');
}

/** Columns come from the Prisma schema, and a record that lacks one fails the type check. */
function table<Column extends string>(
  name: string,
  fields: Record<Column, string>,
  rowsOf: (batch: Batch) => readonly Record<NoInfer<Column>, unknown>[],
  upsert?: Upsert<NoInfer<Column>>,
): Table {
  const columns = Object.keys(fields) as Column[];
  const common = { name, columns, rowsOf };
  if (!upsert) return { ...common, key: [], updates: [], onConflict: '' };
  const { key, isNew, updates = columns.filter((column) => !key.includes(column)) } = upsert;
  if (updates.length === 0) return { ...common, key, updates, onConflict: 'ON CONFLICT DO NOTHING' };
  const assignments = updates.map((column) => `"${column}" = excluded."${column}"`).join(', ');
  const onConflict = `ON CONFLICT (${quoted(key)}) DO UPDATE SET ${assignments}`;
  return { ...common, key, updates, onConflict, isNew };
}

/** The tables that the writer writes. Only `Setting` and `Job` have other authors too. */
export const TABLES: Table[] = [
  table('Asset', Prisma.AssetScalarFieldEnum, (batch) => batch.assets, { key: ['unit'] }),
  table('Market', Prisma.MarketScalarFieldEnum, (batch) => batch.markets, { key: ['symbol'] }),
  table('MarketHead', Prisma.MarketHeadScalarFieldEnum, (batch) => batch.books, { key: ['symbol'] }),
  table('Standing', Prisma.AccountStatusScalarFieldEnum, (batch) => batch.accountStatuses, {
    key: ['memberId'],
  }),
  table('Balance', Prisma.BalanceScalarFieldEnum, (batch) => batch.balances, { key: ['memberId', 'unit'] }),
  table('Transfer', Prisma.TransferScalarFieldEnum, (batch) => batch.transfers),
  table('SystemTotal', Prisma.SystemTotalScalarFieldEnum, (batch) => batch.systemTotals, {
    key: ['purpose', 'unit', 'kind'],
  }),
  table('FeeCheckpoint', Prisma.FeeCheckpointScalarFieldEnum, (batch) => batch.feeCheckpoints, {
    key: ['unit', 'kind', 'periodStart'],
  }),
  table('Order', Prisma.OrderScalarFieldEnum, (batch) => batch.orders, {
    key: ['id'],
    updates: [
      'amount',
      'tradedAmount',
      'turnover',
      'fee',
      'status',
      'open',
      'cancelReason',
      'updatedTime',
      'sequence',
      'triggeredTime',
      'clientOrderId',
    ],
    isNew: ({ id }, { firstOrderId }) => Number(id) >= firstOrderId,
  }),
  table('Cascade', Prisma.CascadeScalarFieldEnum, (batch) => batch.cascades, { key: ['symbol'] }),
  table('Trade', Prisma.TradeScalarFieldEnum, (batch) => batch.trades),
  table('Candle', Prisma.CandleScalarFieldEnum, (batch) => batch.candles, {
    key: ['symbol', 'resolution', 'time'],
    updates: ['high', 'low', 'close', 'volume', 'turnover', 'trades'],
  }),
  table('AssetChain', Prisma.AssetChainScalarFieldEnum, (batch) => batch.assetChains, { key: ['unit'] }),
  table('Deposit', Prisma.DepositScalarFieldEnum, (batch) => batch.deposits, { key: ['id'] }),
  table('Withdrawal', Prisma.WithdrawalScalarFieldEnum, (batch) => batch.withdrawals, { key: ['id'] }),
  table('Dispatch', Prisma.OutgoingTransactionScalarFieldEnum, (batch) => batch.outgoingTransactions, {
    key: ['id'],
  }),
  table('Adjustment', Prisma.AdjustmentScalarFieldEnum, (batch) => batch.adjustments),
  table('OperatorDecision', Prisma.OperatorDecisionScalarFieldEnum, (batch) => batch.decisions),
  table('Consignment', Prisma.ConsignmentScalarFieldEnum, (batch) => batch.consignments),
  table('ConsignmentLine', Prisma.ConsignmentLineScalarFieldEnum, (batch) => batch.lines, { key: ['id'] }),
  table('Lot', Prisma.LotScalarFieldEnum, (batch) => batch.lots, { key: ['id'] }),
  table('Holding', Prisma.HoldingScalarFieldEnum, (batch) => batch.holdings, { key: ['lotId', 'memberId'] }),
  table('Offer', Prisma.OfferScalarFieldEnum, (batch) => batch.offers, {
    key: ['orderId', 'lotId'],
    updates: ['quantity', 'open'],
    isNew: ({ orderId }, { firstOrderId }) => Number(orderId) >= firstOrderId,
  }),
  table('BoundLot', Prisma.BoundLotScalarFieldEnum, (batch) => batch.boundLots, {
    key: ['orderId', 'lotId'],
  }),
  table('OfferSlice', Prisma.OfferSliceScalarFieldEnum, (batch) => batch.offerSlices),
  table('TradeLot', Prisma.TradeLotScalarFieldEnum, (batch) => batch.tradeLots),
  table('Shipment', Prisma.ShipmentScalarFieldEnum, (batch) => batch.shipments, { key: ['id'] }),
  table(
    'ShipmentItem',
    Prisma.ShipmentItemScalarFieldEnum,
    (batch) => batch.shipments.flatMap((shipment) => shipment.items),
    { key: ['shipmentId', 'lotId'], updates: [] },
  ),
  table('Claim', Prisma.ClaimScalarFieldEnum, (batch) => batch.claims, { key: ['id'] }),
  table('ClaimRefund', Prisma.ClaimRefundScalarFieldEnum, (batch) =>
    batch.claims.flatMap((claim) => claim.refunds),
  ),
  table('Correction', Prisma.CorrectionScalarFieldEnum, (batch) => batch.corrections),
  table('CorrectionShare', Prisma.CorrectionShareScalarFieldEnum, (batch) => batch.correctionShares, {
    key: ['correctionId', 'memberId'],
  }),
  table('StockTake', Prisma.StockTakeScalarFieldEnum, (batch) => batch.stockTakes),
  table('Purchase', Prisma.PurchaseScalarFieldEnum, (batch) => batch.purchases, { key: ['id'] }),
  table('PurchaseLine', Prisma.PurchaseLineScalarFieldEnum, (batch) => batch.purchaseLines),
  table('PurchaseLot', Prisma.PurchaseLotScalarFieldEnum, (batch) => batch.purchaseLots),
  table('StorageCalendar', Prisma.StorageCalendarScalarFieldEnum, (batch) => batch.calendars, {
    key: ['id'],
  }),
  table('StorageAccount', Prisma.StorageAccountScalarFieldEnum, (batch) => batch.storageAccounts, {
    key: ['memberId'],
  }),
  table('StorageRun', Prisma.StorageRunScalarFieldEnum, (batch) => batch.storageRuns),
  table('Setting', Prisma.SettingScalarFieldEnum, (batch) => batch.settings, { key: ['key'] }),
  table('Job', Prisma.JobScalarFieldEnum, (batch) => batch.jobs, { key: ['id'], updates: [] }),
  table('Receipt', Prisma.IdempotencyKeyScalarFieldEnum, (batch) => batch.idempotencyKeys),
  table('Receipt', Prisma.IdempotencyKeyScalarFieldEnum, (batch) => batch.reusedKeys, { key: ['key'] }),
];
