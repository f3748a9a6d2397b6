import type { Direction, Units } from '@partbook/contracts';
import type { AccountStatusRecord } from './accounts/account-status';
import { toFundingChangeSet, type FundingChangeSet } from './funding/funding-state';
import { toWarehouseChangeSet, type WarehouseChangeSet } from './inventory/warehouse-state';
import type { JobRecord } from './jobs';
import type { BalanceRecord, FeeCheckpointRecord, SystemTotalRecord, TransferRecord } from './ledger/records';
import type { AssetRecord, MarketRecord } from './listings/records';
import type { Price } from './money';
import { toPurchaseChangeSet, type PurchaseChangeSet } from './purchases/purchase-state';
import type { Changes } from './state';
import type { MarketState } from './trading/market-state';
import type {
  CandleRecord,
  CascadeRecord,
  MarketHeadRecord,
  OrderRecord,
  OrderStep,
  TradeRecord,
} from './trading/records';

export type LevelTotal = [price: Price, total: Units];

export interface BookChange extends MarketHeadRecord {
  bids: LevelTotal[];
  asks: LevelTotal[];
}

/** A batch's changes as plain data that shares nothing changeable with the state: rows to store, then an event. */
export interface ChangeSet extends FundingChangeSet, WarehouseChangeSet, PurchaseChangeSet {
  assets: AssetRecord[];
  markets: MarketRecord[];
  accountStatuses: AccountStatusRecord[];
  balances: BalanceRecord[];
  transfers: TransferRecord[];
  systemTotals: SystemTotalRecord[];
  feeCheckpoints: FeeCheckpointRecord[];
  orders: OrderRecord[];
  orderSteps: OrderStep[];
  cascades: CascadeRecord[];
  trades: TradeRecord[];
  candles: CandleRecord[];
  jobs: JobRecord[];
  books: BookChange[];
}

/** Ends a batch, and raises the `seq` of each book that it changed. */
export function toChangeSet(changes: Changes): ChangeSet {
  return {
    assets: [...changes.assets.values()],
    markets: [...changes.markets.values()],
    accountStatuses: [...changes.accountStatuses.values()],
    balances: Array.from(changes.balances, (balance) => ({ ...balance })),
    transfers: changes.transfers,
    systemTotals: Array.from(changes.systemTotals, (total) => ({ ...total })),
    feeCheckpoints: [...changes.feeCheckpoints.values()],
    orders: Array.from(changes.orders, (order) => ({ ...order })),
    orderSteps: changes.orderSteps,
    cascades: [...changes.cascades.values()],
    trades: changes.trades,
    candles: Array.from(changes.candles, (candle) => ({ ...candle })),
    jobs: changes.jobs,
    books: Array.from(changes.books, ([market, prices]) => toBookChange(market, prices)),
    ...toFundingChangeSet(changes),
    ...toWarehouseChangeSet(changes),
    ...toPurchaseChangeSet(changes),
  };
}

function toBookChange(market: MarketState, prices: Record<Direction, Set<Price>>): BookChange {
  const totals = (direction: Direction): LevelTotal[] =>
    Array.from(prices[direction], (price) => [price, market.book[direction].totalAt(price)]);
  market.head.seq += 1;
  return { ...market.head, bids: totals('BUY'), asks: totals('SELL') };
}
