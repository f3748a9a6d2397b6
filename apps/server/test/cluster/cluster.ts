import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { startCli, temporaryDirectory } from '../support/cli';
import { findPostgres, freePort, startPostgres } from '../support/postgres-server';
import { findProgram, reportMissing } from '../support/programs';

const postgresDirectory = findPostgres();
const redisProgram = findProgram('redis-server');

export const canRunCluster = postgresDirectory !== undefined && redisProgram !== undefined;
if (!canRunCluster) {
  reportMissing(
    'The suite of several processes',
    'PostgreSQL and Redis',
    'apt-get install postgresql redis-server',
  );
}

/** It keeps nothing on disk, so a restart loses everything in it. */
export async function startRedis() {
  const port = await freePort();
  async function launch() {
    const child = spawn(redisProgram ?? '', ['--port', String(port), '--bind', '127.0.0.1', '--save', '']);
    await new Promise((ready, failed) => {
      child.stdout.on('data', (line) => String(line).includes('Ready to accept') && ready(null));
      child.on('exit', failed);
    });
    return child;
  }
  let child = await launch();
  async function stop() {
    child.kill('SIGKILL');
    await once(child, 'exit');
  }
  onTestFinished(stop);
  return {
    url: `redis://127.0.0.1:${port}`,
    async restart() {
      await stop();
      child = await launch();
    },
  };
}

export async function startDatabase() {
  const postgres = await startPostgres(postgresDirectory ?? '');
  onTestFinished(() => postgres.stop());
  return { ...postgres, url: `${postgres.url}/postgres` };
}

/** Real PostgreSQL and Redis, and the built server as many times as asked, all started at once. */
export async function startCluster(size: number) {
  const postgres = await startDatabase();
  const redis = await startRedis();
  const args = ['sandbox', '--empty', '--no-limits', '--port', '0', '--data', temporaryDirectory()];
  const startProcess = () => startCli(args, { DATABASE_URL: postgres.url, REDIS_URL: redis.url });
  const processes = await Promise.all(Array.from({ length: size }, startProcess));

  async function writers() {
    const metrics = await Promise.all(
      processes.map(async ({ url }) => (await fetch(`${url}/metrics`)).text()),
    );
    return processes.filter((_process, index) => /^partbook_is_writer 1$/m.test(metrics[index]));
  }
  return { postgres, redis, processes, startProcess, writers };
}
