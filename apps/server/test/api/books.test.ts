import { expect } from 'vitest';
import { sumMovements } from '../../src/modules/operations/accounting/movements';
import { addOperator, expectConsoleRefusal } from '../support/console';
import { openExchange, test } from '../support/exchange';
import { addHolder } from '../support/warehouse';

const rowsOf = ({ base64 }: { base64: string }) =>
  Buffer.from(base64, 'base64').toString().replaceAll(/["\t]/g, '').trim().split('\r\n').slice(1);

test("a month's books follow the exchange's timezone, and close on the treasury's figures", async () => {
  const exchange = await openExchange({ now: Date.parse('2030-12-31T23:00+08:00') });
  await exchange.api.sandboxAsset({ unit: 'CNY', scale: 8 });
  const { books } = await addOperator(exchange);
  const [seller, buyer] = [await addHolder(exchange, '100', 0), await addHolder(exchange, '50', 0)];
  const { unit } = await seller.stock('SS54', '100', '2412', { storageFeePerDay: '0.01' });
  await seller.sell(unit, '20', '1.5');
  await buyer.buy(unit, '10', '1.5');
  await exchange.api.sandboxClock({ advanceSeconds: 7200 });
  await buyer.buy(unit, '10', '1.5');

  expect(await books.months.query()).toEqual({ first: '2030-12', current: '2031-01' });
  expect(await books.trialBalance.query({ month: '2030-11' })).toEqual([]);
  expect(rowsOf(await books.exportTrialBalance.query({ month: '2030-12' }))).toEqual([
    'CNY,Banks and wallets,0,150,0,150',
    'CNY,Owed to members,0,15,165,-150',
  ]);
  expect(await books.trialBalance.query({ month: '2031-01' })).toMatchObject([
    { account: 'OUTSIDE', opening: '150', debits: '0', closing: '150' },
    { account: 'SPENDABLE', opening: '-150', debits: '16', credits: '15', closing: '-149' },
    { account: 'FEES', opening: '0', closing: '-1' },
  ]);
  expect(await books.treasury.query()).toMatchObject([{ unit: 'CNY', owed: '149', expected: '150' }]);
  expect(rowsOf(await books.exportJournal.query({ month: '2031-01' }))).toEqual([
    '2031-01-01,Storage fee,Owed to members,Fees,CNY,1,2',
    '2031-01-01,Trade,Owed to members,Owed to members,CNY,15,1',
  ]);
  const { database } = exchange.running().services;
  const whole = await sumMovements(database, { gte: 0, lt: 20 });
  expect(new Set(await sumMovements(database, { gte: 0, lt: 20 }, 2))).toEqual(new Set(whole));
  await expectConsoleRefusal(books.trialBalance.query({ month: '2031-13' }), 'VALIDATION');
});
