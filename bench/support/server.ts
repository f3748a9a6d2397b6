import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { packageRoot } from '../../apps/server/src/platform/package-files';

export interface Child {
  url: string;
  /** From spawning to the ready line. */
  readyMs: number;
  megabytes: () => number;
  stop: () => Promise<void>;
}

/** Removed when the benchmarks end. */
export function scratchDirectory(): string {
  const directory = mkdtempSync(join(tmpdir(), 'partbook-bench-'));
  process.on('exit', () => rmSync(directory, { recursive: true, force: true, maxRetries: 3 }));
  return directory;
}

/** Runs Node until it prints a line that ends in its address. */
export async function startNode(args: string[]): Promise<Child> {
  const start = performance.now();
  const child = spawn(process.execPath, args, { env: {}, stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(child, 'exit');
  const kill = (): boolean => child.kill('SIGKILL');
  process.prependListener('exit', kill);

  for await (const line of createInterface(child.stdout)) {
    const url = /http:\/\/127\.0\.0\.1:\d+$/.exec(line)?.[0];
    if (!url) continue;
    return {
      url,
      readyMs: performance.now() - start,
      megabytes: () => Number(execFileSync('ps', ['-o', 'rss=', '-p', String(child.pid)])) / 1024,
      async stop() {
        child.kill('SIGTERM');
        await exited;
        process.off('exit', kill);
      },
    };
  }
  throw new Error(`node ${args.join(' ')} ended before it was ready`);
}

/** The built server, as a user runs it. */
export function startServer(dataDirectory: string): Promise<Child> {
  const cli = join(packageRoot, 'apps/server/dist/cli.js');
  return startNode([cli, 'sandbox', '--empty', '--no-limits', '--port', '0', '--data', dataDirectory]);
}
