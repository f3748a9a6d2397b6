import { copyFileSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { gunzipSync, gzipSync } from 'node:zlib';
import { HOUR_MS } from '@partbook/contracts';
import { expect } from 'vitest';
import { purgeUnusedUploads } from '../../src/modules/operations/retention/unused-uploads';
import { checkBackups, readBackupStatus } from '../../src/modules/operations/health/backups';
import { seal, unseal } from '../../src/platform/backup/envelope';
import { LAST_BACKUP } from '../../src/platform/backup/last-backup';
import { Secrets } from '../../src/platform/secrets';
import { clientFor } from '../../src/testkit/clients';
import { runCli, temporaryDirectory } from '../support/cli';
import { addOperator, expectConsoleRefusal } from '../support/console';
import {
  databaseEnvironment,
  onPostgres,
  openExchange,
  sqliteTest,
  test,
  type Exchange,
} from '../support/exchange';
import { bankBinding, FUND_PASSWORD, uploadPhoto } from '../support/identity';
import { freshMarket } from '../support/trading';

const keyOf = ({ dataDir }: Exchange) => readFileSync(join(dataDir, 'secret.key'), 'utf8').trim();

async function textOf(file: string, exchange: Exchange) {
  return gunzipSync(await buffer(unseal(file, new Secrets(keyOf(exchange))))).toString();
}

async function backUp({ dataDir, env }: Exchange) {
  const file = join(temporaryDirectory(), 'exchange.backup');
  expect(await runCli(['backup', file, '--data', dataDir], env)).toMatchObject({ status: 0, stderr: '' });
  return file;
}

async function restored(file: string, original: Exchange, database?: { DATABASE_URL?: string }) {
  const dataDir = temporaryDirectory();
  const env = database ?? (await databaseEnvironment());
  copyFileSync(join(original.dataDir, 'secret.key'), join(dataDir, 'secret.key'));
  const { status, stdout, stderr } = await runCli(['restore', file, '--data', dataDir], env);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(stdout).toContain('The books balance.');
  return openExchange({ dataDir, env });
}

test('a backup taken under trading load restores with its uploads, and pays nothing twice', async () => {
  const original = await openExchange();
  const market = await freshMarket(original, { takerFee: '0.001' });
  const member = await market.addTrader({ fundPassword: FUND_PASSWORD });
  const photo = await uploadPhoto(member);
  await member.api.bindBankAccount(bankBinding());
  const terms = {
    unit: 'CNY',
    method: 'BANK',
    amount: '100',
    fee: '0',
    fundPassword: FUND_PASSWORD,
  } as const;
  const paid = await member.api.withdrawCurrency({ ...terms, requestId: 'paid' });
  const unpaid = await member.api.withdrawCurrency({ ...terms, requestId: 'unpaid' });
  const { withdrawals } = await addOperator(original);
  for (const { id } of [paid, unpaid]) await withdrawals.approve.mutate({ id });

  const before = await market.trade('0.01', '10');
  const load = { isOn: true };
  const traders = Array.from({ length: 4 }, async () => {
    for (let round = 0; load.isOn && round < 5000; round += 1) await market.trade('0.01', '10');
  });
  const file = await backUp(original).finally(() => (load.isOn = false));
  await Promise.all(traders);
  await withdrawals.take.mutate({ id: paid.id });
  await withdrawals.markPaid.mutate({ id: paid.id, txid: 'bank-1' });
  await expect(buffer(unseal(file, new Secrets('ab'.repeat(32))))).rejects.toThrow('unable to authenticate');
  expect(await textOf(file, original)).not.toContain(keyOf(original));

  const copy = await restored(file, original);
  const lastTradeId = async ({ api }: Exchange) =>
    Number((await api.latestTrades({ symbol: market.symbol }))[0].tradeId);
  expect(await lastTradeId(copy)).toBeGreaterThan(Number(before.detail?.[0].tradeId));
  expect(await lastTradeId(copy)).toBeLessThan(await lastTradeId(original));
  const api = clientFor(copy.url, member.token);
  const bytesOf = async (image: Promise<File>) => Buffer.from(await (await image).arrayBuffer());
  expect(await bytesOf(api.ownImage({ id: photo }))).toEqual(
    await bytesOf(member.api.ownImage({ id: photo })),
  );
  expect((await copy.addMember({ username: 'newcomer' })).id).toBe(String(Number(member.id) + 1));

  const operator = await addOperator(copy);
  const { resume } = operator.reconciliation;
  await expectConsoleRefusal(operator.withdrawals.take.mutate({ id: paid.id }), 'CONFLICT');
  await expectConsoleRefusal(operator.withdrawals.refund.mutate({ id: paid.id, reason: 'No' }), 'CONFLICT');
  await expectConsoleRefusal(resume.mutate({ unpaid: [unpaid.id] }), 'CONFLICT');
  await resume.mutate({ unpaid: [unpaid.id], paid: [{ id: paid.id, txid: 'bank-1' }] });
  expect((await operator.withdrawals.list.query({ queue: 'PAY' })).content).toMatchObject([
    { id: unpaid.id },
  ]);
  await expectConsoleRefusal(operator.withdrawals.take.mutate({ id: paid.id }), 'CONFLICT');
  expect(await api.wallet({ coin: 'CNY' })).toMatchObject({ available: '99800', frozen: '100' });
});

test('a restore refuses a bad key, a damaged file and a place with data, and leaves nothing behind', async () => {
  const original = await openExchange();
  await uploadPhoto(await original.addMember());
  const file = await backUp(original);
  const whole = readFileSync(file);
  const text = await textOf(file, original);
  const sealed = (lines: string) =>
    buffer(seal(Readable.from([gzipSync(lines)]), new Secrets(keyOf(original))));
  const env = { ...(await databaseEnvironment()), PARTBOOK_SECRET_KEY: keyOf(original) };
  const dataDir = join(temporaryDirectory(), 'new');

  const flipped = Buffer.from(whole);
  flipped[whole.length >> 1] ^= 1;
  const faults = [
    { key: '', says: 'key is missing' },
    // The key is asked for before the rest is read.
    { key: '', bytes: whole.subarray(0, 400), says: 'key is missing' },
    { key: 'ab'.repeat(32), says: "not this backup's" },
    { bytes: whole.subarray(0, -1), says: 'cut short' },
    { bytes: flipped, says: 'damaged' },
    { bytes: await sealed(text.replace('{"type":"end"}\n', '')), says: 'cut short' },
    {
      bytes: await sealed(text.replace('"migrations":[', '"migrations":["future.sql",')),
      says: 'newer Partbook',
    },
    {
      bytes: await sealed(text.replace('"table":"Member"', '"table":"Unknown"')),
      says: 'Nothing was restored',
    },
  ];
  for (const { bytes = whole, key = env.PARTBOOK_SECRET_KEY, says } of faults) {
    writeFileSync(file, bytes);
    const { status, stderr } = await runCli(['restore', file, '--data', dataDir], {
      ...env,
      PARTBOOK_SECRET_KEY: key,
    });
    expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringContaining(says) });
    expect(existsSync(dataDir)).toBe(false);
  }

  writeFileSync(file, whole);
  expect(await runCli(['restore', file, '--data', dataDir], env)).toMatchObject({ status: 0 });
  expect((await runCli(['restore', file, '--data', dataDir], env)).stderr).toContain('already holds data');
  expect(readdirSync(join(dataDir, 'uploads'))).toHaveLength(1);
  if (!onPostgres) return;
  const elsewhere = temporaryDirectory();
  expect((await runCli(['restore', file, '--data', elsewhere], env)).stderr).toContain(
    'DATABASE_URL already holds',
  );
  expect(readdirSync(elsewhere)).toEqual([]);
});

