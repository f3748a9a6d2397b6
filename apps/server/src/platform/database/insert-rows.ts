import type Sqlite from 'better-sqlite3';
import { chunksOf } from '../time-slices';
import type { Driver, Queries } from './database';

/** PostgreSQL takes 65,535 parameters in a statement. */
const VALUES_A_STATEMENT = 15_000;

interface RowInsert {
  table: string;
  columns: readonly string[];
  /** Each in the order of `columns`. */
  rows: unknown[][];
  /** SQL around a column's value, which stands in it as `?`. */
  conversions?: Record<string, string>;
  /** Such as ON CONFLICT or RETURNING. */
  ending?: string;
}

/** Several times quicker than the Prisma client. `queries` must be a transaction. Gives the rows of RETURNING. */
export async function insertRows<Returned = never>(
  { queries, driver }: { queries: Queries; driver: Driver },
  { table, columns, rows, conversions = {}, ending = '' }: RowInsert,
): Promise<Returned[]> {
  if (rows.length === 0) return [];
  const beginning = `INSERT INTO "${table}" (${columns.map((column) => `"${column}"`).join(', ')}) VALUES`;
  const oneRow = `(${columns.map((column) => conversions[column] ?? '?').join(', ')})`;
  if (driver.provider === 'sqlite') {
    return runForEach(driver.openTransaction().prepare(`${beginning} ${oneRow} ${ending}`), rows);
  }

  const returned: Returned[] = [];
  for (const some of chunksOf(rows, Math.floor(VALUES_A_STATEMENT / columns.length))) {
    const sql = `${beginning} ${numbered(some.map(() => oneRow).join(', '))} ${ending}`;
    returned.push(...(await queries.$queryRawUnsafe<Returned[]>(sql, ...some.flat())));
  }
  return returned;
}

function runForEach<Returned>(
  statement: Sqlite.Statement<unknown[], Returned>,
  rows: unknown[][],
): Returned[] {
  const returned: Returned[] = [];
  for (const row of rows) {
    const values = row.map((value) => (typeof value === 'boolean' ? Number(value) : value));
    if (statement.reader) returned.push(...statement.all(values));
    else statement.run(values);
  }
  return returned;
}

function numbered(placeholders: string): string {
  let count = 0;
  return placeholders.replaceAll('?', () => `$${++count}`);
}
