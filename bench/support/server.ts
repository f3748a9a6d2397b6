import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { packageRoot } from '../../apps/server/src/platform/package-files';

export const CLI_FILE = join(packageRoot, 'apps/server/dist/cli.js');

export interface Child {
  url: string;
  /** From spawning to the ready line. */
  readyMs: number;
  megabytes: () => number;
  peakMegabytes: () => number;
  /** The processor time that it has used, in all its threads. */
  cpuMs: () => number;
  stop: () => Promise<void>;
}

/** Removed when the benchmarks end. The system's temporary folder may be in memory, where a flush costs nothing. */
export function scratchDirectory(): string {
  const parent = join(packageRoot, 'data');
  mkdirSync(parent, { recursive: true });
  const directory = mkdtempSync(join(parent, 'bench-'));
  process.on('exit', () => rmSync(directory, { recursive: true, force: true, maxRetries: 3 }));
  return directory;
}

function memoryOf(pid: number | undefined, field: 'VmRSS' | 'VmHWM'): number {
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  return Number(new RegExp(`^${field}:\\s+(\\d+) kB`, 'm').exec(status)?.[1]) / 1024;
}

const MS_A_CLOCK_TICK = 10;

function cpuMsOf(pid: number | undefined): number {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1]?.split(' ') ?? [];
  const [userTicks, systemTicks] = fields.slice(11);
  return (Number(userTicks) + Number(systemTicks)) * MS_A_CLOCK_TICK;
}

/** Runs Node until it prints a line that ends in its address. */
export async function startNode(args: string[], env: NodeJS.ProcessEnv = {}): Promise<Child> {
  const start = performance.now();
  const child = spawn(process.execPath, args, { env, stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(child, 'exit');
  const kill = (): boolean => child.kill('SIGKILL');
  process.prependListener('exit', kill);

  for await (const line of createInterface(child.stdout)) {
    const url = /http:\/\/127\.0\.0\.1:\d+$/.exec(line)?.[0];
    if (!url) continue;
    return {
      url,
      readyMs: performance.now() - start,
      megabytes: () => memoryOf(child.pid, 'VmRSS'),
      peakMegabytes: () => memoryOf(child.pid, 'VmHWM'),
      cpuMs: () => cpuMsOf(child.pid),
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
export function startServer(dataDirectory: string, env?: NodeJS.ProcessEnv): Promise<Child> {
  return startNode(
    [CLI_FILE, 'sandbox', '--empty', '--no-limits', '--port', '0', '--data', dataDirectory],
    env,
  );
}
