import { join } from 'node:path';
import { PrismaClient } from '@partbook/prisma/sqlite';
import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import Sqlite from 'better-sqlite3';
import { SetupError } from '../app-error';
import { Lock } from '../lock';
import { makePrivate } from '../private-files';
import { queued, SNAPSHOT_OPTIONS, TRANSACTION_OPTIONS, type Database } from './database';
import { lockedAdapter, type SqliteAdapter } from './locked-adapter';
import { connectionOf } from './sqlite-connection';
import { threadedAdapter } from './threaded-adapter';

/** About 16 MB of log. Between rarer checkpoints, more writes of the same page become one. */
const CHECKPOINT_PAGES = 8000;

interface Connection {
  adapter: SqliteAdapter;
  withConnection: <Result>(work: (connection: Sqlite.Database) => Result) => Promise<Result>;
  openTransaction: () => Sqlite.Database;
  close: () => Promise<void>;
}

export function sqliteFile(dataDirectory: string): string {
  return join(dataDirectory, 'partbook.db');
}

export async function openSqlite(dataDirectory: string, exclusive: boolean): Promise<Database> {
  const releaseDirectory = exclusive ? claimDirectory(dataDirectory) : undefined;
  let main: Connection;
  try {
    main = await connect(sqliteFile(dataDirectory));
  } catch (error) {
    releaseDirectory?.();
    throw error;
  }
  // SQLite gives any later log the database's own permissions.
  makePrivate(['', '-wal', '-shm'].map((suffix) => sqliteFile(dataDirectory) + suffix));
  const prisma = clientOf(threadedAdapter(main.adapter, sqliteFile(dataDirectory)));
  const priority = clientOf(main.adapter);

  return {
    prisma,
    priority,
    driver: {
      provider: 'sqlite',
      withConnection: main.withConnection,
      openTransaction: main.openTransaction,
    },
    snapshot: (read) => priority.$transaction(read, SNAPSHOT_OPTIONS),
    longSnapshot: queued((read) =>
      prisma.$transaction(read, { ...SNAPSHOT_OPTIONS, isolationLevel: 'Serializable' }),
    ),
    async close() {
      // The main connection goes last, since only it can fold the log into the database and remove it.
      await prisma.$disconnect();
      await priority.$disconnect();
      await main.close();
      releaseDirectory?.();
    },
  };
}

async function connect(file: string): Promise<Connection> {
  const factory = new PrismaBetterSqlite3({ url: `file:${file}` });
  const adapter = await factory.connect();
  const connection = connectionOf(adapter);

  // A commit changes a row or two in each of many index pages, and writes every one of them whole.
  connection.pragma('page_size = 2048');
  connection.pragma('journal_mode = WAL');
  connection.pragma(`wal_autocheckpoint = ${CHECKPOINT_PAGES}`);
  // After a page splits, the commit walks the whole cache. The system's own cache holds the rest.
  connection.pragma('cache_size = 2000');
  // better-sqlite3 reopens a WAL file with NORMAL, which can lose the last commits in a power cut.
  connection.pragma('synchronous = FULL');

  const lock = new Lock();
  return {
    adapter: lockedAdapter(adapter, lock, connection),
    withConnection: (work) => lock.run(() => work(connection)),
    openTransaction() {
      if (!connection.inTransaction) throw new Error('No transaction is open');
      return connection;
    },
    close: () => lock.run(() => void connection.close()),
  };
}

function clientOf(adapter: SqliteAdapter): PrismaClient {
  const { provider, adapterName } = adapter;
  return new PrismaClient({
    adapter: { provider, adapterName, connect: async () => adapter },
    transactionOptions: TRANSACTION_OPTIONS,
  });
}

/** Holds a lock of the operating system's on a spare file, so that a killed process leaves no lock behind. */
function claimDirectory(dataDirectory: string): () => void {
  const guard = new Sqlite(join(dataDirectory, 'partbook.lock'), { timeout: 0 });
  try {
    guard.pragma('journal_mode = MEMORY');
    guard.exec('BEGIN EXCLUSIVE');
  } catch (error) {
    guard.close();
    if (!(error instanceof Sqlite.SqliteError) || error.code !== 'SQLITE_BUSY') throw error;
    throw new SetupError(`Another Partbook is using ${dataDirectory}. Stop it, or choose another --data.`);
  }
  return () => guard.close();
}
