import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type * as Testkit from '../../apps/server/src/testkit/index';

const BUILT_TESTKIT = new URL('../../apps/server/dist/testkit.js', import.meta.url).href;

async function startExchange(options: Testkit.ExchangeOptions) {
  const testkit = (await import(BUILT_TESTKIT)) as typeof Testkit;
  return testkit.startExchange(options);
}

/** Starts a worker's exchanges. Making a data directory is slow, so each kind is made once and then copied. */
export class Exchanges {
  private readonly originals = new Map<string, string>();
  private readonly directories: string[] = [];

  async start(options: Testkit.ExchangeOptions) {
    const isPlain = Object.keys(options).every((name) => name === 'demo');
    if (!isPlain) return startExchange(options);
    const dataDir = await this.newDirectory();
    await cp(await this.original(options), dataDir, { recursive: true });
    return startExchange({ ...options, dataDir });
  }

  async removeData() {
    for (const directory of this.directories) await rm(directory, { recursive: true, force: true });
  }

  private async original(options: Testkit.ExchangeOptions) {
    const kind = JSON.stringify(options);
    let dataDir = this.originals.get(kind);
    if (!dataDir) {
      dataDir = await this.newDirectory();
      await (await startExchange({ ...options, dataDir })).stop();
      this.originals.set(kind, dataDir);
    }
    return dataDir;
  }

  private async newDirectory() {
    const directory = await mkdtemp(join(tmpdir(), 'partbook-e2e-'));
    this.directories.push(directory);
    return directory;
  }
}
