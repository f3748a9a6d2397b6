import type { Prisma, PrismaClient } from '@partbook/prisma/sqlite';
import type Sqlite from 'better-sqlite3';
import pLimit from 'p-limit';
import type { Pool } from 'pg';

/** A client or a transaction. Both providers' clients come from one schema, so one set of types serves. */
export type Queries = Prisma.TransactionClient;

/** The driver beneath Prisma, for the hand-written SQL of migrations and of the writer's commit. */
export type Driver =
  | {
      provider: 'sqlite';
      withConnection: <Result>(work: (connection: Sqlite.Database) => Result) => Promise<Result>;
      /** The connection, for a caller that is inside a transaction of Prisma's and so holds it already. */
      openTransaction: () => Sqlite.Database;
    }
  | { provider: 'postgresql'; pool: Pool; writerPool: Pool };

export type Provider = Driver['provider'];

export type SnapshotRead = <Result>(read: (queries: Queries) => Promise<Result>) => Promise<Result>;

/** `alone` refuses any other server, `shared` admits those that share too, and `guest` is no server. */
export type ServerLockMode = 'alone' | 'shared' | 'guest';

export interface Database {
  /** On SQLite a transaction holds the only connection that writes: inside one, use its own client and do no slow work. */
  prisma: PrismaClient;
  /**
   * For the queries by key that an order waits for. Other reads cannot hold them up. On SQLite they run on the
   * matching thread, so never use this for a scan.
   */
  priority: Queries;
  driver: Driver;
  /** Reads one consistent state, with the same priority. On SQLite commits wait meanwhile, so it is for loading. */
  snapshot: SnapshotRead;
  /** Reads one consistent state on a connection of its own, for reports and exports. Trading carries on. */
  longSnapshot: SnapshotRead;
  /** Servers that share a database start one at a time. This lets the next one in. */
  finishStartUp?: () => Promise<void>;
  close: () => Promise<void>;
}

const LONG_SNAPSHOTS_AT_ONCE = 2;
const HOUR_MS = 3_600_000;

export const TRANSACTION_OPTIONS = { maxWait: 30_000, timeout: 30_000 };
export const SNAPSHOT_OPTIONS = { maxWait: HOUR_MS, timeout: HOUR_MS };

/** Long snapshots take turns, so that they never hold every connection. */
export function queued(snapshot: SnapshotRead): SnapshotRead {
  const limit = pLimit(LONG_SNAPSHOTS_AT_ONCE);
  return (read) => limit(() => snapshot(read));
}

export function isUniqueViolation(error: unknown): boolean {
  return error instanceof Error && 'code' in error && error.code === 'P2002';
}
