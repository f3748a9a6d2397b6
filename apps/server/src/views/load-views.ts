import { periodStart, RESOLUTIONS } from '@partbook/contracts';
import type { AssetRecord } from '../core/listings/records';
import { minus, plus } from '../core/money';
import { assetFromRow } from '../mappers/ledger';
import { candleFromRow, marketFromRow, marketHeadFromRow } from '../mappers/trading';
import { storedPrice, storedUnits } from '../mappers/values';
import type { Queries } from '../platform/database/database';
import { lastIdOf } from '../platform/database/last-id';
import { findByKeys, scanByKey, scanCandles, scanOpenOrders } from '../platform/database/scan';
import { readCommitNumber } from '../writer/load-state';
import { MarketView } from './market-view';
import { dayStart } from './rolling-day';

const DEPTH_COLUMNS = {
  id: true,
  memberId: true,
  symbol: true,
  direction: true,
  price: true,
  amount: true,
  tradedAmount: true,
  sequence: true,
} as const;

export interface ViewData {
  commitNumber: number;
  /** As it stood at loading. Later trades arrive as events. */
  lastTradeId: number;
  assets: Map<string, AssetRecord>;
  markets: Map<string, MarketView>;
}

/**
 * Must be given one snapshot, so that the commit number describes everything that is read. It reads in chunks
 * and lets other work run between them.
 */
export async function loadViews(queries: Queries, now: number): Promise<ViewData> {
  const commitNumber = await readCommitNumber(queries);
  const assets = await loadAssets(queries);
  const markets = await loadMarkets(queries);
  await loadDepth(queries, markets);
  for (const resolution of RESOLUTIONS) {
    const since = resolution === '1m' ? dayStart(now) : periodStart(now, resolution);
    for await (const rows of scanCandles(queries, resolution, since)) {
      for (const row of rows) markets.get(row.symbol)?.applyCandle(candleFromRow(row));
    }
  }
  return { commitNumber, lastTradeId: await lastIdOf(queries.trade), assets, markets };
}

async function loadAssets({ asset }: Queries): Promise<ViewData['assets']> {
  const assets: ViewData['assets'] = new Map();
  const chunks = scanByKey('unit', '', (chunk) => asset.findMany(chunk));
  for await (const rows of chunks) {
    for (const row of rows) assets.set(row.unit, assetFromRow(row));
  }
  return assets;
}

async function loadMarkets({ market, marketHead }: Queries): Promise<ViewData['markets']> {
  // The API lists markets in the table's own order. The second column keeps the read off the index, which is sorted.
  const listed = await market.findMany({ select: { symbol: true, halted: true } });
  const symbols = listed.map(({ symbol }) => symbol);
  const views = await findByKeys(symbols, async (chunk) => {
    const where = { symbol: { in: chunk } };
    const rows = new Map((await market.findMany({ where })).map((row) => [row.symbol, row]));
    const heads = new Map(
      (await marketHead.findMany({ where })).map((row) => [row.symbol, marketHeadFromRow(row)]),
    );
    return chunk.flatMap((symbol) => {
      const row = rows.get(symbol);
      return row ? [new MarketView(marketFromRow(row), heads.get(symbol))] : [];
    });
  });
  return new Map(views.map((view) => [view.rules.symbol, view]));
}

async function loadDepth({ order }: Queries, markets: ViewData['markets']): Promise<void> {
  for await (const rows of scanOpenOrders((chunk) => order.findMany({ ...chunk, select: DEPTH_COLUMNS }))) {
    for (const row of rows) {
      const market = markets.get(row.symbol);
      // A waiting stop has not come to rest.
      if (!market || row.price === null || row.sequence === null) continue;
      const depth = row.direction === 'BUY' ? market.bids : market.asks;
      const price = storedPrice(row.price);
      const remaining = minus(storedUnits(row.amount), storedUnits(row.tradedAmount));
      depth.set(price, plus(depth.totalAt(price), remaining));
    }
  }
}
