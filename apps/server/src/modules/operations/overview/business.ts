import { DAY_MS, formatUnits } from '@partbook/contracts';
import { idsOfPeriod } from '../../../platform/database/ids-of-period';
import { sumSql } from '../../../platform/database/sum-sql';
import type { Services } from '../../services';
import { readFeeIncome } from '../accounting/fee-income';

const PERIOD_DAYS = [1, 7, 30];

export interface PeriodFigures {
  days: number;
  /** What parts were sold for. */
  sales: string;
  trades: number;
  /** Every kind of fee that was earned in the parts' currency, less refunds. */
  fees: string;
}

export interface Stock {
  lots: number;
  pieces: string;
  offered: string;
}

export interface Business {
  unit: string;
  periods: PeriodFigures[];
  stock: Stock;
}

/** Null until the parts' currency is listed. The database does the adding up, away from the matching thread. */
export async function readBusiness(services: Services): Promise<Business | null> {
  const currency = services.views.findAsset(services.views.currency);
  if (!currency) return null;
  const now = services.clock.now();
  const periods: PeriodFigures[] = [];
  for (const days of PERIOD_DAYS) {
    const from = now - days * DAY_MS;
    const { turnover, trades } = await readSales(services, from);
    const fees = (await readFeeIncome(services, { from })).find(({ unit }) => unit === currency.unit);
    periods.push({ days, sales: formatUnits(turnover, currency.scale), trades, fees: fees?.total ?? '0' });
  }
  return { unit: currency.unit, periods, stock: await readStock(services) };
}

async function readSales(
  { database }: Services,
  from: number,
): Promise<{ turnover: bigint; trades: number }> {
  const { gte: firstId = 0 } = await idsOfPeriod(database.prisma.trade, { gte: from });
  const [sums] = await database.prisma.$queryRaw<{ turnover: string; trades: bigint }[]>`
    SELECT ${sumSql(database, 'turnover')} AS turnover, COUNT(*) AS trades FROM "Trade"
    WHERE id >= ${firstId} AND EXISTS (
      SELECT 1 FROM "Market" JOIN "Asset" ON unit = base WHERE "Market".symbol = "Trade".symbol AND kind = 'PART'
    )`;
  return { turnover: BigInt(sums?.turnover ?? 0), trades: Number(sums?.trades ?? 0) };
}

async function readStock({ database }: Services): Promise<Stock> {
  const [sums] = await database.prisma.$queryRaw<{ lots: bigint; pieces: string; offered: string }[]>`
    SELECT COUNT(DISTINCT "lotId") AS lots, ${sumSql(database, 'quantity')} AS pieces,
      ${sumSql(database, 'offered')} AS offered
    FROM "Holding" WHERE open = ${true}`;
  return { lots: Number(sums?.lots ?? 0), pieces: sums?.pieces ?? '0', offered: sums?.offered ?? '0' };
}
