import { execFile, spawn, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, onTestFinished, test, vi } from 'vitest';
import { workerEntry } from '../../src/platform/processes/worker-entry';
import { WorkerPool } from '../../src/platform/processes/worker-pool';
import { temporaryDirectory } from '../support/cli';

const PATIENCE = { timeout: 20_000 };
const PARENT = ['--import', 'tsx', fileURLToPath(new URL('parent.ts', import.meta.url))];
const entry = workerEntry('spinning-worker', import.meta.url);

/** A zombie, in state Z, has ended and only waits to be collected. */
function isRunning(pid: number | string) {
  const { stdout, error } = spawnSync('ps', ['-o', 'stat=', '-p', String(pid).trim()], { encoding: 'utf8' });
  if (error) throw error;
  return /^\s*[^Z\s]/.test(stdout);
}

test('an idle worker serves the next request, and one that has died is replaced', async () => {
  const pool = new WorkerPool({ atOnce: 1, waiting: 0 });
  const first = await pool.run<number>(entry, {});
  expect(await pool.run(entry, {})).toBe(first);

  process.kill(first, 'SIGKILL');
  await vi.waitFor(() => expect(() => process.kill(first, 0)).toThrow('ESRCH'), PATIENCE);
  expect(await pool.run(entry, {})).not.toBe(first);
});

test('an idle worker lets its parent exit, and ends with it', async () => {
  const { stdout: pid } = await promisify(execFile)(process.execPath, PARENT, PATIENCE);
  await expect.poll(() => isRunning(pid), PATIENCE).toBe(false);
});

test('a worker that never yields ends when its parent is killed', async () => {
  const file = join(temporaryDirectory(), 'pid');
  const parent = spawn(process.execPath, [...PARENT, file]);
  onTestFinished(() => void parent.kill('SIGKILL'));
  await expect.poll(() => isRunning(readFileSync(file, 'utf8')), PATIENCE).toBe(true);

  parent.kill('SIGKILL');

  await expect.poll(() => isRunning(readFileSync(file, 'utf8')), PATIENCE).toBe(false);
});
