import { linkSync, rmSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { SetupError } from '../app-error';
import { migratePostgres, migrateSqlite, migrationsNamed } from '../database/migrate';
import { sqliteFile } from '../database/sqlite';
import { advanceCounters, insertIntoPostgres, postgresTables } from '../database/table-walk';
import type { Row } from './archive';
import { connectToPostgres } from './snapshot';

/** A new database with a backup's own schema. Nothing of it exists until `commit`. */
export interface LoadTarget {
  insert: (table: string, rows: Row[]) => Promise<void>;
  commit: () => Promise<void>;
  close: () => Promise<void>;
}

export function sqliteTarget(dataDirectory: string, migrationNames: string[]): LoadTarget {
  const migrations = migrationsNamed('sqlite', migrationNames);
  const staged = `${sqliteFile(dataDirectory)}.restoring`;
  rmSync(staged, { force: true });
  const connection = new Sqlite(staged);
  connection.pragma('journal_mode = MEMORY');
  migrateSqlite(connection, migrations);
  connection.exec('BEGIN');
  return {
    async insert(table, rows) {
      const columns = Object.keys(rows[0] ?? {});
      const names = columns.map((column) => `"${column}"`).join(', ');
      const values = columns.map((column) => `@${column}`).join(', ');
      const insert = connection.prepare(`INSERT INTO "${table}" (${names}) VALUES (${values})`);
      for (const row of rows) insert.run(row);
    },
    async commit() {
      connection.exec('COMMIT').close();
      // Unlike a rename, this fails if a server has made a database here meanwhile.
      linkSync(staged, sqliteFile(dataDirectory));
    },
    async close() {
      connection.close();
      rmSync(staged, { force: true });
    },
  };
}

export async function postgresTarget(url: string, migrationNames: string[]): Promise<LoadTarget> {
  const migrations = migrationsNamed('postgresql', migrationNames);
  const client = await connectToPostgres(url);
  try {
    if ((await postgresTables(client)).length > 0) {
      throw new SetupError('The database in DATABASE_URL already holds data. Restore into an empty one.');
    }
    await client.query('BEGIN');
    await migratePostgres(client, migrations);
  } catch (error) {
    await client.end();
    throw error;
  }
  return {
    insert: (table, rows) => insertIntoPostgres(client, table, rows),
    async commit() {
      for (const table of await postgresTables(client)) await advanceCounters(client, table);
      await client.query('COMMIT');
    },
    close: () => client.end(),
  };
}
