import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Mode } from '@partbook/contracts';
import { runExchange, type RunningExchange } from '../app/exchange';
import type { Config } from '../platform/config';
import { readEnvironment } from '../platform/environment';
import { controlsFor } from './controls';
import type { ExchangeOptions, TestExchange } from './public';

const HANG_UP_MS = 20;

export interface Launched {
  exchange: TestExchange;
  /** The server's insides, for the project's own tests of faults. */
  running: () => RunningExchange;
}

export async function launch(options: ExchangeOptions, mode: Mode = 'sandbox'): Promise<Launched> {
  const startTime = startTimeOf(options);
  const dataDir = options.dataDir ?? (await mkdtemp(join(tmpdir(), 'partbook-')));
  const removeTemporaryData = async (): Promise<void> => {
    if (options.dataDir === undefined) await rm(dataDir, { recursive: true, force: true });
  };
  const config = { ...configOf(options, dataDir, mode), startTime };
  let running = await runExchange(config).catch(async (error: unknown) => {
    await removeTemporaryData();
    throw error;
  });
  const { url } = running;

  const exchange: TestExchange = {
    ...controlsFor(url),
    dataDir,
    async restart() {
      await running.stop();
      // Clients in this process must see their kept-alive connections close, or they would reuse them.
      await sleep(HANG_UP_MS);
      running = await runExchange({ ...config, port: Number(new URL(url).port) });
    },
    async stop() {
      await running.stop();
      await removeTemporaryData();
    },
  };
  return { exchange, running: () => running };
}

function startTimeOf({ now }: ExchangeOptions): number | undefined {
  if (now === undefined) return undefined;
  const time = new Date(now).getTime();
  if (Number.isNaN(time) || time < 0) throw new RangeError('`now` must be a Date or epoch milliseconds');
  return time;
}

function configOf(options: ExchangeOptions, dataDirectory: string, mode: Mode): Omit<Config, 'startTime'> {
  return {
    mode,
    host: '127.0.0.1',
    port: options.port ?? 0,
    dataDirectory,
    environment: readEnvironment(options.env ?? {}),
    limits: options.limits ?? false,
    demo: options.demo ?? false,
    currency: options.currency,
    partsOnly: options.partsOnly,
    seed: options.seed ?? 1,
  };
}
