// Plain JavaScript, because these steps run before anything is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

const NO_TELEMETRY = { TURBO_TELEMETRY_DISABLED: '1', CHECKPOINT_DISABLE: '1', DO_NOT_TRACK: '1' };

/** Runs a program in the project's root, and exits with its status if it fails. */
export function run(program, args) {
  const { status, error } = spawnSync(program, args, {
    cwd: root,
    stdio: 'inherit',
    env: { ...process.env, ...NO_TELEMETRY },
    shell: process.platform === 'win32',
  });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}

export function runTool(name, args) {
  run('npx', ['--no-install', name, ...args]);
}

export function turbo(task) {
  const logs = task === 'dev' ? 'full' : 'errors-only';
  runTool('turbo', ['run', task, `--output-logs=${logs}`]);
}

/** Installs when there are no packages, or when the lock file has changed since they were installed. */
export function installIfNeeded() {
  const lockFile = join(root, 'package-lock.json');
  const npmRecord = join(root, 'node_modules/.package-lock.json');
  const stampFile = join(root, 'node_modules/.partbook-lock-hash');
  const lockHash = createHash('sha256').update(readFileSync(lockFile)).digest('hex');

  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === lockHash) return;
  if (!existsSync(npmRecord)) {
    console.log('Installing packages. The first run takes a few minutes.');
    run('npm', ['ci', '--include=dev']);
  } else if (statSync(npmRecord).mtimeMs < statSync(lockFile).mtimeMs) {
    run('npm', ['install', '--include=dev']);
  }
  writeFileSync(stampFile, lockHash);
}
