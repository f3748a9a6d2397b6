import { PrismaClient as PostgresClient } from '@partbook/prisma/postgresql';
import type { PrismaClient } from '@partbook/prisma/sqlite';
import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import { SetupError } from '../app-error';
import type { Logger } from '../logger';
import { SNAPSHOT_OPTIONS, TRANSACTION_OPTIONS, type Database, type SnapshotRead } from './database';

/** Any number will do, as long as nothing else locks it. */
const SERVER_LOCK = 7_001;

export async function openPostgres(url: string, exclusive: boolean, logger: Logger): Promise<Database> {
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: 10_000,
    // Without it, a process frozen in mid-commit would block whoever takes over.
    idle_in_transaction_session_timeout: 30_000,
  });
  const logLoss = (error: Error): void => logger.warn({ err: error }, 'A PostgreSQL connection was lost');
  pool.on('error', logLoss).on('connect', (connection) => connection.on('error', logLoss));

  const guard = await firstConnection(pool);
  const close = async (): Promise<void> => {
    guard.release(true);
    await pool.end();
  };
  if (exclusive && !(await tryLock(guard))) {
    await close();
    throw new SetupError('Another Partbook is using the database in DATABASE_URL. Stop it first.');
  }

  const client = new PostgresClient({ adapter: new PrismaPg(pool), transactionOptions: TRANSACTION_OPTIONS });
  const prisma = client as unknown as PrismaClient;
  const options = { ...SNAPSHOT_OPTIONS, isolationLevel: 'RepeatableRead' as 'Serializable' };
  const snapshot: SnapshotRead = (read) => prisma.$transaction(read, options);
  return {
    prisma,
    driver: { provider: 'postgresql', pool },
    snapshot,
    longSnapshot: snapshot,
    async close() {
      await prisma.$disconnect();
      await close();
    },
  };
}

async function firstConnection(pool: pg.Pool): Promise<pg.PoolClient> {
  try {
    return await pool.connect();
  } catch (error) {
    await pool.end();
    const reason = error instanceof Error ? error.message : String(error);
    throw new SetupError(`Cannot reach the database in DATABASE_URL: ${reason}`);
  }
}

async function tryLock(connection: pg.PoolClient): Promise<boolean> {
  const { rows } = await connection.query<{ held: boolean }>('SELECT pg_try_advisory_lock($1) AS held', [
    SERVER_LOCK,
  ]);
  return rows[0]?.held === true;
}
