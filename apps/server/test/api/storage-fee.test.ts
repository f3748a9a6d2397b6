import { DAY_MS } from '@partbook/contracts';
import { expect } from 'vitest';
import { createInspectedLot } from '../../src/modules/parts/warehouse/lots';
import { SITE_SETTINGS } from '../../src/modules/site/settings/settings';
import { addOperator } from '../support/console';
import { expectRefusal, openExchange, test } from '../support/exchange';
import { eventually, feedOf } from '../support/trading';
import { addHolder, deliver } from '../support/warehouse';

const HOUR_MS = 3_600_000;

/** It starts at 22:00 in Shanghai. */
async function openWarehouse() {
  const exchange = await openExchange({ now: Date.parse('2030-03-01T22:00+08:00') });
  await exchange.api.sandboxAsset({ unit: 'CNY', scale: 8 });
  return {
    exchange,
    pass: (milliseconds: number) => exchange.api.sandboxClock({ advanceSeconds: milliseconds / 1000 }),
  };
}

const cent = { storageFeePerDay: '0.01' };

test('whoever holds the pieces at midnight pays, after free days that a sale does not restart', async () => {
  const { exchange, pass } = await openWarehouse();
  const [seller, buyer] = await Promise.all([addHolder(exchange, '100'), addHolder(exchange, '100')]);
  const cny = async () => [(await seller.wallet('CNY')).available, (await buyer.wallet('CNY')).available];
  const { unit } = await seller.stock('SS54', '100', '2412', { ...cent, freeDays: 2 });
  await seller.sell(unit, '100', '1');
  await pass(2 * DAY_MS);
  await buyer.buy(unit, '40', '1');
  await buyer.ship({ [unit]: '10' });
  await pass(HOUR_MS);
  expect(await cny()).toEqual(['140', '60']);

  await pass(2 * HOUR_MS);
  expect(await cny()).toEqual(['139.4', '59.7']);
  expect(await buyer.api.lots({ unit })).toMatchObject([
    { billedFrom: '2030-03-03', storageFeePerDay: '0.01' },
  ]);
});

test('a midnight that the running clock crosses is billed with nobody asking', async () => {
  const { exchange } = await openWarehouse();
  const holder = await addHolder(exchange, '100');
  await holder.stock('SS54', '100', '2412', cent);
  const { clock, database } = exchange.running().services;
  const charges = () => database.prisma.transfer.findMany({ where: { kind: 'STORAGE_FEE' } });
  const midnight = Date.parse('2030-03-02T00:00+08:00');
  clock.setTo(midnight - 500);

  await eventually(async () => (await charges()).length).toBe(1);
  expect(Number((await charges())[0].time)).toBeGreaterThanOrEqual(midnight);
  expect(await holder.wallet('CNY')).toMatchObject({ available: '99' });
});

test('days of downtime are billed once, to the old holder, before the first trade after it', async () => {
  const { exchange } = await openWarehouse();
  const [seller, buyer] = await Promise.all([addHolder(exchange, '100'), addHolder(exchange, '100')]);
  const { unit } = await seller.stock('SS54', '100', '2412', cent);
  await seller.sell(unit, '100', '1');
  await exchange.restart();
  // The time passes with nothing watching, as it does while a server is down.
  const { clock, leaderTasks } = exchange.running().services;
  await leaderTasks.end();
  clock.offsetMs += 3 * DAY_MS;

  await expectRefusal(buyer.buy(unit, '100', '2'), 'INSUFFICIENT_FUNDS');
  await buyer.buy(unit, '100', '1');
  expect(await seller.wallet('CNY')).toMatchObject({ available: '197' });
  expect(await buyer.wallet('CNY')).toMatchObject({ available: '0' });
  expect(await buyer.wallet(unit)).toMatchObject({ storageFee: '0' });
});

test('a day closes although no command comes, and arrears block delivery until later CNY pays them', async () => {
  const { exchange } = await openWarehouse();
  const member = await addHolder(exchange, '0.25');
  const { unit } = await member.stock('SS54', '100', '2412', cent);
  const { id } = await member.ship({ [unit]: '10' });
  await exchange.api.sandboxReviewShipment({ id, approve: true });
  const feed = await feedOf(exchange, member);
  exchange.running().services.clock.offsetMs += 3 * HOUR_MS;
  await eventually(() => member.wallet(unit)).toMatchObject({ available: '90', storageFee: '0.75' });
  expect(await feed.next({ channel: 'account' })).toMatchObject({
    wallets: expect.arrayContaining([expect.objectContaining({ unit, storageFee: '0.75' })]),
  });
  expect(await member.mail()).toContain('不足以支付仓储费');

  await exchange.restart();
  await expectRefusal(member.ship({ [unit]: '1' }), 'IN_DEBT');
  await expectRefusal(exchange.api.sandboxSendShipment({ id }), 'IN_DEBT');
  expect(await member.api.sandboxFaucet({ unit: 'CNY', amount: '0.5' })).toMatchObject({ available: '0' });
  expect(await member.wallet(unit)).toMatchObject({ storageFee: '0.25' });
  expect(await member.api.sandboxFaucet({ unit: 'CNY', amount: '1' })).toMatchObject({ available: '0.75' });
  expect(await exchange.api.sandboxSendShipment({ id })).toMatchObject({ status: 4 });
});

