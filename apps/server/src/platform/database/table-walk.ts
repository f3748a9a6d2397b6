import type Sqlite from 'better-sqlite3';
import type { ClientBase } from 'pg';
import { jsonWithBigints } from './json-rows';

// Copies and backups ask the database for its tables, so that a new table needs no change here.
// They leave out the search index, which differs between the databases and which a server builds when it is missing.

export const CHUNK_ROWS = 2000;

const SQLITE_TABLES = `
  SELECT name FROM sqlite_schema
  WHERE type = 'table' AND name NOT LIKE 'sqlite_%' AND name <> 'Migration' AND name NOT LIKE 'PartSearch%'`;

const POSTGRES_TABLES = `
  SELECT child.relname::text AS name, array_remove(array_agg(parent.relname::text), NULL) AS parents
  FROM pg_class child
  LEFT JOIN pg_constraint link ON link.conrelid = child.oid AND link.contype = 'f'
  LEFT JOIN pg_class parent ON parent.oid = link.confrelid
  WHERE child.relkind = 'r' AND child.relnamespace = current_schema()::regnamespace
    AND child.relname <> 'Migration' AND child.relname NOT LIKE 'PartSearch%'
  GROUP BY child.relname`;

const POSTGRES_COUNTERS = `
  SELECT column_name AS "column" FROM information_schema.columns
  WHERE table_schema = current_schema() AND table_name = $1 AND column_default LIKE 'nextval(%'`;

/** In an order that foreign keys accept. */
function parentsFirst(parents: Map<string, string[]>): string[] {
  const seen = new Set<string>();
  const ordered: string[] = [];
  const visit = (table: string): void => {
    if (seen.has(table)) return;
    seen.add(table);
    for (const parent of parents.get(table) ?? []) visit(parent);
    ordered.push(table);
  };
  for (const table of parents.keys()) visit(table);
  return ordered;
}

export function sqliteTables(connection: Sqlite.Database): string[] {
  const parentsOf = connection
    .prepare<[string], string>('SELECT "table" FROM pragma_foreign_key_list(?)')
    .pluck();
  const tables = connection.prepare<[], string>(SQLITE_TABLES).pluck().all();
  return parentsFirst(new Map(tables.map((table) => [table, parentsOf.all(table)])));
}

export async function postgresTables(connection: ClientBase): Promise<string[]> {
  const { rows } = await connection.query<{ name: string; parents: string[] }>(POSTGRES_TABLES);
  return parentsFirst(new Map(rows.map(({ name, parents }) => [name, parents])));
}

export async function insertIntoPostgres(
  connection: ClientBase,
  table: string,
  rows: object[],
): Promise<void> {
  const insert = `INSERT INTO "${table}" SELECT * FROM json_populate_recordset(NULL::"${table}", $1)`;
  await connection.query(insert, [jsonWithBigints(rows)]);
}

/** PostgreSQL's counters do not notice rows that arrive with their ids. */
export async function advanceCounters(connection: ClientBase, table: string): Promise<void> {
  const { rows } = await connection.query<{ column: string }>(POSTGRES_COUNTERS, [table]);
  for (const { column } of rows) {
    const next = `coalesce(max("${column}"), 0) + 1`;
    await connection.query(`SELECT setval(pg_get_serial_sequence($1, $2), ${next}, false) FROM "${table}"`, [
      `"${table}"`,
      column,
    ]);
  }
}
