import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { temporaryDirectory } from './cli';
import { freePort, unprivilegedUser } from './postgres-server';

/** A real PgBouncer on loopback, in front of every database of a server. Returns its address. */
export async function startPgBouncer(program: string, serverUrl: string, settings: Record<string, string>) {
  const directory = temporaryDirectory();
  chmodSync(directory, 0o755);
  const port = await freePort();
  const own = { listen_addr: '127.0.0.1', listen_port: port, unix_socket_dir: '', auth_type: 'any' };
  const lines = [
    '[databases]',
    `* = host=127.0.0.1 port=${new URL(serverUrl).port} user=postgres`,
    '[pgbouncer]',
    ...Object.entries({ ...own, ...settings }).map(([name, value]) => `${name} = ${value}`),
  ];
  writeFileSync(join(directory, 'pgbouncer.ini'), lines.join('\n'), { mode: 0o644 });

  const child = spawn(program, [join(directory, 'pgbouncer.ini')], { ...unprivilegedUser() });
  const ended = once(child, 'exit');
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await ended;
  });
  await new Promise((ready, failed) => {
    child.stderr.on('data', (line) => String(line).includes('process up') && ready(null));
    child.on('exit', failed);
  });
  return `postgresql://postgres@127.0.0.1:${port}`;
}
