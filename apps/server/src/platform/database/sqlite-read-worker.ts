// The entry of a thread that runs SQLite's reads. It holds connections that cannot write.
import { parentPort } from 'node:worker_threads';
import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import { addExactSum } from './exact-sum';
import type { SqliteAdapter } from './locked-adapter';
import { connectionOf } from './sqlite-connection';

export type SqlQuery = Parameters<SqliteAdapter['queryRaw']>[0];
export type ResultSet = Awaited<ReturnType<SqliteAdapter['queryRaw']>>;

/** The first query on a connection opens it. */
export type ReadRequest =
  | { type: 'query'; connectionId: number; file: string; query: SqlQuery }
  | { type: 'close'; connectionId: number };

/** An error crosses threads as plain fields, because cloning would drop those that Prisma reads. */
export type ReadReply = { ok: true; result: ResultSet | null } | { ok: false; error: object };

const connections = new Map<number, SqliteAdapter>();

async function serve(request: ReadRequest): Promise<ResultSet | null> {
  const { connectionId } = request;
  let connection = connections.get(connectionId);
  if (request.type === 'close') {
    connections.delete(connectionId);
    await connection?.dispose();
    return null;
  }
  if (!connection) {
    connection = await new PrismaBetterSqlite3({ url: `file:${request.file}`, readonly: true }).connect();
    connections.set(connectionId, connection);
    addExactSum(connectionOf(connection));
    // The system's own cache holds the rest.
    await connection.executeScript('PRAGMA cache_size = 500');
  }
  return connection.queryRaw(request.query);
}

function fieldsOf(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  return { name: error.name, message: error.message, cause: error.cause, code: Reflect.get(error, 'code') };
}

function reply(message: ReadReply): void {
  parentPort?.postMessage(message);
}

parentPort?.on('message', (request: ReadRequest) => {
  serve(request).then(
    (result) => reply({ ok: true, result }),
    (error: unknown) => reply({ ok: false, error: fieldsOf(error) }),
  );
});
