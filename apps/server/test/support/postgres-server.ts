import { execFileSync, spawn } from 'node:child_process';
import { chownSync, mkdtempSync, realpathSync } from 'node:fs';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import pg from 'pg';
import { findProgram, subdirectories } from './programs';

/** A database with every table and no rows. Copying it is quicker than migrating a new one. */
export const MIGRATED_TEMPLATE = 'migrated';

export async function administer(serverUrl: string, sql: string) {
  const client = new pg.Client(`${serverUrl}/postgres`);
  await client.connect();
  try {
    await client.query(sql);
  } finally {
    await client.end();
  }
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await new Promise((closed) => server.close(closed));
  return port;
}

/** Debian keeps the server's programs off PATH. */
export function findPostgres() {
  const initdb = findProgram(
    'initdb',
    subdirectories('/usr/lib/postgresql').map((version) => join(version, 'bin')),
  );
  return initdb && dirname(realpathSync(initdb));
}

/** PostgreSQL and PgBouncer refuse to run as root. */
export function unprivilegedUser() {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}

/** A throwaway cluster on loopback. */
export async function startPostgres(binDirectory: string, { fsync } = { fsync: 'off' }) {
  const directory = mkdtempSync(join(tmpdir(), 'partbook-pg-'));
  const user = unprivilegedUser();
  if (user) chownSync(directory, user.uid, user.gid);
  const run = (program: string, ...args: string[]) =>
    execFileSync(join(binDirectory, program), ['-D', join(directory, 'data'), ...args], {
      ...user,
      cwd: directory,
    });

  const port = await freePort();
  // The tests kill Partbook and never the machine, so their cluster need not reach the disk.
  const settings = `-p ${port} -h 127.0.0.1 -k ${directory} -c fsync=${fsync} -c full_page_writes=${fsync}`;
  const control = (action: string) =>
    run('pg_ctl', '-w', '-m', 'fast', '-l', join(directory, 'log'), '-o', settings, action);
  run('initdb', '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync');
  control('start');

  return {
    url: `postgresql://postgres@127.0.0.1:${port}`,
    dataDirectory: join(directory, 'data'),
    control,
    restart: () => control('restart'),
    stop() {
      control('stop');
      // Hundreds of databases take many seconds to delete, and nothing need wait for that.
      spawn('rm', ['-rf', directory], { detached: true, stdio: 'ignore' }).unref();
    },
  };
}
