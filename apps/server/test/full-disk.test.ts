import { spawnSync } from 'node:child_process';
import { closeSync, openSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, type TestContext } from 'vitest';
import { launch } from '../src/testkit/launch';
import { addOperator } from './support/console';
import { expectRefusal, openExchange } from './support/exchange';
import { POSTAL_ADDRESS, uploadPhoto } from './support/identity';
import { mountSmallDisk } from './support/small-disk';
import { eventually, freshMarket } from './support/trading';

const env = { PARTBOOK_LOG_LEVEL: 'silent' };
const PASSWORD = 'a good password';

/** SQLite goes on writing while its log file has room left inside. */
const MOST_TRIES = 1000;

function smallDisk({ skip, task }: TestContext) {
  const disk = mountSmallDisk();
  if (disk) return disk;
  console.warn(`SKIPPED: "${task.name}" needs permission to mount a tmpfs, as root has on Linux`);
  return skip();
}

/** Repeats a write until it is refused, and returns how many were acknowledged. */
async function untilRefused(write: (attempt: number) => Promise<unknown>) {
  for (let attempt = 0; attempt < MOST_TRIES; attempt += 1) {
    const writing = write(attempt);
    const [{ status }] = await Promise.allSettled([writing]);
    if (status === 'fulfilled') continue;
    expect((await expectRefusal(writing, 'UNAVAILABLE')).code).toBe(503);
    return attempt;
  }
  return expect.unreachable('The disk never filled');
}

test('a full disk refuses writes with 503, serves reads, loses nothing and recovers', async (context) => {
  const disk = smallDisk(context);
  const exchange = await openExchange({ dataDir: join(disk.directory, 'data'), env });
  const { symbol, maker, addTrader, book } = await freshMarket(exchange);
  const member = await addTrader({ username: 'returning', password: PASSWORD });
  const operator = await addOperator(exchange);
  const bid = (attempt: number) => maker.buy('1', '1', { clientOrderId: `bid-${attempt}` });
  const logIn = () => exchange.api.login({ account: 'returning', password: PASSWORD });
  const readiness = async () => (await fetch(`${exchange.url}/readyz`)).status;
  await maker.buy('1', '2');

  disk.fill();
  const acknowledged = await untilRefused(bid);
  // Each failure makes the writer load again, which is itself a small write and takes the last of the room.
  await eventually(() => bid(acknowledged).catch(readiness)).toBe(503);
  for (const write of [
    () => bid(acknowledged),
    logIn,
    () => uploadPhoto(member),
    () => member.api.addFavourite({ symbol }),
    () => member.api.addPostalAddress(POSTAL_ADDRESS),
    () => member.api.createApiKey({ label: 'bot', scope: 'READ', password: PASSWORD }),
  ]) {
    expect((await expectRefusal(write(), 'UNAVAILABLE')).code).toBe(503);
  }
  expect(readdirSync(join(exchange.dataDir, 'uploads'))).toEqual([]);

  // Past the time at which a session notes that it was seen.
  exchange.running().services.clock.offsetMs += 120_000;
  expect((await fetch(`${exchange.url}/healthz`)).status).toBe(200);
  expect((await book()).bids[0]).toEqual(['2', '1']);
  expect((await maker.api.currentOrders()).totalElements).toBe(acknowledged + 1);
  expect((await maker.quote()).frozen).toBe(String(acknowledged + 2));
  expect(await exchange.api.sandboxAudit()).toEqual({ ok: true, problems: [] });
  await operator.counts.query();

  disk.free();
  await eventually(readiness).toBe(200);
  await Promise.all([bid(acknowledged), bid(acknowledged), logIn(), uploadPhoto(member)]);
  await exchange.restart();
  // A first call can meet a kept-alive connection that the restart closed.
  await eventually(() => maker.api.currentOrders()).toMatchObject({ totalElements: acknowledged + 2 });
  await eventually(() => member.api.postalAddresses()).toEqual([]);
});

test('a stop and a start on a full disk lose nothing, and the start says what is wrong', async (context) => {
  const disk = smallDisk(context);
  const options = { dataDir: join(disk.directory, 'data'), env };
  const { exchange } = await launch(options);
  const { symbol, maker } = await freshMarket(exchange);
  await maker.buy('1', '1');
  disk.fill();
  const acknowledged = 1 + (await untilRefused(() => maker.buy('1', '1')));
  await exchange.stop();

  disk.fill();
  await expect(launch(options)).rejects.toMatchObject({
    name: 'SetupError',
    message: expect.stringContaining('disk is full'),
  });
  disk.free();
  const { api } = await openExchange(options);
  expect((await api.fullBook({ symbol })).bids).toEqual([['1', String(acknowledged)]]);
});

test('a log on a full disk drops its lines, and carries on when space returns', (context) => {
  const disk = smallDisk(context);
  const logFile = join(disk.directory, 'log');
  const log = openSync(logFile, 'a');
  disk.fill();
  const script = `
    import { rmSync } from 'node:fs';
    import { createLogger } from '${new URL('../src/platform/logger.ts', import.meta.url).href}';
    const logger = createLogger('info');
    logger.info('while full');
    logger.info('still full');
    rmSync(process.argv[1]);
    logger.info('afterwards');`;
  const args = [
    '--import',
    'tsx',
    '--input-type',
    'module',
    '--eval',
    script,
    join(disk.directory, 'ballast'),
  ];
  const { status } = spawnSync(process.execPath, args, { stdio: ['ignore', 'ignore', log] });
  closeSync(log);
  expect(status).toBe(0);
  expect(JSON.parse(readFileSync(logFile, 'utf8'))).toMatchObject({ msg: 'afterwards' });
});
