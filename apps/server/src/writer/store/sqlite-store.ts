import type Sqlite from 'better-sqlite3';
import type { Driver } from '../../platform/database/database';
import { DeposedError, type Recalled, type Store, type Wanted } from './store';
import { quoted, TABLES, type Batch, type ReceiptRecord, type Table } from './tables';

interface Prepared {
  recall: (wanted: Wanted) => Recalled;
  commit: (batch: Batch) => void;
}

export function sqliteStore({ withConnection }: Extract<Driver, { provider: 'sqlite' }>): Store {
  let prepared: Prepared | undefined;
  return {
    recall: (wanted) => withConnection((connection) => (prepared ??= prepare(connection)).recall(wanted)),
    commit: (batch) => withConnection((connection) => (prepared ??= prepare(connection)).commit(batch)),
  };
}

function prepare(connection: Sqlite.Database): Prepared {
  const advanceHead = connection.prepare(
    'UPDATE "WriterHead" SET "commitNumber" = ?, "time" = ? WHERE "epoch" = ? AND "commitNumber" = ?',
  );
  const findReceipts = connection.prepare<[string], ReceiptRecord>(
    'SELECT * FROM "Receipt" WHERE "key" IN (SELECT value FROM json_each(?))',
  );
  const findOrders = connection
    .prepare<[string], Recalled['orders'][number]>(
      'SELECT "id", "memberId" FROM "Order" WHERE "id" IN (SELECT value FROM json_each(?))',
    )
    .safeIntegers(false);
  const writers = TABLES.map((table) => tableWriter(connection, table));

  const commit = connection.transaction((batch: Batch) => {
    const { changes } = advanceHead.run(batch.commitNumber, batch.time, batch.epoch, batch.commitNumber - 1);
    if (changes !== 1) throw new DeposedError();
    for (const write of writers) write(batch);
  });
  return {
    recall: (wanted) => ({
      receipts: findReceipts.all(JSON.stringify(wanted.receiptKeys)),
      orders: findOrders.all(JSON.stringify(wanted.orderIds)),
    }),
    commit: (batch) => commit.immediate(batch),
  };
}

function tableWriter(connection: Sqlite.Database, table: Table): (batch: Batch) => void {
  const { name, columns, key, updates, onConflict, rowsOf } = table;
  const slots = columns.map(() => '?').join(', ');
  const insert = statement(
    connection,
    `INSERT INTO "${name}" (${quoted(columns)}) VALUES (${slots}) ${onConflict}`,
    columns,
  );
  const equal = (column: string): string => `"${column}" = ?`;
  const updateSql = `UPDATE "${name}" SET ${updates.map(equal).join(', ')} WHERE ${key.map(equal).join(' AND ')}`;
  // Most rows of a table that changes are there already, and an update binds far fewer values.
  const update = updates.length > 0 ? statement(connection, updateSql, [...updates, ...key]) : () => false;
  return (batch) => {
    for (const row of rowsOf(batch)) if (!update(row)) insert(row);
  };
}

/** Runs with these columns of a row, and says whether it changed anything. */
function statement(connection: Sqlite.Database, sql: string, columns: string[]): (row: object) => boolean {
  const prepared = connection.prepare(sql);
  return (row) => prepared.run(...columns.map((column) => storable(Reflect.get(row, column)))).changes > 0;
}

function storable(value: unknown): unknown {
  if (typeof value === 'bigint') return value.toString();
  return typeof value === 'boolean' ? Number(value) : value;
}
