import { periodStart, RESOLUTIONS } from '@partbook/contracts';
import { putBalance } from '../core/ledger/ledger';
import { systemTotalKey } from '../core/ledger/system-totals';
import { emptyState, type ExchangeState } from '../core/state';
import { emptyMarket } from '../core/trading/market-state';
import { marketOf } from '../core/trading/resting';
import { accountStatusFromRow, assetFromRow, balanceFromRow, systemTotalFromRow } from '../mappers/ledger';
import { candleFromRow, marketFromRow, marketHeadFromRow } from '../mappers/trading';
import type { Database, Queries } from '../platform/database/database';
import { lastIdOf } from '../platform/database/last-id';
import { scanBalances, scanByKey } from '../platform/database/scan';
import { loadFunding } from './load-funding';
import { loadOrders } from './load-orders';
import { loadPurchases } from './load-purchases';
import { loadWarehouse } from './load-warehouse';

const HEAD_ID = 1;

/** A writer's memory, and where the tables stood when it last agreed with them. */
export interface Memory {
  state: ExchangeState;
  epoch: number;
  commitNumber: number;
  time: number;
}

/** Raises the epoch before loading, so that no earlier writer can commit behind what is loaded. */
export async function takeOver(database: Database, leaseHolder?: string): Promise<Memory> {
  const { writerHead } = database.priority;
  const raise = { epoch: { increment: 1 } };
  const first = { id: HEAD_ID, epoch: 1, commitNumber: 0, time: 0 };
  // A process that has lost its lease finds no row, and so cannot unseat its successor.
  const head = leaseHolder
    ? await writerHead.update({ where: { id: HEAD_ID, holder: leaseHolder }, data: raise })
    : await writerHead.upsert({ where: { id: HEAD_ID }, create: first, update: raise });
  const time = Number(head.time);
  const state = await database.snapshot((queries) => loadState(queries, time));
  return { state, epoch: head.epoch, commitNumber: Number(head.commitNumber), time };
}

export async function readCommitNumber(queries: Queries): Promise<number> {
  const head = await queries.writerHead.findUnique({ where: { id: HEAD_ID } });
  return Number(head?.commitNumber ?? 0);
}

/**
 * Loads listings, balances and open items. Its cost follows those, and not the history.
 * It works in chunks, so that the process still serves and renews its lease meanwhile.
 */
export async function loadState(queries: Queries, time: number): Promise<ExchangeState> {
  const state = emptyState();
  await loadLedger(queries, state);
  await loadMarkets(queries, state, time);
  state.funding = await loadFunding(queries);
  state.warehouse = await loadWarehouse(queries);
  state.purchases = await loadPurchases(queries);
  await loadOrders(queries, state);

  state.lastIds = {
    order: await lastIdOf(queries.order),
    trade: await lastIdOf(queries.trade),
    transfer: await lastIdOf(queries.transfer),
  };
  return state;
}

async function loadLedger(queries: Queries, state: ExchangeState): Promise<void> {
  for await (const rows of scanByKey('unit', '', (chunk) => queries.asset.findMany(chunk))) {
    for (const row of rows) {
      state.assets.set(row.unit, assetFromRow(row));
      if (row.isSiteCurrency) state.currency = row.unit;
    }
  }
  for await (const rows of scanByKey('memberId', 0, (chunk) => queries.accountStatus.findMany(chunk))) {
    for (const row of rows) state.accountStatuses.set(row.memberId, accountStatusFromRow(row));
  }
  for await (const rows of scanBalances(queries)) {
    for (const row of rows) putBalance(state, balanceFromRow(row));
  }
  for (const total of (await queries.systemTotal.findMany()).map(systemTotalFromRow)) {
    state.systemTotals.set(systemTotalKey(total), total);
  }
}

async function loadMarkets(queries: Queries, state: ExchangeState, time: number): Promise<void> {
  for await (const rows of scanByKey('symbol', '', (chunk) => queries.market.findMany(chunk))) {
    for (const row of rows) state.markets.set(row.symbol, emptyMarket(marketFromRow(row)));
    const symbol = { in: rows.map((row) => row.symbol) };
    for (const row of await queries.marketHead.findMany({ where: { symbol } })) {
      marketOf(state, row.symbol).head = marketHeadFromRow(row);
    }
    for (const resolution of RESOLUTIONS) {
      // The writer's time never runs backwards, so only this period can still take a trade.
      const where = { symbol, resolution, time: periodStart(time, resolution) };
      for (const row of await queries.candle.findMany({ where })) {
        marketOf(state, row.symbol).candles[resolution] = candleFromRow(row);
      }
    }
  }
}
