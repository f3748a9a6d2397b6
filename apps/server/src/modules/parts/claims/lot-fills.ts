import type { Trade, TradeLot } from '@partbook/prisma/sqlite';
import { divideUp } from '../../../core/money';
import type { Queries } from '../../../platform/database/database';
import { scanInChunks } from '../../../platform/database/scan';

/** The pieces of one lot in one trade. Sums count the currency's smallest units. */
export interface LotFill {
  buyerId: number;
  sellerId: number;
  quantity: bigint;
  paid: bigint;
  /** `paid`, less these pieces' share of the seller's fee. */
  proceeds: bigint;
  time: number;
}

function scanRows(queries: Queries, lotIds: number[], buyerId?: number): AsyncGenerator<TradeLot[]> {
  return scanInChunks<TradeLot>((take, last) =>
    queries.tradeLot.findMany({
      where: {
        lotId: { in: lotIds },
        buyerId,
        tradeId: { gte: last?.tradeId },
        NOT: last && { tradeId: last.tradeId, lotId: { lte: last.lotId } },
      },
      orderBy: [{ tradeId: 'asc' }, { lotId: 'asc' }],
      take,
    }),
  );
}

/** Rounded up, so that proceeds are never overstated. */
function sellerFeeOn(trade: Trade, quantity: bigint): bigint {
  const fee = BigInt(trade.direction === 'BUY' ? trade.makerFee : trade.takerFee);
  return divideUp(fee * quantity, BigInt(trade.amount));
}

/** Oldest first. Trades from before fills were stored with their lots are missing. */
export async function* scanLotFills(queries: Queries, lotIds: number[]): AsyncGenerator<LotFill[]> {
  for await (const rows of scanRows(queries, lotIds)) {
    const found = await queries.trade.findMany({ where: { id: { in: rows.map((row) => row.tradeId) } } });
    const trades = new Map(found.map((trade) => [trade.id, trade]));
    yield rows.flatMap(({ tradeId, buyerId, sellerId, ...row }) => {
      const trade = trades.get(tradeId);
      if (!trade) return [];
      const quantity = BigInt(row.quantity);
      const paid = BigInt(row.price) * quantity;
      const proceeds = paid - sellerFeeOn(trade, quantity);
      return { buyerId, sellerId, quantity, paid, proceeds, time: Number(trade.time) };
    });
  }
}

/** All that a member is recorded to have bought of some lots. */
export async function readBought(
  queries: Queries,
  lotIds: number[],
  buyerId: number,
): Promise<{ pieces: bigint; paid: bigint }> {
  const bought = { pieces: 0n, paid: 0n };
  for await (const rows of scanRows(queries, lotIds, buyerId)) {
    for (const { price, quantity } of rows) {
      bought.pieces += BigInt(quantity);
      bought.paid += BigInt(price) * BigInt(quantity);
    }
  }
  return bought;
}
