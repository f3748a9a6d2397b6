import { existsSync, mkdirSync } from 'node:fs';
import type { Mode } from '@partbook/contracts';
import { SetupError } from '../app-error';
import type { Logger } from '../logger';
import type { Database } from './database';
import { migrate } from './migrate';
import { openSqlite, sqliteFile } from './sqlite';

export interface DatabaseLocation {
  dataDirectory: string;
  /** PostgreSQL; without it, SQLite in the data directory. */
  url: string | undefined;
}

/** Opens or creates the database as its only server, migrated and stamped with its mode. */
export async function openForServing(
  location: DatabaseLocation,
  mode: Mode,
  logger: Logger,
): Promise<Database> {
  mkdirSync(location.dataDirectory, { recursive: true, mode: 0o700 });
  return prepared(await connect(location, true, logger), async (database) => {
    await migrate(database.driver);
    await stampMode(database, mode);
  });
}

/** Opens a database that exists, beside a server that may be running on it. */
export async function openExisting(location: DatabaseLocation, logger: Logger): Promise<Database> {
  if (!location.url && !existsSync(sqliteFile(location.dataDirectory))) {
    throw new SetupError(
      `There is no exchange in ${location.dataDirectory}. Name its directory with --data.`,
    );
  }
  return prepared(await connect(location, false, logger), async (database) => {
    await requireExchange(database);
    await migrate(database.driver);
  });
}

/** Migrating a mistaken DATABASE_URL would make an empty exchange there, whose books always balance. */
async function requireExchange({ driver }: Database): Promise<void> {
  if (driver.provider === 'sqlite') return;
  const { rows } = await driver.pool.query<{ found: boolean }>(
    `SELECT to_regclass('"Migration"') IS NOT NULL AS found`,
  );
  if (!rows[0]?.found) throw new SetupError('There is no exchange in the database in DATABASE_URL.');
}

async function connect(location: DatabaseLocation, exclusive: boolean, logger: Logger): Promise<Database> {
  if (!location.url) return openSqlite(location.dataDirectory, exclusive);
  // Loaded on demand, so that an exchange on SQLite does not pay for it at start.
  const { openPostgres } = await import('./postgres');
  return openPostgres(location.url, exclusive, logger);
}

async function prepared(
  database: Database,
  prepare: (database: Database) => Promise<void>,
): Promise<Database> {
  try {
    await prepare(database);
    return database;
  } catch (error) {
    await database.close();
    throw error;
  }
}

async function stampMode({ prisma }: Database, mode: Mode): Promise<void> {
  const stamp = await prisma.setting.upsert({
    where: { key: 'mode' },
    create: { key: 'mode', value: mode },
    update: {},
  });
  if (stamp.value !== mode) {
    throw new SetupError(
      `This database belongs to a ${stamp.value} exchange and cannot open in ${mode} mode.`,
    );
  }
}
