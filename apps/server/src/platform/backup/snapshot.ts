import Sqlite from 'better-sqlite3';
import type { Client } from 'pg';
import { SetupError } from '../app-error';
import { NoExchange, requireSqliteFile, type DatabaseLocation } from '../database/open';
import { sqliteFile } from '../database/sqlite';
import { CHUNK_ROWS, postgresTables, sqliteTables } from '../database/table-walk';
import { reasonOf, type Row } from './archive';

/** One state of the database, on a connection of its own. It migrates nothing and holds up no commit. */
export interface Snapshot {
  tables: string[];
  chunks: (select: string) => AsyncIterable<Row[]>;
  close: () => Promise<void>;
}

export async function openSnapshot({ dataDirectory, url }: DatabaseLocation): Promise<Snapshot> {
  return url ? postgresSnapshot(url) : sqliteSnapshot(dataDirectory);
}

function portableValue(value: unknown): Row[string] {
  if (typeof value === 'bigint') return value.toString();
  if (typeof value === 'boolean') return Number(value);
  if (value === null || typeof value === 'string' || typeof value === 'number') return value;
  throw new Error('A column has a type that backups cannot hold');
}

function portable(row: object): Row {
  return Object.fromEntries(Object.entries(row).map(([column, value]) => [column, portableValue(value)]));
}

function sqliteSnapshot(dataDirectory: string): Snapshot {
  requireSqliteFile(dataDirectory);
  const connection = new Sqlite(sqliteFile(dataDirectory)).defaultSafeIntegers();
  // The first read, that of the tables' names, fixes the snapshot.
  connection.exec('BEGIN');
  return {
    tables: sqliteTables(connection),
    async *chunks(select) {
      let rows: Row[] = [];
      for (const row of connection.prepare<[], object>(select).iterate()) {
        if (rows.push(portable(row)) < CHUNK_ROWS) continue;
        yield rows;
        rows = [];
      }
      if (rows.length > 0) yield rows;
    },
    close: async () => void connection.close(),
  };
}

export async function connectToPostgres(url: string): Promise<Client> {
  const { default: pg } = await import('pg');
  // A lost connection also fails the query in hand, which is where it is reported.
  const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: 10_000 }).on(
    'error',
    () => {},
  );
  try {
    await client.connect();
  } catch (error) {
    throw new SetupError(`Cannot reach the database in DATABASE_URL: ${reasonOf(error)}`);
  }
  return client;
}

async function postgresSnapshot(url: string): Promise<Snapshot> {
  const client = await connectToPostgres(url);
  await client.query('BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY');
  const tables = await postgresTables(client);
  if (!tables.includes('WriterHead')) {
    await client.end();
    throw new NoExchange('There is no exchange in the database in DATABASE_URL.');
  }
  return {
    tables,
    async *chunks(select) {
      await client.query(`DECLARE walk NO SCROLL CURSOR FOR ${select}`);
      for (;;) {
        const { rows } = await client.query<Row>(`FETCH ${CHUNK_ROWS} FROM walk`);
        if (rows.length === 0) break;
        yield rows.map(portable);
      }
      await client.query('CLOSE walk');
    },
    close: () => client.end(),
  };
}
