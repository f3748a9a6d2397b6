import { existsSync, mkdirSync } from 'node:fs';
import type { Mode } from '@partbook/contracts';
import { SetupError } from '../app-error';
import type { Logger } from '../logger';
import { PRIVATE_DIRECTORY } from '../private-files';
import type { Database, ServerLockMode } from './database';
import { migrate } from './migrate';
import { openSqlite, sqliteFile } from './sqlite';

export interface DatabaseLocation {
  dataDirectory: string;
  /** PostgreSQL; without it, SQLite in the data directory. */
  url: string | undefined;
  /** Whether other processes serve the same PostgreSQL database. */
  isShared?: boolean;
}

export class NoExchange extends SetupError {}

/** Opens or creates the database for a server, migrated and stamped with its mode. */
export async function openForServing(
  location: DatabaseLocation,
  mode: Mode,
  logger: Logger,
): Promise<Database> {
  mkdirSync(location.dataDirectory, { recursive: true, mode: PRIVATE_DIRECTORY });
  return prepared(
    await connect(location, location.isShared ? 'shared' : 'alone', logger),
    async (database) => {
      await migrate(database.driver);
      await stampMode(database, mode);
    },
  );
}

/** Opens a database that exists, beside a server that may be running on it. */
export async function openExisting(location: DatabaseLocation, logger: Logger): Promise<Database> {
  if (!location.url) requireSqliteFile(location.dataDirectory);
  return prepared(await connect(location, 'guest', logger), async (database) => {
    await requireExchange(database);
    await migrate(database.driver);
  });
}

/** A running server's second way into its own database. Migrating would take the lock that commits need. */
export function openForReading(location: DatabaseLocation, logger: Logger): Promise<Database> {
  if (!location.url) requireSqliteFile(location.dataDirectory);
  return connect(location, 'guest', logger);
}

/** Opens a SQLite exchange and a PostgreSQL database, both migrated and with no server on either. */
export async function openForCopying(
  dataDirectory: string,
  url: string,
  logger: Logger,
): Promise<{ source: Database; target: Database }> {
  requireSqliteFile(dataDirectory);
  const open = async (location: DatabaseLocation): Promise<Database> =>
    prepared(await connect(location, 'alone', logger), (database) => migrate(database.driver));
  const source = await open({ dataDirectory, url: undefined });
  try {
    return { source, target: await open({ dataDirectory, url }) };
  } catch (error) {
    await source.close();
    throw error;
  }
}

export function requireSqliteFile(dataDirectory: string): void {
  if (existsSync(sqliteFile(dataDirectory))) return;
  throw new NoExchange(`There is no exchange in ${dataDirectory}. Name its directory with --data.`);
}

/** Migrating a mistaken DATABASE_URL would make an empty exchange there, whose books always balance. */
async function requireExchange({ driver }: Database): Promise<void> {
  if (driver.provider === 'sqlite') return;
  const { rows } = await driver.pool.query<{ found: boolean }>(
    `SELECT to_regclass('"Migration"') IS NOT NULL AS found`,
  );
  if (!rows[0]?.found) throw new NoExchange('There is no exchange in the database in DATABASE_URL.');
}

async function connect(
  location: DatabaseLocation,
  lockMode: ServerLockMode,
  logger: Logger,
): Promise<Database> {
  if (!location.url) return openSqlite(location.dataDirectory, lockMode !== 'guest');
  // Loaded on demand, so that an exchange on SQLite does not pay for it at start.
  const { openPostgres } = await import('./postgres');
  return openPostgres(location.url, lockMode, logger);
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
