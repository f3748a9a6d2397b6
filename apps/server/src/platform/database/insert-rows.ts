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
  /** Such as ON CONFLICT. */
  ending?: string;
}

/** Several times quicker than the Prisma client. `queries` must be a transaction. */
export async function insertRows(
  { queries, driver }: { queries: Queries; driver: Driver },
  { table, columns, rows, conversions = {}, ending = '' }: RowInsert,
): Promise<void> {
  if (rows.length === 0) return;
  const beginning = `INSERT INTO "${table}" (${columns.map((column) => `"${column}"`).join(', ')}) VALUES`;
  const oneRow = `(${columns.map((column) => conversions[column] ?? '?').join(', ')})`;
  if (driver.provider === 'sqlite') {
    const statement = driver.openTransaction().prepare(`${beginning} ${oneRow} ${ending}`);
    for (const row of rows)
      statement.run(row.map((value) => (typeof value === 'boolean' ? Number(value) : value)));
    return;
  }

  for (const some of chunksOf(rows, Math.floor(VALUES_A_STATEMENT / columns.length))) {
    const sql = `${beginning} ${numbered(some.map(() => oneRow).join(', '))} ${ending}`;
    await queries.$executeRawUnsafe(sql, ...some.flat());
  }
}

function numbered(placeholders: string): string {
  let count = 0;
  return placeholders.replaceAll('?', () => `$${++count}`);
}
