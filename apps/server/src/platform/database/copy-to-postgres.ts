import type Sqlite from 'better-sqlite3';
import type { PoolClient } from 'pg';
import { SetupError } from '../app-error';
import type { Driver } from './database';
import { jsonWithBigints } from './json-rows';
import { inPostgresTransaction } from './postgres-transaction';

const CHUNK_ROWS = 2000;

const LIST_TABLES = `
  SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite_%' AND name <> 'Migration'`;

const LIST_COUNTERS = `
  SELECT column_name AS "column" FROM information_schema.columns
  WHERE table_schema = current_schema() AND table_name = $1 AND column_default LIKE 'nextval(%'`;

type SqliteDriver = Extract<Driver, { provider: 'sqlite' }>;
type PostgresDriver = Extract<Driver, { provider: 'postgresql' }>;

/** Copies every table into a migrated, empty database, all or nothing. Returns the number of rows. */
export async function copyToPostgres(source: SqliteDriver, target: PostgresDriver): Promise<number> {
  const tables = await source.withConnection(parentsFirst);
  return inPostgresTransaction(target.pool, async (connection) => {
    let rows = 0;
    for (const table of tables) {
      const { rowCount } = await connection.query(`SELECT 1 FROM "${table}" LIMIT 1`);
      if (rowCount !== 0)
        throw new SetupError('The database in DATABASE_URL already holds data. Use an empty one.');
      rows += await copyTable(source, connection, table);
      await advanceCounters(connection, table);
    }
    return rows;
  });
}

/** In an order that foreign keys accept. */
function parentsFirst(connection: Sqlite.Database): string[] {
  const parentsOf = connection
    .prepare<[string], string>('SELECT "table" FROM pragma_foreign_key_list(?)')
    .pluck();
  const seen = new Set<string>();
  const ordered: string[] = [];
  const visit = (table: string): void => {
    if (seen.has(table)) return;
    seen.add(table);
    for (const parent of parentsOf.all(table)) visit(parent);
    ordered.push(table);
  };
  for (const table of connection.prepare<[], string>(LIST_TABLES).pluck().all()) visit(table);
  return ordered;
}

async function copyTable(source: SqliteDriver, target: PoolClient, table: string): Promise<number> {
  const select = `SELECT rowid AS copyPosition, * FROM "${table}" WHERE rowid > ? ORDER BY rowid LIMIT ${CHUNK_ROWS}`;
  const insert = `INSERT INTO "${table}" SELECT * FROM json_populate_recordset(NULL::"${table}", $1)`;
  let copied = 0;
  let after = -1n;
  for (;;) {
    const rows = await source.withConnection((connection) =>
      connection.prepare<[bigint], { copyPosition: bigint }>(select).all(after),
    );
    const last = rows.at(-1);
    if (!last) return copied;
    await target.query(insert, [jsonWithBigints(rows)]);
    copied += rows.length;
    after = last.copyPosition;
  }
}

/** PostgreSQL's counters do not notice rows that arrive with their ids. */
async function advanceCounters(connection: PoolClient, table: string): Promise<void> {
  const { rows } = await connection.query<{ column: string }>(LIST_COUNTERS, [table]);
  for (const { column } of rows) {
    const next = `coalesce(max("${column}"), 0) + 1`;
    await connection.query(`SELECT setval(pg_get_serial_sequence($1, $2), ${next}, false) FROM "${table}"`, [
      `"${table}"`,
      column,
    ]);
  }
}