sqliteTest('an unencrypted backup from an older schema is restored and then migrated', async () => {
  const original = await openExchange();
  const market = await freshMarket(original);
  await market.maker.sell('2', '11');
  const file = await backUp(original);
  const [first, ...entries] = (await textOf(file, original)).split('\n');
  const header = JSON.parse(first);
  // These migrations only add and change tables that are still empty.
  const migrations = header.migrations.filter(
    (name: string) => !/-(bom-quotes|quote-links)\.sql$/.test(name),
  );
  expect(migrations).toHaveLength(header.migrations.length - 2);
  writeFileSync(file, gzipSync([JSON.stringify({ ...header, migrations }), ...entries].join('\n')));

  const copy = await restored(file, original);
  expect(await copy.api.fullBook({ symbol: market.symbol })).toEqual(await market.book());
  expect(await copy.running().services.database.prisma.savedQuote.count()).toBe(0);
});

sqliteTest('a backup replaces only a backup, and says when uploads are missing', async () => {
  const original = await openExchange();
  const { dataDir, env } = original;
  const photo = await uploadPhoto(await original.addMember());
  const key = keyOf(original);
  const overKey = await runCli(['backup', join(dataDir, 'secret.key'), '--data', dataDir], env);
  expect(overKey).toMatchObject({ status: 1, stderr: expect.stringContaining('is not a backup') });
  expect(keyOf(original)).toBe(key);

  const file = await backUp(original);
  rmSync(join(dataDir, 'uploads', photo));
  const incomplete = await runCli(['backup', file, '--data', dataDir], env);
  expect(incomplete).toMatchObject({ status: 1, stderr: expect.stringContaining(photo) });

  // Once it is marked as unused, a purge may delete it while a backup is being written.
  await purgeUnusedUploads(original.running().services);
  expect(await runCli(['backup', file, '--data', dataDir], env)).toMatchObject({ status: 0 });
});

test('a backup needs the key, and a live exchange says when the last one is overdue', async () => {
  const live = await openExchange({ mode: 'live' });
  const { services } = live.running();
  const file = join(temporaryDirectory(), 'exchange.backup');
  const env = { ...live.env, PARTBOOK_SECRET_KEY: 'ab'.repeat(32) };
  expect((await runCli(['backup', file, '--data', live.dataDir], env)).stderr).toContain(
    "not this exchange's",
  );
  expect(existsSync(file)).toBe(false);
  expect(await readBackupStatus(services)).toEqual({ time: null, isOverdue: false });

  async function alerts() {
    await checkBackups(services);
    await services.outbox.runDue();
    return services.database.prisma.alert.count();
  }
  expect(await alerts()).toBe(0);
  await services.settings.write(LAST_BACKUP, { time: Date.now() - 49 * HOUR_MS });
  expect([await alerts(), await alerts()]).toEqual([1, 1]);
  expect(await readBackupStatus(services)).toMatchObject({ isOverdue: true });

  const started = Date.now();
  await backUp(live);
  expect(await readBackupStatus(services)).toEqual({
    time: expect.toSatisfy((time: number) => time >= started),
    isOverdue: false,
  });
});

test.runIf(onPostgres)('a backup of either database restores into the other', async () => {
  const onSqlite = { DATABASE_URL: undefined };
  const original = await openExchange({ env: onSqlite });
  const market = await freshMarket(original);
  await market.trade('1', '10');
  await market.maker.sell('2', '11');
  const middle = await restored(await backUp(original), original);
  const last = await restored(await backUp(middle), original, onSqlite);
  expect(await last.api.fullBook({ symbol: market.symbol })).toEqual(await market.book());
});
