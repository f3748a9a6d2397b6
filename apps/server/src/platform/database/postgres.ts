import { Socket } from 'node:net';
import { PrismaClient as PostgresClient } from '@partbook/prisma/postgresql';
import type { PrismaClient } from '@partbook/prisma/sqlite';
import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import { SetupError } from '../app-error';
import type { Logger } from '../logger';
import {
  queued,
  SNAPSHOT_OPTIONS,
  TRANSACTION_OPTIONS,
  type Database,
  type ServerLockMode,
} from './database';
import { connectionFailure, connectionOptions, requireOwnSessions } from './postgres-connection';

/** Advisory locks. Any numbers will do, as long as nothing else locks them. */
const SERVER_LOCK = 7_001;
const START_UP_LOCK = 7_003;

/** A database that has fallen silent is an outage. Only migrations, copies and restores may take longer. */
export const SILENCE_MS = 30_000;

export async function openPostgres(url: string, lockMode: ServerLockMode, logger: Logger): Promise<Database> {
  const pool = createPool(url, logger);
  const queryPool = createPool(url, logger, socketWithTimeout);
  // The writer has a pool of its own, so that a crowd of readers cannot starve its commits or its lease.
  const writerPool = createPool(url, logger, socketWithTimeout);
  const priorityPool = createPool(url, logger, socketWithTimeout);
  const guard = await firstConnection(pool);
  const close = async (): Promise<void> => {
    guard.release(true);
    await Promise.all([pool.end(), queryPool.end(), priorityPool.end(), writerPool.end()]);
  };
  try {
    if (lockMode !== 'guest') await acquireServerLock(pool, guard, lockMode);
  } catch (error) {
    await close();
    throw error;
  }

  const prisma = clientOf(queryPool);
  const priority = clientOf(priorityPool);
  const options = { ...SNAPSHOT_OPTIONS, isolationLevel: 'RepeatableRead' as 'Serializable' };
  return {
    prisma,
    priority,
    driver: { provider: 'postgresql', pool, writerPool },
    snapshot: (read) => priority.$transaction(read, options),
    longSnapshot: queued((read) => prisma.$transaction(read, options)),
    async finishStartUp() {
      if (lockMode === 'shared') await guard.query('SELECT pg_advisory_unlock($1)', [START_UP_LOCK]);
    },
    async close() {
      await prisma.$disconnect();
      await priority.$disconnect();
      await close();
    },
  };
}

function clientOf(pool: pg.Pool): PrismaClient {
  const client = new PostgresClient({ adapter: new PrismaPg(pool), transactionOptions: TRANSACTION_OPTIONS });
  return client as unknown as PrismaClient;
}

function createPool(url: string, logger: Logger, stream?: () => Socket): pg.Pool {
  const pool = new pg.Pool({
    ...connectionOptions(url),
    stream,
    // Without it, a process frozen inside a transaction would hold its locks for ever. PgBouncer would refuse it as
    // a start-up parameter.
    // oxlint-disable-next-line typescript/no-misused-promises -- the pool awaits it, whatever its types say
    onConnect: (connection) => connection.query(`SET idle_in_transaction_session_timeout = ${SILENCE_MS}`),
  });
  const logLoss = (error: Error): void =>
    logger.warn({ reason: error.message }, 'A PostgreSQL connection was lost');
  return pool.on('error', logLoss).on('connect', (connection) => connection.on('error', logLoss));
}

/** pg's own `query_timeout` keeps the connection, whose next user could then find a transaction open on it. */
function socketWithTimeout(): Socket {
  const socket = new Socket();
  return socket.setTimeout(SILENCE_MS, () => socket.destroy());
}

async function firstConnection(pool: pg.Pool): Promise<pg.PoolClient> {
  try {
    return await pool.connect();
  } catch (error) {
    await pool.end();
    throw connectionFailure(error);
  }
}

/** Fails unless the servers that are already there admit this one. */
async function acquireServerLock(
  pool: pg.Pool,
  guard: pg.PoolClient,
  lockMode: ServerLockMode,
): Promise<void> {
  const second = await pool.connect();
  await requireOwnSessions(guard, second).finally(() => second.release());

  const tryLock = lockMode === 'alone' ? 'pg_try_advisory_lock' : 'pg_try_advisory_lock_shared';
  const { rows } = await guard.query<{ held: boolean }>(`SELECT ${tryLock}($1) AS held`, [SERVER_LOCK]);
  if (!rows[0]?.held) {
    throw new SetupError(
      'Another Partbook is using the database in DATABASE_URL. Stop it, or set REDIS_URL for every process.',
    );
  }
  if (lockMode === 'shared') await guard.query('SELECT pg_advisory_lock($1)', [START_UP_LOCK]);
}
