import type { PoolClient } from 'pg';
import { SetupError } from '../app-error';
import type { Driver } from './database';
import { inPostgresTransaction } from './postgres-transaction';
import { advanceCounters, CHUNK_ROWS, insertIntoPostgres, sqliteTables } from './table-walk';

type SqliteDriver = Extract<Driver, { provider: 'sqlite' }>;
type PostgresDriver = Extract<Driver, { provider: 'postgresql' }>;

/** Copies every table into a migrated, empty database, all or nothing. Returns the number of rows. */
export async function copyToPostgres(source: SqliteDriver, target: PostgresDriver): Promise<number> {
  const tables = await source.withConnection(sqliteTables);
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

async function copyTable(source: SqliteDriver, target: PoolClient, table: string): Promise<number> {
  const select = `SELECT rowid AS copyPosition, * FROM "${table}" WHERE rowid > ? ORDER BY rowid LIMIT ${CHUNK_ROWS}`;
  let copied = 0;
  let after = -1n;
  for (;;) {
    const rows = await source.withConnection((connection) =>
      connection.prepare<[bigint], { copyPosition: bigint }>(select).all(after),
    );
    const last = rows.at(-1);
    if (!last) return copied;
    await insertIntoPostgres(target, table, rows);
    copied += rows.length;
    after = last.copyPosition;
  }
}
