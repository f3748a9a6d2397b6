import type { Pool } from 'pg';
import { inPostgresTransaction } from '../../platform/database/postgres-transaction';
import { DeposedError, type Recalled, type Store } from './store';
import { quoted, TABLES, type Batch, type Table } from './tables';

const ADVANCE_HEAD = `
  UPDATE "WriterHead" SET "commitNumber" = $1, "time" = $2 WHERE "epoch" = $3 AND "commitNumber" = $4`;

const RECALL = `
  SELECT
    (SELECT coalesce(json_agg(found), '[]') FROM "Receipt" found WHERE "key" = ANY($1)) AS receipts,
    (SELECT coalesce(json_agg(json_build_object('id', "id", 'memberId', "memberId")), '[]')
      FROM "Order" WHERE "id" = ANY($2)) AS orders`;

export function postgresStore(pool: Pool): Store {
  return {
    async recall({ receiptKeys, orderIds }) {
      const { rows } = await pool.query<Recalled>(RECALL, [receiptKeys, orderIds]);
      return rows[0] ?? { receipts: [], orders: [] };
    },
    commit: (batch) =>
      inPostgresTransaction(pool, async (connection) => {
        const { commitNumber, time, epoch } = batch;
        const { rowCount } = await connection.query(ADVANCE_HEAD, [
          commitNumber,
          time,
          epoch,
          commitNumber - 1,
        ]);
        if (rowCount !== 1) throw new DeposedError();
        await connection.query(writeAll(batch));
      }),
  };
}

/** One statement and one JSON parameter a table, so that a batch costs one round trip however large it is. */
function writeAll(batch: Batch): { text: string; values: string[] } {
  const tables = TABLES.filter((table) => table.rowsOf(batch).length > 0);
  const inserts = tables.map((table, index) => `write${index} AS (${insertInto(table, index + 1)})`);
  return {
    text: `WITH ${inserts.join(', ')} SELECT 1`,
    values: tables.map((table) => JSON.stringify(table.rowsOf(batch), bigintAsText)),
  };
}

function insertInto({ name, columns, onConflict }: Table, parameter: number): string {
  const source = `json_populate_recordset(NULL::"${name}", $${parameter})`;
  return `INSERT INTO "${name}" (${quoted(columns)}) SELECT ${quoted(columns)} FROM ${source} ${onConflict}`;
}

function bigintAsText(_key: string, value: unknown): unknown {
  return typeof value === 'bigint' ? value.toString() : value;
}
