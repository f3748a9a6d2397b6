import type { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import type Sqlite from 'better-sqlite3';
import type { Lock } from '../lock';

export type SqliteAdapter = Awaited<ReturnType<PrismaBetterSqlite3['connect']>>;
export type SqliteTransaction = Awaited<ReturnType<SqliteAdapter['startTransaction']>>;

/**
 * Prisma's adapter has one connection, and lets a plain query join whichever transaction is open on it.
 * That query would read uncommitted rows, and lose its own write to the other caller's rollback.
 */
export function lockedAdapter(
  adapter: SqliteAdapter,
  lock: Lock,
  connection: Sqlite.Database,
): SqliteAdapter {
  function abandon(): void {
    if (connection.inTransaction) connection.exec('ROLLBACK');
  }

  async function startTransaction(
    ...args: Parameters<SqliteAdapter['startTransaction']>
  ): Promise<SqliteTransaction> {
    const release = await lock.acquire();
    const finish = (end: () => Promise<void>) => async (): Promise<void> => {
      try {
        await end();
        // A COMMIT that failed can leave the transaction open for the next caller to join.
        abandon();
      } finally {
        release();
      }
    };
    try {
      const transaction = await adapter.startTransaction(...args);
      try {
        // The adapter's plain BEGIN fails at its first write if another process, such as an import, has
        // committed since its first read. This one waits for its turn instead.
        connection.exec('ROLLBACK; BEGIN IMMEDIATE');
      } catch (error) {
        await transaction.rollback();
        throw error;
      }
      transaction.commit = finish(transaction.commit.bind(transaction));
      transaction.rollback = finish(transaction.rollback.bind(transaction));
      return transaction;
    } catch (error) {
      release();
      throw error;
    }
  }

  return {
    provider: adapter.provider,
    adapterName: adapter.adapterName,
    queryRaw: (query) => lock.run(() => adapter.queryRaw(query)),
    executeRaw: (query) => lock.run(() => adapter.executeRaw(query)),
    executeScript: (script) => lock.run(() => adapter.executeScript(script)),
    dispose: () => lock.run(() => adapter.dispose()),
    startTransaction,
  };
}
