import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { suite } from '../support/exchange';
import { runSql } from '../support/sql';
import { freshMarket, useExchange } from '../support/trading';

const CORRUPTIONS = [
  [
    'money from nowhere',
    `UPDATE "Balance" SET available = '1' WHERE unit = 'CNY'`,
    /CNY sums to -?\d+, not zero/,
  ],
  ['a negative balance', `UPDATE "Balance" SET "toReleased" = '-1'`, /is negative/],
  ['a lost balance', `DELETE FROM "Balance" WHERE unit = 'CNY'`, /but its transfers give/],
  [
    'funds frozen for nothing',
    `UPDATE "Balance" SET available = frozen, frozen = available`,
    /open items hold/,
  ],
  [
    'a lost transfer',
    `DELETE FROM "Transfer" WHERE kind = 'TRADE_FEE'`,
    /TRADE_FEE transfers of CNY come to 0/,
  ],
  ['a transfer of nothing', `UPDATE "Transfer" SET amount = '0' WHERE id = 1`, /Transfer 1 is not positive/],
  ['an unreadable amount', `UPDATE "Transfer" SET amount = '1.5' WHERE id = 1`, /not a whole number.*1\.5/],
  ['a wrong order total', `UPDATE "Order" SET fee = '1' WHERE id = 1`, /Order 1 has fee 1/],
  ['a lost order', `DELETE FROM "Order" WHERE id = 2`, /Trade 1 names an order that is missing/],
  [
    'an order completed early',
    `UPDATE "Order" SET amount = '900000000' WHERE id = 2`,
    /completed but not filled/,
  ],
  [
    'a status at odds with the book',
    `UPDATE "Order" SET status = 'CANCELED' WHERE id = 3`,
    /both open and closed/,
  ],
  ['a crossed book', `UPDATE "Order" SET price = '1' WHERE id = 3`, /is crossed/],
  ['a lost place in the queue', `UPDATE "Order" SET sequence = NULL WHERE id = 3`, /no place of its own/],
  [
    'a missed stop',
    `UPDATE "Order" SET "afterTradeId" = 0, "stopPrice" = '1' WHERE id = 5`,
    /Order 5 still waits/,
  ],
  ['a stop that holds too little', `UPDATE "Order" SET "priceCap" = '1' WHERE id = 5`, /open items hold/],
  ['a lost trade', `DELETE FROM "Trade"`, /but its trades give 0/],
  ['a wrong trade price', `UPDATE "Trade" SET price = '1'`, /not its price times its amount/],
] as const;

suite('the audit', () => {
  const exchange = useExchange();
  beforeAll(async () => {
    const { trade, maker, taker } = await freshMarket(exchange, { makerFee: '0.001', takerFee: '0.002' });
    await trade('1', '10');
    await maker.sell('1', '11');
    await taker.buy('1', '9');
    await taker.buy('1', null, { stopPrice: '20', amountIn: 'BASE' });
  });

  test.each(CORRUPTIONS)('catches %s', async (_name, sql, problem) => {
    const { database } = exchange.running().services;
    const table = /"\w+"/.exec(sql)?.[0];
    expect(await exchange.api.sandboxAudit()).toEqual({ ok: true, problems: [] });
    await runSql(database, `CREATE TABLE saved AS SELECT * FROM ${table}; ${sql}`);
    onTestFinished(() =>
      runSql(database, `DELETE FROM ${table}; INSERT INTO ${table} SELECT * FROM saved; DROP TABLE saved`),
    );

    expect(await exchange.api.sandboxAudit()).toEqual({
      ok: false,
      problems: expect.arrayContaining([expect.stringMatching(problem)]),
    });
  });

  test('raises no false alarm while trading goes on', async () => {
    const { trade } = await freshMarket(exchange, { takerFee: '0.002' });
    const trading = async () => {
      for (let turn = 0; turn < 15; turn += 1) await trade('1', '10');
    };
    const auditing = async () => {
      for (let turn = 0; turn < 8; turn += 1)
        expect((await exchange.api.sandboxAudit()).problems).toEqual([]);
    };
    await Promise.all([trading(), trading(), auditing()]);
  });
});
