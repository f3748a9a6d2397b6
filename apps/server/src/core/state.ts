import { DEFAULT_CURRENCY, type Direction } from '@partbook/contracts';
import type { AccountStatusRecord } from './accounts/account-status';
import type { Actor } from './approvals/records';
import {
  emptyFunding,
  noFundingChanges,
  type FundingChanges,
  type FundingState,
} from './funding/funding-state';
import {
  emptyWarehouse,
  noWarehouseChanges,
  type WarehouseChanges,
  type WarehouseState,
} from './inventory/warehouse-state';
import type { JobRecord } from './jobs';
import type { BalanceRecord, FeeCheckpointRecord, SystemTotalRecord, TransferRecord } from './ledger/records';
import type { AssetRecord, MarketRecord } from './listings/records';
import type { Price } from './money';
import { nothingPrefetched, type PrefetchedRows, type RowsNeeded } from './prefetch';
import {
  emptyPurchases,
  noPurchaseChanges,
  type PurchaseChanges,
  type PurchaseState,
} from './purchases/purchase-state';
import type { MarketState } from './trading/market-state';
import { OpenOrders } from './trading/open-orders';
import type { CandleRecord, CascadeRecord, OrderRecord, OrderStep, TradeRecord } from './trading/records';

/** Everything that the rules read: listings, balances and open items. History stays in the tables. */
export interface ExchangeState {
  /** The unit in which parts are priced, and storage and delivery are paid. It may not be listed yet. */
  currency: string;
  assets: Map<string, AssetRecord>;
  markets: Map<string, MarketState>;
  accountStatuses: Map<number, AccountStatusRecord>;
  /** By member, then by unit. */
  balances: Map<number, Map<string, BalanceRecord>>;
  /** The units that each member in debt owes. */
  debts: Map<number, Set<string>>;
  /** The parts for whose storage each member in arrears owes. */
  arrears: Map<number, Set<string>>;
  /** By `systemTotalKey`. */
  systemTotals: Map<string, SystemTotalRecord>;
  openOrders: OpenOrders;
  /** The markets that may have triggered stops left to run. */
  cascades: Set<string>;
  prefetched: PrefetchedRows;
  funding: FundingState;
  warehouse: WarehouseState;
  purchases: PurchaseState;
  lastIds: { order: number; trade: number; transfer: number };
}

export function emptyState(): ExchangeState {
  return {
    currency: DEFAULT_CURRENCY,
    assets: new Map(),
    markets: new Map(),
    accountStatuses: new Map(),
    balances: new Map(),
    debts: new Map(),
    arrears: new Map(),
    systemTotals: new Map(),
    openOrders: new OpenOrders(),
    cascades: new Set(),
    prefetched: nothingPrefetched(),
    funding: emptyFunding(),
    warehouse: emptyWarehouse(),
    purchases: emptyPurchases(),
    lastIds: { order: 0, trade: 0, transfer: 0 },
  };
}

/** What the commands of one batch have touched. */
export interface Changes extends FundingChanges, WarehouseChanges, PurchaseChanges {
  assets: Map<string, AssetRecord>;
  markets: Map<string, MarketRecord>;
  accountStatuses: Map<number, AccountStatusRecord>;
  balances: Set<BalanceRecord>;
  /** Balances with a debt that the command in hand has touched. */
  indebted: Set<BalanceRecord>;
  /** Members in arrears whose balances the command in hand has touched. */
  inArrears: Set<number>;
  transfers: TransferRecord[];
  systemTotals: Set<SystemTotalRecord>;
  feeCheckpoints: Map<string, FeeCheckpointRecord>;
  orders: Set<OrderRecord>;
  orderSteps: OrderStep[];
  cascades: Map<string, CascadeRecord>;
  /** The markets in which the command in hand has begun a cascade. */
  newCascades: MarketState[];
  trades: TradeRecord[];
  candles: Set<CandleRecord>;
  jobs: JobRecord[];
  /** The members and consignments for whose digest there is a job among those. */
  digested: Set<string>;
  /** Planning costs time even when the order is then refused or killed. */
  plannedFills: number;
  /** The prices whose levels changed. */
  books: Map<MarketState, Record<Direction, Set<Price>>>;
}

export function noChanges(): Changes {
  return {
    assets: new Map(),
    markets: new Map(),
    accountStatuses: new Map(),
    balances: new Set(),
    indebted: new Set(),
    inArrears: new Set(),
    transfers: [],
    systemTotals: new Set(),
    feeCheckpoints: new Map(),
    orders: new Set(),
    orderSteps: [],
    cascades: new Map(),
    newCascades: [],
    trades: [],
    candles: new Set(),
    jobs: [],
    digested: new Set(),
    plannedFills: 0,
    books: new Map(),
    ...noFundingChanges(),
    ...noWarehouseChanges(),
    ...noPurchaseChanges(),
  };
}

/** Planning this many fills takes about as long as writing one row. */
const PLANNED_FILLS_A_ROW = 20;

/** The batch's work so far, in rows. It counts the kinds of which one command can write many. */
export function workInRows(changes: Changes): number {
  const { transfers, trades, orders, candles, balances, holdings, offers, tradeLots, lines, jobs } = changes;
  const appended = transfers.length + trades.length + tradeLots.length + jobs.length;
  const changed = orders.size + candles.size + balances.size + holdings.size + offers.size + lines.size;
  const purchased = changes.purchaseLines.length + changes.purchaseLots.length;
  return appended + changed + purchased + changes.boundLots.size + changes.plannedFills / PLANNED_FILLS_A_ROW;
}

export interface CommandContext {
  state: ExchangeState;
  changes: Changes;
  now: number;
  /** What the command in hand has declared. */
  rowsNeeded: RowsNeeded;
  /** The operator who sent it, if one did. */
  actor?: Actor;
  /** Bills a member who is due. The ledger and the holdings call it before they read or change anything of theirs. */
  billStorageOf: (memberId: number) => void;
}
