import { meetsDateCode } from '@partbook/contracts';
import type { Lot, Order } from '@partbook/prisma/sqlite';
import type { TradeLotRecord } from '../../../core/inventory/records';
import type { TradeRecord } from '../../../core/trading/records';
import { tradeFromRow } from '../../../mappers/trading';
import { tradeLotFromRow } from '../../../mappers/warehouse';
import { findByKeys, scanById } from '../../../platform/database/scan';
import { chunksOf } from '../../../platform/time-slices';
import { Tally } from '../../shared/tally';
import { shareKey, type AuditContext } from './audit-context';
import { dateCodeAt, type Corrected } from './check-corrections';

const MARKETS_A_QUERY = 200;

export interface TradedLots {
  /** Bought less sold, by `shareKey`. */
  net: Tally;
  /** The last trade of a part from before trades had lots. A lot that arrived later has its whole history. */
  lastUnrecorded: Pick<TradeRecord, 'id' | 'time'>;
}

/** A trade of a part moved exactly its pieces, between its two members, and only pieces that its orders allowed. */
export async function checkTradeLots(audit: AuditContext, corrected: Corrected): Promise<TradedLots> {
  const { queries, markets, parts, report } = audit;
  const traded: TradedLots = { net: new Tally(), lastUnrecorded: { id: 0, time: -1 } };
  const first = await queries.tradeLot.findFirst({ orderBy: { tradeId: 'asc' } });
  const firstRecordedId = first ? Number(first.tradeId) : Infinity;
  let strays = await queries.tradeLot.count();

  const symbols = [...markets.values()].filter(({ base }) => parts.has(base)).map(({ symbol }) => symbol);
  for (const some of chunksOf(symbols, MARKETS_A_QUERY)) {
    for await (const rows of scanById((chunk) =>
      queries.trade.findMany({ ...chunk, where: { ...chunk.where, symbol: { in: some } } }),
    )) {
      const trades = rows.map(tradeFromRow);
      const unrecorded = trades.findLast(({ id }) => id < firstRecordedId);
      if (unrecorded && unrecorded.id > traded.lastUnrecorded.id) traded.lastUnrecorded = unrecorded;
      const recorded = trades.filter(({ id }) => id >= firstRecordedId);
      strays -= await checkChunk(audit, recorded, traded.net, corrected);
    }
  }
  if (strays !== 0) report(`Traded lots that belong to no trade of a part: ${strays}`);
  return traded;
}

/** Returns how many rows the trades have. */
async function checkChunk(
  { queries, markets, report }: AuditContext,
  trades: TradeRecord[],
  net: Tally,
  corrected: Corrected,
): Promise<number> {
  const byId = new Map(trades.map((trade) => [trade.id, trade]));
  const rows = await queries.tradeLot.findMany({ where: { tradeId: { in: [...byId.keys()] } } });
  const lots = await readById(
    rows.map(({ lotId }) => Number(lotId)),
    (ids) => queries.lot.findMany({ where: { id: { in: ids } } }),
  );
  const orders = await readById(
    trades.flatMap((trade) => [trade.makerOrderId, trade.takerOrderId]),
    (ids) => queries.order.findMany({ where: { id: { in: ids } } }),
  );

  const moved = new Tally();
  for (const share of rows.map(tradeLotFromRow)) {
    const { tradeId, lotId, buyerId, sellerId, quantity } = share;
    const [trade, stored] = [byId.get(tradeId), lots.get(lotId)];
    const lot = stored && { ...stored, dateCode: dateCodeAt(corrected, lotId, tradeId) ?? stored.dateCode };
    if (!trade || !lot || lot.unit !== markets.get(trade.symbol)?.base || !agreesWith(share, trade)) {
      report(`Trade ${tradeId}'s pieces of lot ${lotId} do not agree with it`);
    } else if (!allows(orders.get(trade.makerOrderId), lot) || !allows(orders.get(trade.takerOrderId), lot)) {
      report(`Trade ${tradeId} moved lot ${lotId}, which one of its orders ruled out`);
    }
    moved.add(String(tradeId), quantity);
    net.add(shareKey(buyerId, lotId), quantity);
    net.add(shareKey(sellerId, lotId), 0n - quantity);
  }
  for (const { id, amount } of trades) {
    const pieces = moved.get(String(id));
    if (pieces !== amount) report(`Trade ${id} is for ${amount}, but its lots give ${pieces}`);
  }
  return rows.length;
}

async function readById<Row extends { id: bigint }>(
  ids: number[],
  find: (ids: number[]) => Promise<Row[]>,
): Promise<Map<number, Row>> {
  return new Map((await findByKeys(ids, find)).map((row) => [Number(row.id), row]));
}

function agreesWith(share: TradeLotRecord, { direction, makerId, takerId, price }: TradeRecord): boolean {
  const [buyerId, sellerId] = direction === 'BUY' ? [takerId, makerId] : [makerId, takerId];
  return share.buyerId === buyerId && share.sellerId === sellerId && share.price === price;
}

function allows(order: Order | undefined, { id, dateCode, receivedTime }: Lot): boolean {
  if (!order) return true;
  if (order.lotId !== null && order.lotId !== id) return false;
  return (
    order.minDateCode === null ||
    meetsDateCode({ dateCode, receivedTime: Number(receivedTime) }, order.minDateCode)
  );
}
