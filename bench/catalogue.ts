import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Client, InputOf } from '@partbook/contracts';
import { controlsFor } from '../apps/server/src/testkit/controls';
import { findPostgres, startPostgres } from '../apps/server/test/support/postgres-server';
import { catalogueMpn, writeCatalogueFile } from './support/catalogue-file';
import { medianMs, millisecondsOf, report } from './support/figures';
import { longestWaitDuring } from './support/longest-wait';
import { CLI_FILE, scratchDirectory, startServer } from './support/server';

const PARTS = 500_000;
const ROUNDS = 5;

const SEARCHES: InputOf<'parts'>[] = [
  { q: '' },
  { q: '', pageNo: 400 },
  { q: 'r' },
  { q: '1' },
  { q: 'z', pageNo: 300 },
  { q: 'rohs' },
  { q: 'semiconductor rohs 50v' },
  { q: 'resistor capacitors' },
  { q: 'a b c d e f g h' },
  { q: '电' },
  { q: '贴片电容' },
  { q: '钽电容 10uF' },
  { q: '100nF 0603' },
  { q: '1k 0402 1%' },
  { q: '10 uF' },
  { q: 'stm32' },
  { q: '-tr' },
  { q: catalogueMpn(31_337) },
  { q: catalogueMpn(31_337).replace('-', '') },
  { q: 'C1031337' },
  { q: 'no such part' },
  { q: 'rohs', inStock: true },
  { kind: 'CAPACITOR' },
  { voltage: 17 },
  { voltage: 101 },
  { kind: 'RESISTOR', size: '0603', tolerance: 1, power: 0.1, pageNo: 100 },
  { genre: 'MOSFETs', package: 'TO-92', brand: 'Maker7 Semiconductor' },
];

/** 500,000 parts, imported beside a server that is trading. */
export async function benchCatalogue(env: Record<string, string> = {}): Promise<void> {
  const [dataDirectory, file] = [scratchDirectory(), join(scratchDirectory(), 'parts.csv')];
  await writeCatalogueFile(file, PARTS);
  const server = await startServer(dataDirectory, env);
  const { api, addMember } = controlsFor(server.url);
  for (const unit of ['BTC', 'CNY']) await api.sandboxAsset({ unit, scale: 8 });
  await api.sandboxMarket({ base: 'BTC', quote: 'CNY', priceScale: 2, amountScale: 4 });
  const member = await addMember({ balances: { CNY: '1000' } });

  const command = [CLI_FILE, 'catalogue', 'import', file, '--data', dataDirectory];
  const runImport = (): Promise<unknown> => promisify(execFile)(process.execPath, command, { env });
  const longestWait = await longestWaitDuring(async () => {
    report('import, s', (await millisecondsOf(runImport)) / 1000, { atMost: 180 });
    await requireLastPart(api);
  }, member.api);
  report("an order's longest wait meanwhile, ms", longestWait, { atMost: 150 });

  await reportSearches(api);
  report("the filters' choices, ms", await medianMs(ROUNDS, () => api.partFilters()), { atMost: 100 });
  report("the server's peak memory, MB", server.peakMegabytes(), { atMost: 400 });
  await server.stop();
}

export async function benchCatalogueOnPostgres(): Promise<void> {
  const binDirectory = findPostgres();
  if (!binDirectory) throw new Error('This benchmark needs postgresql');
  const postgres = await startPostgres(binDirectory, { fsync: 'on' });
  await benchCatalogue({ DATABASE_URL: `${postgres.url}/postgres` }).finally(() => postgres.stop());
}

async function requireLastPart(api: Client): Promise<void> {
  const { totalElements } = await api.parts({ q: catalogueMpn(PARTS - 1) });
  if (totalElements !== 1) throw new Error('The server does not find the last part');
}

async function reportSearches(api: Client): Promise<void> {
  for (const search of SEARCHES) {
    const { totalElements } = await api.parts(search);
    const label = `${JSON.stringify(search)} finds ${totalElements}, ms`;
    report(label, await medianMs(ROUNDS, () => api.parts(search)), { atMost: 100 });
  }
}
