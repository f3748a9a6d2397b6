import type { TransferKind } from '@partbook/contracts';
import { Prisma } from '@partbook/prisma/sqlite';
import type { Database, Queries } from '../../../platform/database/database';
import { sumSql } from '../../../platform/database/sum-sql';
import { idsOfPeriod } from '../../../platform/database/ids-of-period';
import type { IdRange } from '../../../platform/database/paging';
import type { Month } from '../../shared/months';

/** A member's side of a transfer. */
export interface Posting {
  id: number;
  time: number;
  kind: TransferKind;
  reference: string;
  /** Negative when it goes out. */
  amount: bigint;
}

export interface KindTotal extends Pick<Posting, 'kind' | 'amount'> {
  count: number;
}

export interface UnitTotal {
  unit: string;
  opening: bigint;
  incoming: bigint;
  outgoing: bigint;
}

interface Window {
  skip: number;
  take: number;
}

/** The databases differ in which of these a whole number arrives as. */
type Whole = bigint | number;

type Stored<Row> = {
  [Name in keyof Row]: Row[Name] extends bigint ? string : Row[Name] extends number ? Whole : Row[Name];
};

/**
 * The transfers between a member and anybody else, whatever their kind. Those between two of the member's own
 * accounts change no total, so they are left out. The database does the adding, away from the matching thread.
 * The ledger only grows, so reads of one range of ids agree without a snapshot.
 */
export class MemberLedger {
  constructor(
    private readonly database: Database,
    private readonly memberId: number,
    private readonly queries: Queries = database.prisma,
  ) {}

  /** A month that has not ended, ends at the last transfer so far. */
  async idsOf({ from, to }: Month): Promise<IdRange> {
    const { gte = 0, lt = 0 } = await idsOfPeriod(this.queries.transfer, { gte: from, lte: to - 1 });
    // A month that has not begun has the same id at both ends.
    return { gte: Math.min(gte, lt), lt };
  }

  async firstTime(): Promise<number | null> {
    // Nothing can go out before something has come in.
    const where = { toOwner: this.memberId };
    const first = await this.queries.transfer.findFirst({ where, orderBy: { id: 'asc' } });
    return first && Number(first.time);
  }

  async balanceBefore(unit: string, id: number): Promise<bigint> {
    const [row] = await this.queries.$queryRaw<{ amount: string }[]>`
      SELECT ${sumSql(this.database, 'amount')} AS amount FROM ${this.postings({ gte: 0, lt: id }, unit)}`;
    return BigInt(row?.amount ?? 0);
  }

  /** What came in and what went out are apart. */
  async totalsByKind(unit: string, range: IdRange): Promise<KindTotal[]> {
    const rows = await this.queries.$queryRaw<Stored<KindTotal>[]>`
      SELECT kind, COUNT(*) AS count, ${sumSql(this.database, 'amount')} AS amount FROM ${this.postings(range, unit)}
      GROUP BY flow, kind ORDER BY flow, kind`;
    return rows.map(({ kind, count, amount }) => ({ kind, count: Number(count), amount: BigInt(amount) }));
  }

  async count(unit: string, range: IdRange): Promise<number> {
    const [row] = await this.queries.$queryRaw<{ count: Whole }[]>`
      SELECT COUNT(*) AS count FROM ${this.postings(range, unit)}`;
    return Number(row?.count ?? 0);
  }

  /** Oldest first. */
  async read(unit: string, range: IdRange, { skip, take }: Window): Promise<Posting[]> {
    const rows = await this.queries.$queryRaw<Stored<Posting>[]>`
      SELECT id, time, kind, reference, amount FROM ${this.postings(range, unit, skip + take)}
      ORDER BY id LIMIT ${BigInt(take)} OFFSET ${BigInt(skip)}`;
    return rows.map((row) => ({
      ...row,
      id: Number(row.id),
      time: Number(row.time),
      amount: BigInt(row.amount),
    }));
  }

  /** Every asset that the member had or moved in the range: currencies first, and then by unit. */
  async totalsByUnit(
    { gte, lt }: IdRange,
    { skip, take }: Window,
  ): Promise<{ rows: UnitTotal[]; count: number }> {
    const totals = Prisma.sql`(
      SELECT unit,
        ${sumSql(this.database, `CASE WHEN id < ${gte} THEN amount ELSE '0' END`)} AS opening,
        ${sumSql(this.database, `CASE WHEN id >= ${gte} AND flow = 'IN' THEN amount ELSE '0' END`)} AS incoming,
        ${sumSql(this.database, `CASE WHEN id >= ${gte} AND flow = 'OUT' THEN amount ELSE '0' END`)} AS outgoing
      FROM ${this.postings({ gte: 0, lt })} GROUP BY unit) totals`;
    const rows = await this.queries.$queryRaw<Stored<UnitTotal & { count: number }>[]>`
      SELECT totals.unit, opening, incoming, outgoing, COUNT(*) OVER () AS count
      FROM ${totals} JOIN "Asset" ON "Asset".unit = totals.unit
      WHERE opening <> '0' OR incoming <> '0' OR outgoing <> '0'
      ORDER BY "Asset".kind, totals.unit LIMIT ${BigInt(take)} OFFSET ${BigInt(skip)}`;
    // A window past the end has no row to carry the count.
    const isPastTheEnd = rows.length === 0 && skip > 0;
    return {
      rows: rows.map(({ unit, opening, incoming, outgoing }) => ({
        unit,
        opening: BigInt(opening),
        incoming: BigInt(incoming),
        outgoing: -BigInt(outgoing),
      })),
      count: isPastTheEnd
        ? (await this.totalsByUnit({ gte, lt }, { skip: 0, take: 1 })).count
        : Number(rows[0]?.count ?? 0),
    };
  }

  /** A subquery. Each direction is read from its own index, and with `oldest` only that far. */
  private postings({ gte, lt }: IdRange, unit?: string, oldest?: number): Prisma.Sql {
    const side = (flow: string, own: string, other: string, amount: string): Prisma.Sql => Prisma.sql`
      SELECT * FROM (
        SELECT id, time, kind, reference, unit, ${Prisma.raw(`'${flow}' AS flow, ${amount} AS amount`)}
        FROM "Transfer"
        WHERE ${Prisma.raw(own)} = ${this.memberId} AND ${Prisma.raw(other)} <> ${this.memberId}
          AND id >= ${BigInt(gte)} AND id < ${BigInt(lt)} ${unit ? Prisma.sql`AND unit = ${unit}` : Prisma.empty}
        ${oldest ? Prisma.sql`ORDER BY id LIMIT ${BigInt(oldest)}` : Prisma.empty}) side`;
    const incoming = side('IN', '"toOwner"', '"fromOwner"', 'amount');
    const outgoing = side('OUT', '"fromOwner"', '"toOwner"', `'-' || amount`);
    return Prisma.sql`(${incoming} UNION ALL ${outgoing}) postings`;
  }
}
