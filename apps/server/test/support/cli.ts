import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { packageRoot } from '../../src/platform/package-files';
import { controlsFor } from '../../src/testkit/controls';

const BUILT_CLI = join(packageRoot, 'apps/server/dist/cli.js');

type Environment = Record<string, string | undefined>;

/** Removed when the test ends. */
export function temporaryDirectory() {
  const directory = mkdtempSync(join(tmpdir(), 'partbook-test-'));
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }));
  return directory;
}

/** The child gets only the given environment, so that a developer's own DATABASE_URL never reaches it. */
function spawnCli(args: string[], env: Environment) {
  const child = spawn(process.execPath, [BUILT_CLI, ...args], { env });
  const output = { stdout: '', stderr: '' };
  child.stdout.on('data', (chunk) => (output.stdout += chunk));
  child.stderr.on('data', (chunk) => (output.stderr += chunk));
  const ended = once(child, 'close').then(([status]) => ({ status: status as number | null, ...output }));
  function kill(signal: NodeJS.Signals) {
    child.kill(signal);
    return ended;
  }
  onTestFinished(async () => {
    await kill('SIGKILL');
  });
  return { child, output, ended, kill };
}

/** Runs the built `partbook` to its end. */
export const runCli = (args: string[], env: Environment = {}) => spawnCli(args, env).ended;

/** Starts the built `partbook` as a server, and waits until it says that it is ready. */
export async function startCli(args: string[], env: Environment = {}) {
  const { child, output, ended, kill } = spawnCli(args, env);
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', () => {
      const address = /^Partbook ready at (\S+)\n/m.exec(output.stdout)?.[1];
      if (address) resolve(address);
    });
    void ended.then(({ stderr }) => reject(new Error(`partbook ended before it was ready: ${stderr}`)));
  });
  return { ...controlsFor(url), output, kill };
}
