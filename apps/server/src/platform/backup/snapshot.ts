import Sqlite from 'better-sqlite3';
import type { Client } from 'pg';
import { NoExchange, requireSqliteFile, type DatabaseLocation } from '../database/open';
import { connectionFailure, connectionOptions } from '../database/postgres-connection';
import { sqliteFile } from '../database/sqlite';
import { CHUNK_ROWS, postgresTables, sqliteTables } from '../database/table-walk';
import type { Row } from './archive';

/** One state of the database, on a connection of its own. It migrates nothing and holds up no commit. */
export interface Snapshot {
  tables: string[];
  chunks: (select: string) => AsyncIterable<Row[]>;
  /** Ends the snapshot, and stores a setting in the database that it was taken of. */
  endWithSetting: (key: string, value: string) => Promise<void>;
  close: () => Promise<void>;
}

const upsertSetting = (parameters: string): string =>
  `INSERT INTO "Setting" (key, value) VALUES (${parameters}) ON CONFLICT (key) DO UPDATE SET value = excluded.value`;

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
    async endWithSetting(key, value) {
      connection.exec('COMMIT').prepare(upsertSetting('?, ?')).run(key, value);
    },
    close: async () => void connection.close(),
  };
}

export async function connectToPostgres(url: string): Promise<Client> {
  const { default: pg } = await import('pg');
  try {
    // A lost connection also fails the query in hand, which is where it is reported.
    const client = new pg.Client(connectionOptions(url)).on('error', () => {});
    await client.connect();
    return client;
  } catch (error) {
    throw connectionFailure(error);
  }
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
    async endWithSetting(key, value) {
      await client.query('COMMIT');
      await client.query(upsertSetting('$1, $2'), [key, value]);
    },
    close: () => client.end(),
  };
}
