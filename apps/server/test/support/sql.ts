import { onTestFinished } from 'vitest';
import type { Database } from '../../src/platform/database/database';

/** Runs statements behind the server's back, to plant a fault. */
export async function runSql({ driver }: Database, sql: string) {
  if (driver.provider === 'sqlite') await driver.withConnection((connection) => connection.exec(sql));
  else await driver.pool.query(sql);
}

/** Makes the database itself abort every insert that meets a condition on `NEW`, until the result is called. */
export async function abortInserts(database: Database, table: string, condition: string) {
  const onSqlite = database.driver.provider === 'sqlite';
  const trigger = `CREATE TRIGGER planted BEFORE INSERT ON "${table}" FOR EACH ROW WHEN (${condition})`;
  await runSql(
    database,
    onSqlite
      ? `${trigger} BEGIN SELECT RAISE(ABORT, 'planted'); END`
      : `CREATE FUNCTION planted() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE ''planted''; END';
         ${trigger} EXECUTE FUNCTION planted()`,
  );
  const repair = () =>
    runSql(database, onSqlite ? 'DROP TRIGGER IF EXISTS planted' : 'DROP FUNCTION IF EXISTS planted CASCADE');
  onTestFinished(repair);
  return repair;
}
