import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { diffSchemas } from '../../../../prisma/scripts/schema-diff';
import { currentSchema } from '../../../../prisma/scripts/schema-source';
import type { Database } from '../../src/platform/database/database';
import { migrate } from '../../src/platform/database/migrate';
import { openForServing } from '../../src/platform/database/open';
import { openPostgres } from '../../src/platform/database/postgres';
import { openSqlite } from '../../src/platform/database/sqlite';
import { createLogger } from '../../src/platform/logger';
import { temporaryDirectory } from '../support/cli';
import { databaseEnvironment, onPostgres, suite } from '../support/exchange';
import { runSql } from '../support/sql';

const provider = onPostgres ? 'postgresql' : 'sqlite';
const logger = createLogger('silent');

const SCHEMA_QUERIES = {
  sqlite: [
    `SELECT t.name AS owner, c.name, c.type, c."notnull", c.dflt_value, c.pk FROM sqlite_master t, pragma_table_info(t.name) c`,
    `SELECT t.name AS owner, k."table", k."from", k."to", k.on_delete FROM sqlite_master t, pragma_foreign_key_list(t.name) k`,
    `SELECT tbl_name AS owner, sql FROM sqlite_master WHERE type = 'index' AND sql IS NOT NULL`,
  ],
  postgresql: [
    `SELECT table_name AS owner, column_name, udt_name, is_nullable, column_default FROM information_schema.columns WHERE table_schema = 'public'`,
    `SELECT tablename AS owner, indexdef FROM pg_indexes WHERE schemaname = 'public'`,
    `SELECT conrelid::regclass::text AS owner, pg_get_constraintdef(oid) FROM pg_constraint WHERE contype = 'f'`,
    `SELECT enumtypid::regtype::text AS owner, enumlabel FROM pg_enum`,
  ],
};

/** Every column, index and foreign key, as the database itself reports them. */
async function schemaOf({ driver }: Database) {
  const rows: { owner: string }[] = [];
  for (const sql of SCHEMA_QUERIES[provider]) {
    if (driver.provider === 'postgresql') rows.push(...(await driver.pool.query(sql)).rows);
    else
      rows.push(
        ...(await driver.withConnection((connection) =>
          connection.prepare<[], { owner: string }>(sql).safeIntegers(false).all(),
        )),
      );
  }
  return rows
    .filter(({ owner }) => owner !== 'Migration')
    .map((row) => JSON.stringify(row))
    .sort();
}

async function emptyDatabase() {
  const url = (await databaseEnvironment()).DATABASE_URL;
  const database = url
    ? await openPostgres(url, false, logger)
    : await openSqlite(temporaryDirectory(), false);
  onTestFinished(database.close);
  return database;
}

function migrations(files: Record<string, string>) {
  const directory = temporaryDirectory();
  mkdirSync(join(directory, provider));
  for (const [name, sql] of Object.entries(files))
    writeFileSync(join(directory, provider, `${name}.sql`), sql);
  return directory;
}

suite('migrations', () => {
  const first = 'CREATE TABLE one (a TEXT);\n';
  const second = 'CREATE TABLE two (b TEXT);\n';

  test('together give exactly the schema in prisma/models', async () => {
    const [migrated, declared] = [await emptyDatabase(), await emptyDatabase()];
    await migrate(migrated.driver);
    const schema = currentSchema(provider);
    const header = schema.slice(0, schema.search(/^(model|enum) /m)).replace(/^\/\/.*$/gm, '');
    await runSql(declared, await diffSchemas(provider, header, schema));

    const expected = await schemaOf(declared);
    expect(expected.length).toBeGreaterThan(100);
    expect(await schemaOf(migrated)).toEqual(expected);
  });

  test('run once each, even when started together or with other line ends', async () => {
    const database = await emptyDatabase();
    await Promise.all([1, 2, 3].map(() => migrate(database.driver, migrations({ first }))));
    await migrate(database.driver, migrations({ first: first.replace('\n', '\r\n'), second }));
    expect(await schemaOf(database)).toHaveLength(2);
  });

  test('apply all or nothing', async () => {
    const database = await emptyDatabase();
    await expect(
      migrate(database.driver, migrations({ first, second: `${second} NONSENSE` })),
    ).rejects.toThrow('NONSENSE');
    expect(await schemaOf(database)).toEqual([]);
  });

  test('refuse a changed file, and a database from a newer version', async () => {
    const { driver } = await emptyDatabase();
    await migrate(driver, migrations({ first, second }));
    await expect(migrate(driver, migrations({ first: second, second }))).rejects.toThrow(
      'first.sql has changed',
    );
    await expect(migrate(driver, migrations({ first }))).rejects.toThrow('a newer Partbook');
  });

  test('a database opens only in the mode that it was created in', async () => {
    const location = { dataDirectory: temporaryDirectory(), url: (await databaseEnvironment()).DATABASE_URL };
    await (await openForServing(location, 'sandbox', logger)).close();
    await expect(openForServing(location, 'live', logger)).rejects.toThrow('belongs to a sandbox exchange');
    await (await openForServing(location, 'sandbox', logger)).close();
  });
});
