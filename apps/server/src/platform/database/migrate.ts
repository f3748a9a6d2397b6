import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type Sqlite from 'better-sqlite3';
import type { ClientBase } from 'pg';
import { SetupError } from '../app-error';
import { migrationsDirectory } from '../package-files';
import { sha256 } from '../tokens';
import type { Driver } from './database';
import { addExactSum } from './exact-sum';
import { lotWeeksSql, needsLotWeeks, READ_OPEN_LOTS, type DatedLot } from './lot-weeks';
import { inPostgresTransaction } from './postgres-transaction';

interface Applied {
  name: string;
  checksum: string;
}

interface Migration extends Applied {
  sql: string;
}

const CREATE_LOG = 'CREATE TABLE IF NOT EXISTS "Migration" (name TEXT PRIMARY KEY, checksum TEXT NOT NULL)';
const READ_LOG = 'SELECT name, checksum FROM "Migration"';
const MIGRATION_LOCK = 7_002;

/** Applies the SQL files that the database has not seen, under a lock and all or nothing. */
export async function migrate(driver: Driver, directory: string = migrationsDirectory): Promise<void> {
  const migrations = readMigrations(join(directory, driver.provider));
  if (driver.provider === 'sqlite')
    await driver.withConnection((connection) => migrateSqlite(connection, migrations));
  else await inPostgresTransaction(driver.pool, (connection) => migratePostgres(connection, migrations));
}

/** The migrations that a backup was taken under. Its rows fit that schema, and the others apply afterwards. */
export function migrationsNamed(provider: Driver['provider'], names: string[]): Migration[] {
  const known = readMigrations(join(migrationsDirectory, provider));
  const unknown = names.find((name) => !known.some((migration) => migration.name === name));
  if (unknown)
    throw new SetupError(`This backup was written by a newer Partbook: it has the migration ${unknown}.`);
  return known.filter(({ name }) => names.includes(name));
}

function readMigrations(directory: string): Migration[] {
  const names = readdirSync(directory).filter((name) => name.endsWith('.sql'));
  return names.sort().map((name) => {
    // Git may change line ends on checkout, which must not change the checksum.
    const sql = readFileSync(join(directory, name), 'utf8').replaceAll('\r\n', '\n');
    return { name, sql, checksum: sha256(sql) };
  });
}

function pending(migrations: Migration[], applied: Applied[]): Migration[] {
  for (const { name, checksum } of applied) {
    const known = migrations.find((migration) => migration.name === name);
    if (!known)
      throw new SetupError(`This database was written by a newer Partbook: it has the migration ${name}.`);
    if (known.checksum !== checksum)
      throw new SetupError(`The migration ${name} has changed since it was applied.`);
  }
  return migrations.filter((migration) => !applied.some(({ name }) => name === migration.name));
}

export function migrateSqlite(connection: Sqlite.Database, migrations: Migration[]): void {
  addExactSum(connection);
  const applyAll = connection.transaction(() => {
    connection.exec(CREATE_LOG);
    for (const { name, sql, checksum } of pending(
      migrations,
      connection.prepare<[], Applied>(READ_LOG).all(),
    )) {
      if (needsLotWeeks(sql))
        connection.exec(lotWeeksSql(connection.prepare<[], DatedLot>(READ_OPEN_LOTS).all()));
      connection.exec(sql);
      connection.prepare('INSERT INTO "Migration" VALUES (?, ?)').run(name, checksum);
    }
  });
  // SQLite alters a table by copying it, which needs foreign keys off; that cannot be set inside a transaction.
  connection.pragma('foreign_keys = OFF');
  try {
    applyAll.immediate();
  } finally {
    connection.pragma('foreign_keys = ON');
  }
}

export async function migratePostgres(connection: ClientBase, migrations: Migration[]): Promise<void> {
  await connection.query('SELECT pg_advisory_xact_lock($1)', [MIGRATION_LOCK]);
  await connection.query(CREATE_LOG);
  const { rows } = await connection.query<Applied>(READ_LOG);
  for (const { name, sql, checksum } of pending(migrations, rows)) {
    if (needsLotWeeks(sql)) {
      const lots = await connection.query<DatedLot>(READ_OPEN_LOTS);
      await connection.query(lotWeeksSql(lots.rows));
    }
    await connection.query(sql);
    await connection.query('INSERT INTO "Migration" VALUES ($1, $2)', [name, checksum]);
  }
}
