import Sqlite from 'better-sqlite3';

/** The connection beneath Prisma's adapter. */
export function connectionOf(adapter: object): Sqlite.Database {
  const connection: unknown = Reflect.get(adapter, 'client');
  if (connection instanceof Sqlite) return connection;
  throw new Error("Prisma's SQLite adapter no longer exposes its connection");
}
