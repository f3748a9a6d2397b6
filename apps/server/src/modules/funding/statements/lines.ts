import { formatUnits, type StatementLine, type StatementTrade } from '@partbook/contracts';
import type { Trade, TradeLot } from '@partbook/prisma/sqlite';
import type { Queries } from '../../../platform/database/database';
import { findByKeys, scanInChunks } from '../../../platform/database/scan';
import type { Services } from '../../services';
import type { Posting } from './member-ledger';

interface Account {
  memberId: number;
  unit: string;
  /** Before the first of the postings. */
  balance: bigint;
}

type Lots = StatementTrade['lots'];

/** Postings that follow one another, with the trade behind each and the balance after it. */
export async function presentLines(
  services: Services,
  queries: Queries,
  account: Account,
  postings: Posting[],
): Promise<StatementLine[]> {
  const tradeIds = [...new Set(postings.filter(isOfTrade).map(({ reference }) => BigInt(reference)))];
  const rows = await queries.trade.findMany({ where: { id: { in: tradeIds } } });
  const lots = await lotsByTrade(queries, tradeIds);
  const trades = new Map(
    rows.map((row) => [
      String(row.id),
      presentTrade(services, account.memberId, row, lots.get(row.id) ?? []),
    ]),
  );

  const { scale } = services.views.asset(account.unit);
  let { balance } = account;
  return postings.map((posting) => {
    balance += posting.amount;
    return {
      ...posting,
      id: String(posting.id),
      amount: formatUnits(posting.amount, scale),
      balance: formatUnits(balance, scale),
      trade: (isOfTrade(posting) && trades.get(posting.reference)) || null,
    };
  });
}

function isOfTrade({ kind }: Posting): boolean {
  return kind === 'TRADE' || kind === 'TRADE_FEE';
}

async function lotsByTrade(queries: Queries, tradeIds: bigint[]): Promise<Map<bigint, Lots>> {
  const chunks = scanInChunks<TradeLot>((take, last) =>
    queries.tradeLot.findMany({
      where: {
        tradeId: { in: tradeIds, gte: last?.tradeId },
        NOT: last && { tradeId: last.tradeId, lotId: { lte: last.lotId } },
      },
      orderBy: [{ tradeId: 'asc' }, { lotId: 'asc' }],
      take,
    }),
  );
  const byTrade = new Map<bigint, Lots>();
  for await (const shares of chunks) {
    const lots = await findByKeys(
      shares.map(({ lotId }) => lotId),
      (ids) => queries.lot.findMany({ where: { id: { in: ids } }, select: { id: true, dateCode: true } }),
    );
    const dateCodes = new Map(lots.map(({ id, dateCode }) => [id, dateCode]));
    for (const { tradeId, lotId, quantity } of shares) {
      const own = byTrade.get(tradeId) ?? [];
      own.push({ lotId: String(lotId), dateCode: dateCodes.get(lotId) ?? '', quantity });
      byTrade.set(tradeId, own);
    }
  }
  return byTrade;
}

function presentTrade({ views }: Services, memberId: number, trade: Trade, lots: Lots): StatementTrade {
  const { baseScale, quoteScale } = views.market(trade.symbol).rules;
  const isTaker = trade.takerId === memberId;
  return {
    symbol: trade.symbol,
    direction: isTaker === (trade.direction === 'BUY') ? 'BUY' : 'SELL',
    orderId: String(isTaker ? trade.takerOrderId : trade.makerOrderId),
    price: formatUnits(BigInt(trade.price), quoteScale),
    amount: formatUnits(BigInt(trade.amount), baseScale),
    turnover: formatUnits(BigInt(trade.turnover), quoteScale),
    lots,
  };
}
