import { onTestFinished } from 'vitest';
import type { Database } from '../../src/platform/database/database';

/** Runs statements behind the server's back, to plant a fault. */
export async function runSql({ driver }: Database, sql: string) {
  if (driver.provider === 'sqlite') await driver.withConnection((connection) => connection.exec(sql));
  else await driver.pool.query(sql);
}

/** Makes the database itself abort every insert or update that meets a condition on `NEW`, until the result is called. */
export async function abortWrites(database: Database, table: string, condition: string) {
  const onSqlite = database.driver.provider === 'sqlite';
  const events = ['INSERT', 'UPDATE'];
  const action = onSqlite ? "BEGIN SELECT RAISE(ABORT, 'planted'); END" : 'EXECUTE FUNCTION planted()';
  if (!onSqlite) {
    await runSql(
      database,
      "CREATE FUNCTION planted() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE ''planted''; END'",
    );
  }
  for (const event of events) {
    const when = `BEFORE ${event} ON "${table}" FOR EACH ROW WHEN (${condition})`;
    await runSql(database, `CREATE TRIGGER planted_${event} ${when} ${action}`);
  }
  const dropTriggers = events.map((event) => `DROP TRIGGER IF EXISTS planted_${event}`).join('; ');
  const repair = () => runSql(database, onSqlite ? dropTriggers : 'DROP FUNCTION IF EXISTS planted CASCADE');
  onTestFinished(repair);
  return repair;
}
