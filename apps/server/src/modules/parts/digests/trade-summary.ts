import { CURRENCY_DECIMALS, STATEMENTS_PATH, type Direction, type Message } from '@partbook/contracts';
import { Prisma } from '@partbook/prisma/sqlite';
import { scanInChunks } from '../../../platform/database/scan';
import type { Digest } from '../../accounts/notifications/notice-text';
import type { Services } from '../../services';
import { formatCurrency } from '../warehouse/format-currency';

const PARTS_NAMED = 5;

/** Of transfers' ids. */
interface Range {
  after: bigint;
  through: bigint;
}

interface PartTotal {
  unit: string;
  trades: number;
  pieces: bigint;
  turnover: bigint;
}

/** A member's sales of parts, and the fills of their waiting bids and stops for parts. Null if there are none. */
export async function summariseTrades(
  services: Services,
  memberId: number,
  range: Range,
): Promise<Digest | null> {
  const sold = await totalsByPart(services, memberId, 'SELL', range);
  const bought = await totalsByPart(services, memberId, 'BUY', range);
  const [first, ...details] = [
    ...describe(services, 'salesDigest', sold),
    ...describe(services, 'fillsDigest', bought),
  ];
  const key = sold.length > 0 ? 'salesDigest' : 'fillsDigest';
  return first ? { key, values: { ...first.values, link: STATEMENTS_PATH }, details } : null;
}

/** The largest first. Trades are found through the ledger, which has an index of each member's own. */
async function totalsByPart(
  { database: { prisma } }: Services,
  memberId: number,
  side: Direction,
  { after, through }: Range,
): Promise<PartTotal[]> {
  const owner = Prisma.raw(side === 'SELL' ? '"fromOwner"' : '"toOwner"');
  const transfers = scanInChunks<{ id: bigint | number; reference: string }>(
    (take, last) => prisma.$queryRaw`
      SELECT id, reference FROM "Transfer"
      WHERE ${owner} = ${memberId} AND id > ${BigInt(last?.id ?? after)} AND id <= ${through} AND kind = 'TRADE'
        AND (SELECT kind FROM "Asset" WHERE "Asset".unit = "Transfer".unit) = 'PART'
      ORDER BY id LIMIT ${BigInt(take)}`,
  );

  const totals = new Map<string, PartTotal>();
  for await (const rows of transfers) {
    const trades = await prisma.trade.findMany({
      where: { id: { in: rows.map(({ reference }) => BigInt(reference)) } },
      select: { symbol: true, makerId: true, takerOrderId: true, amount: true, turnover: true },
    });
    const stops = await prisma.order.findMany({
      where: { id: { in: trades.map(({ takerOrderId }) => takerOrderId) }, stopPrice: { not: null } },
      select: { id: true },
    });
    const stopIds = new Set(stops.map(({ id }) => id));
    for (const { symbol, makerId, takerOrderId, amount, turnover } of trades) {
      // A buyer who took an ask had the answer at once, unless a stop took it for them.
      if (side === 'BUY' && makerId !== memberId && !stopIds.has(takerOrderId)) continue;
      const unit = symbol.slice(0, symbol.indexOf('/'));
      const total = totals.get(unit) ?? { unit, trades: 0, pieces: 0n, turnover: 0n };
      total.trades += 1;
      total.pieces += BigInt(amount);
      total.turnover += BigInt(turnover);
      totals.set(unit, total);
    }
  }
  return [...totals.values()].sort((left, right) => Number(right.turnover - left.turnover));
}

function describe(services: Services, key: Message['key'], parts: PartTotal[]): Message[] {
  if (parts.length === 0) return [];
  const { currency } = services.views;
  const count = parts.reduce((sum, part) => sum + part.trades, 0);
  const total = parts.reduce((sum, part) => sum + part.turnover, 0n);
  const lines: Message[] = [{ key, values: { count, currency, amount: sumText(services, total) } }];
  for (const { unit, pieces, turnover } of parts.slice(0, PARTS_NAMED)) {
    const values = {
      unit,
      currency,
      quantity: pieces.toLocaleString('en'),
      amount: sumText(services, turnover),
    };
    lines.push({ key: 'digestPart', values });
  }
  if (parts.length > PARTS_NAMED)
    lines.push({ key: 'digestMoreParts', values: { count: parts.length - PARTS_NAMED } });
  return lines;
}

/** Always with its cents, and with any smaller part that was booked. */
function sumText(services: Services, amount: bigint): string {
  const [whole = '0', fraction = ''] = formatCurrency(services, amount).split('.');
  return `${BigInt(whole).toLocaleString('en')}.${fraction.padEnd(CURRENCY_DECIMALS, '0')}`;
}
