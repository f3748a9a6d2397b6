import type { TransferKind } from '@partbook/contracts';
import type { Purpose } from '../../../core/ledger/records';
import type { Database } from '../../../platform/database/database';
import { idsOfPeriod } from '../../../platform/database/ids-of-period';
import type { IdRange } from '../../../platform/database/paging';
import { sumSql } from '../../../platform/database/sum-sql';

/** A longer query would keep other readers waiting, or outlast the connection's timeout. */
const TRANSFERS_A_QUERY = 100_000;

/** Like transfers, added up. A transfer debits the account that it leaves. */
export interface Movement {
  unit: string;
  kind: TransferKind;
  debited: Purpose;
  credited: Purpose;
  transfers: number;
  amount: bigint;
}

type Stored = Omit<Movement, 'transfers' | 'amount'> & { transfers: bigint | number; amount: string };

/** The id of the first transfer at or after a time. The ledger only grows, so ranges of ids need no snapshot. */
export async function firstTransferFrom({ prisma }: Database, time: number): Promise<number> {
  return (await idsOfPeriod(prisma.transfer, { gte: time })).gte ?? 0;
}

/** Money and digital assets only: parts belong to their holders and have no book value. */
export async function sumMovements(
  database: Database,
  range: IdRange,
  transfersAQuery: number = TRANSFERS_A_QUERY,
): Promise<Movement[]> {
  const sums = new Map<string, Movement>();
  for (let gte = range.gte; gte < range.lt; gte += transfersAQuery) {
    for (const movement of await sumSlice(database, { gte, lt: Math.min(range.lt, gte + transfersAQuery) })) {
      const key = [movement.unit, movement.kind, movement.debited, movement.credited].join(' ');
      const { transfers = 0, amount = 0n } = sums.get(key) ?? {};
      sums.set(key, {
        ...movement,
        transfers: transfers + movement.transfers,
        amount: amount + movement.amount,
      });
    }
  }
  return [...sums.values()];
}

async function sumSlice(database: Database, { gte, lt }: IdRange): Promise<Movement[]> {
  const rows = await database.prisma.$queryRaw<Stored[]>`
    SELECT unit, kind, "fromPurpose" AS debited, "toPurpose" AS credited, COUNT(*) AS transfers,
      ${sumSql(database, 'amount')} AS amount
    FROM "Transfer"
    WHERE id >= ${BigInt(gte)} AND id < ${BigInt(lt)} AND unit IN (SELECT unit FROM "Asset" WHERE kind <> 'PART')
    GROUP BY 1, 2, 3, 4 ORDER BY 1, 2, 3, 4`;
  return rows.map((row) => ({ ...row, transfers: Number(row.transfers), amount: BigInt(row.amount) }));
}