test('a change of timezone moves midnight and bills no date twice', async () => {
  const { exchange, pass } = await openWarehouse();
  const member = await addHolder(exchange, '100');
  await member.stock('SS54', '100', '2412', cent);
  await pass(3 * HOUR_MS);
  const { settings } = exchange.running().services;
  await settings.write(SITE_SETTINGS, {
    ...(await settings.read(SITE_SETTINGS)),
    timezone: 'America/New_York',
  });
  await pass(0);
  // It is noon on 1 March in New York, a date that has been billed.
  await pass(35 * HOUR_MS);
  expect(await member.wallet('CNY')).toMatchObject({ available: '99' });
  await pass(2 * HOUR_MS);
  expect(await member.wallet('CNY')).toMatchObject({ available: '98' });
});

test('a night is one transfer for a member, and days with the same pieces are one run', async () => {
  const { exchange, pass } = await openWarehouse();
  const [seller, buyer] = await Promise.all([addHolder(exchange, '100'), addHolder(exchange, '100')]);
  const { unit } = await seller.stock('SS54', '100', '2412', cent);
  await seller.stock('SS34', '50', '2412', cent);
  const { storageRun } = exchange.running().services.database.prisma;
  for (let night = 0; night < 3; night += 1) await pass(DAY_MS);
  expect(await storageRun.count()).toBe(0);

  await seller.sell(unit, '40', '1');
  await buyer.buy(unit, '40', '1');
  await pass(DAY_MS);
  const { content } = await seller.api.financeRecords({ kind: 'STORAGE_FEE' });
  expect(content.map(({ amount }) => amount)).toEqual(['-1.1', '-1.5', '-1.5', '-1.5']);
  const firstDay = Date.parse('2030-03-01') / DAY_MS;
  expect(await storageRun.findMany()).toMatchObject([
    { memberId: Number(seller.id), unit, pieces: '100', rate: '1000000', firstDay, lastDay: firstDay + 2 },
  ]);
});

test('billing goes in slices, a restart resumes it, and nobody spends what midnight made due', async () => {
  const { exchange } = await openWarehouse();
  const first = await addHolder(exchange, '100');
  const { unit } = await first.stock('SS54', '100', '2412', cent);
  const { services } = exchange.running();
  // The writer knows members only by their ids.
  const others = Array.from({ length: 250 }, (_, index) => 1000 + index);
  const lot = { unit, quantity: '100', dateCode: '2412', provider: 'Demo', freeDays: 0, ...cent };
  await Promise.all(
    others.map(async (memberId) => {
      await services.commands.send('grantFunds', { memberId, unit: 'CNY', amount: '3' });
      await createInspectedLot(services, { memberId, ...lot });
    }),
  );
  const last = await addHolder(exchange, '100');
  await last.stock('SS54', '100', '2412', cent);
  await services.leaderTasks.end();
  services.clock.offsetMs += 3 * HOUR_MS;

  expect(await services.commands.send('billStorage', {})).toEqual({ membersLeft: 52 });
  expect([await first.wallet('CNY'), await last.wallet('CNY')]).toMatchObject([
    { available: '99' },
    { available: '100' },
  ]);
  expect(await exchange.api.sandboxAudit()).toMatchObject({ ok: true });
  await expectRefusal(last.buy(unit, '100', '1'), 'INSUFFICIENT_FUNDS');
  expect(await last.wallet('CNY')).toMatchObject({ available: '99' });

  await exchange.restart();
  const { balance } = exchange.running().services.database.prisma;
  await eventually(() => balance.count({ where: { available: '200000000' } })).toBe(others.length);
  expect(await first.wallet('CNY')).toMatchObject({ available: '99' });
});

test.each([
  ['is cancelled', '98'],
  ['is rejected', '98'],
  ['is sent', '100'],
  ['meets a quarantine', '100'],
])('a shipment that waits two nights and %s leaves %s of 100 CNY', async (ending, available) => {
  const { exchange, pass } = await openWarehouse();
  const member = await addHolder(exchange, '100', 0);
  const { unit, lotId } = await member.stock('SS54', '100', '2412', cent);
  const { id } = await member.ship({ [unit]: '100' });
  await pass(DAY_MS);
  await pass(DAY_MS);
  expect(await member.wallet('CNY')).toMatchObject({ available: '100' });

  if (ending === 'is cancelled') await member.api.cancelShipment({ id });
  else if (ending === 'is rejected') await exchange.api.sandboxReviewShipment({ id, approve: false });
  else if (ending === 'is sent') await deliver(exchange, { id });
  else await exchange.api.sandboxQuarantineLot({ lotId, reason: 'A test' });
  expect(await member.wallet('CNY')).toMatchObject({ available });
});

test('a shipment that a debt holds pays for each night as it passes', async () => {
  const { exchange, pass } = await openWarehouse();
  await exchange.api.sandboxAsset({ unit: 'ETH', scale: 8 });
  const member = await addHolder(exchange, '100', 0);
  const { unit } = await member.stock('SS54', '100', '2412', cent);
  await member.ship({ [unit]: '100' });
  const { address } = await member.api.depositAddress({ unit: 'ETH' });
  await exchange.api.sandboxChainSend({ unit: 'ETH', amount: '1', address });
  await exchange.api.sandboxMine({ blocks: 2 });
  const spent = { kind: 'DEBIT', unit: 'ETH', amount: '1', reason: 'Spent', requestId: 'a' } as const;
  await (await addOperator(exchange)).adjustments.create.mutate({ ...spent, memberId: Number(member.id) });
  await exchange.api.sandboxReorg({ blocks: 2 });
  expect(await member.wallet('ETH')).toMatchObject({ debt: '1' });

  await pass(DAY_MS);
  expect(await member.wallet('CNY')).toMatchObject({ available: '99' });
});
