import { chunksOf } from '../time-slices';
import type { Provider, Queries } from './database';

/** SQLite takes 32,766 parameters in a statement. */
const VALUES_A_STATEMENT = 15_000;

export interface RowInsert {
  table: string;
  columns: readonly string[];
  /** Each in the order of `columns`. */
  rows: unknown[][];
  /** SQL around a column's value, which stands in it as `?`. */
  conversions?: Record<string, string>;
  /** Such as ON CONFLICT or RETURNING. */
  ending?: string;
}

/** Many rows in each statement, which is several times quicker than the Prisma client. Gives the rows of RETURNING. */
export async function insertRows<Returned = never>(
  { queries, provider }: { queries: Queries; provider: Provider },
  { table, columns, rows, conversions = {}, ending = '' }: RowInsert,
): Promise<Returned[]> {
  const names = columns.map((column) => `"${column}"`).join(', ');
  const oneRow = `(${columns.map((column) => conversions[column] ?? '?').join(', ')})`;
  const returned: Returned[] = [];
  for (const some of chunksOf(rows, Math.floor(VALUES_A_STATEMENT / columns.length))) {
    const values = some.map(() => oneRow).join(', ');
    const sql = `INSERT INTO "${table}" (${names}) VALUES ${placeholders(provider, values)} ${ending}`;
    returned.push(...(await queries.$queryRawUnsafe<Returned[]>(sql, ...some.flat())));
  }
  return returned;
}

function placeholders(provider: Provider, sql: string): string {
  let count = 0;
  return provider === 'sqlite' ? sql : sql.replaceAll('?', () => `$${++count}`);
}
