import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { test as base, type TestExchange } from './fixtures';

const BUILT_CLI = fileURLToPath(new URL('../../apps/server/dist/cli.js', import.meta.url));

interface LiveFixtures {
  /** An empty working directory, so that every command uses its default --data. */
  directory: string;
  /** Runs a command there, and gives what it printed. It fails unless the command succeeds. */
  partbook: (...args: string[]) => Promise<string>;
}

/** Its `exchange` is `partbook serve` on an empty database, and has a `url` and no controls. */
export const liveTest = base.extend<LiveFixtures>({
  directory: async ({ needsChromium: _needed }, provide) => {
    const directory = await mkdtemp(join(tmpdir(), 'partbook-live-'));
    await provide(directory);
    await rm(directory, { recursive: true, force: true });
  },

  partbook: async ({ directory: cwd }, provide) => {
    const run = promisify(execFile);
    await provide(
      async (...args) => (await run(process.execPath, [BUILT_CLI, ...args], { cwd, env: {} })).stdout,
    );
  },

  exchange: async ({ directory: cwd }, provide) => {
    const server = spawn(process.execPath, [BUILT_CLI, 'serve', '--port', '0'], {
      cwd,
      env: {},
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    const ended = once(server, 'exit');
    let url: string | undefined;
    for await (const line of createInterface(server.stdout)) {
      url = /^Partbook ready at (\S+)/.exec(line)?.[1];
      if (url) break;
    }
    if (!url) throw new Error('partbook serve ended before it was ready');
    await provide({ url } as TestExchange);
    server.kill();
    await ended;
  },
});
