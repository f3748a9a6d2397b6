import { execFileSync } from 'node:child_process';
import { appendFileSync, chmodSync, chownSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { beforeAll, describe, expect, test } from 'vitest';
import { openPostgres } from '../../src/platform/database/postgres';
import { createLogger } from '../../src/platform/logger';
import { openExchange } from '../support/exchange';
import { startPgBouncer } from '../support/pgbouncer';
import { findPostgres, startPostgres, unprivilegedUser } from '../support/postgres-server';
import { findProgram, reportMissing } from '../support/programs';
import { freshMarket } from '../support/trading';

const binDirectory = findPostgres() ?? '';
const pgBouncer = findProgram('pgbouncer', ['/usr/sbin']) ?? '';
const isInstalled = Boolean(binDirectory && pgBouncer && findProgram('openssl'));
if (!isInstalled) {
  reportMissing('The hosting suite', 'three programs', 'apt-get install postgresql pgbouncer openssl');
}

const KEY = { PARTBOOK_SECRET_KEY: 'ab'.repeat(32) };

async function connect(url: string) {
  await (await openPostgres(url, 'alone', createLogger('silent'))).close();
}

describe.runIf(isInstalled)('PostgreSQL as operators host it', () => {
  let postgres: Awaited<ReturnType<typeof startPostgres>>;
  beforeAll(async () => {
    postgres = await startPostgres(binDirectory);
    return () => postgres.stop();
  });

  test('a server waits for a database that is late, and then gives up', async () => {
    const env = { ...KEY, DATABASE_URL: `${postgres.url}/postgres`, PARTBOOK_LOG_LEVEL: 'silent' };
    postgres.control('stop');
    await expect(openExchange({ env: { ...env, PARTBOOK_START_WAIT_SECONDS: '0' } })).rejects.toThrow(
      'Cannot reach the database in DATABASE_URL: connect ECONNREFUSED',
    );

    const starting = openExchange({ env });
    await sleep(700);
    postgres.control('start');
    expect((await fetch(`${(await starting).url}/readyz`)).status).toBe(200);
  });

  test("PgBouncer's session mode trades, and keeps a second server out", async () => {
    const url = `${await startPgBouncer(pgBouncer, postgres.url, { pool_mode: 'session' })}/postgres`;
    const exchange = await openExchange({ env: { ...KEY, DATABASE_URL: url } });
    expect(await (await freshMarket(exchange)).trade('1', '10')).toMatchObject({ tradedAmount: '1' });
    await expect(connect(url)).rejects.toThrow('Another Partbook');
    const { prisma } = exchange.running().services.database;
    expect(
      await prisma.$queryRaw`SELECT current_setting('idle_in_transaction_session_timeout') AS wait`,
    ).toEqual([{ wait: '30s' }]);
  });

  test.each(['0', '1'])('transaction mode is refused, with server_round_robin = %s', async (turns) => {
    const settings = { pool_mode: 'transaction', server_round_robin: turns, min_pool_size: '3' };
    const url = await startPgBouncer(pgBouncer, postgres.url, settings);
    await expect(connect(`${url}/postgres`)).rejects.toThrow('Set pool_mode = session');
  });

  test('sslmode means what it does to psql', async () => {
    const url = `${postgres.url}/postgres?sslmode=`;
    await expect(connect(`${url}require`)).rejects.toThrow('Add sslmode=disable');

    const [key, certificate] = ['server.key', 'server.crt'].map((name) => join(postgres.dataDirectory, name));
    const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=elsewhere';
    execFileSync('openssl', [...request.split(' '), '-keyout', key, '-out', certificate], { stdio: 'pipe' });
    const user = unprivilegedUser();
    if (user) chownSync(key, user.uid, user.gid);
    chmodSync(key, 0o600);
    appendFileSync(join(postgres.dataDirectory, 'postgresql.conf'), 'ssl = on\n');
    postgres.restart();

    await connect(`${url}require`);
    await connect(`${url}verify-ca&sslrootcert=${certificate}`);
    await expect(connect(`${url}verify-full&sslrootcert=system`)).rejects.toThrow('Add sslrootcert=FILE');
    await expect(connect(`${url}verify-full`)).rejects.toThrow('Add sslrootcert=FILE');
    await expect(connect(`${url}require&sslrootcert=/missing`)).rejects.toThrow('Cannot reach the database');
  });
});
