import { DAY_MS, LIMITS } from '@partbook/contracts';
import { expect } from 'vitest';
import { expectRefusal, openExchange, suite, test } from '../support/exchange';
import { runSql } from '../support/sql';
import { freshMarket, useExchange } from '../support/trading';

const linesOf = async (file: File) => (await file.text()).split('\r\n').slice(0, -1);

suite('finance records', () => {
  const exchange = useExchange({ now: Date.UTC(2030, 0, 1) });

  test('show each side of a trade and its fee, newest first, filtered and paged', async () => {
    const market = await freshMarket(exchange, { takerFee: '0.002' });
    await market.trade('2', '50');
    const read = async (query = {}) =>
      (await market.taker.api.financeRecords(query)).content.map(({ kind, amount }) => `${kind} ${amount}`);

    expect(await read({ pageSize: 3 })).toEqual(['TRADE_FEE -0.2', 'TRADE -100', 'TRADE 2']);
    expect(await read({ pageSize: 2, pageNo: 2, unit: 'CNY' })).toEqual(['GRANT 100000']);
    expect(await read({ kind: 'TRADE', flow: 'IN' })).toEqual(['TRADE 2']);
    expect(await market.taker.api.financeRecords({ pageNo: 9 })).toMatchObject({
      content: [],
      totalElements: 5,
    });
  });

  test('a period includes both of its ends', async () => {
    await freshMarket(exchange);
    const { api } = await exchange.addMember();
    for (const amount of ['1', '2', '3']) {
      await api.sandboxFaucet({ unit: 'CNY', amount });
      await api.sandboxClock({ advanceSeconds: 3600 });
    }
    const time = (await api.financeRecords()).content[1]?.time ?? 0;
    const amounts = async (period: object) =>
      (await api.financeRecords(period)).content.map(({ amount }) => amount);

    expect(await amounts({ from: time, to: time })).toEqual(['2']);
    expect(await amounts({ from: time + 1 })).toEqual(['3']);
    expect(await amounts({ to: time - 1 })).toEqual(['1']);
    expect(await amounts({ from: time + DAY_MS })).toEqual([]);
  });

  test('export in the language and time zone of the request, with every digit', async () => {
    await exchange.api.sandboxAsset({ unit: 'ETH', scale: 18 });
    const member = await exchange.addMember({ balances: { ETH: '1.000000000000000001' } });
    const [record] = (await member.api.financeRecords()).content;
    const utc = new Date(record?.time ?? 0).toISOString().slice(0, 19).replace('T', ' ');

    expect(await linesOf(await member.api.exportFinanceRecords({ timezone: 'UTC' }))).toEqual([
      'Time (UTC),Record,Type,Asset,In,Out,Account,Reference',
      `"${utc}\t",${record?.id},Sandbox funds,ETH,"1.000000000000000001\t",,Balance,`,
    ]);
    const chinese = await fetch(`${exchange.url}/api/uc/asset/record/export`, {
      headers: { 'x-auth-token': member.token },
    });
    expect(Buffer.from(await chinese.arrayBuffer()).toString()).toMatch(
      /^\uFEFF时间 \(Asia\/Shanghai\),流水号.*沙盒赠送/s,
    );
    expect(decodeURIComponent(chinese.headers.get('content-disposition') ?? '')).toMatch(
      /^attachment.*财务记录-2030/,
    );
  });

  test("order history exports what the filter matches, and a member's text is no formula", async () => {
    const { maker, taker, symbol, base } = await freshMarket(exchange);
    await maker.sell('1', '10');
    await taker.buy('1', '10', { clientOrderId: '=SUM(A1,"x")' });
    await taker.cancel(await taker.buy('1', '5'));
    await taker.buy('1', '4');

    expect(await linesOf(await taker.api.exportOrderHistory())).toHaveLength(3);
    const [, line] = await linesOf(await taker.api.exportOrderHistory({ status: 'COMPLETED' }));
    expect(line).toContain(`,${symbol},Buy,Limit,10,1,${base},1,10,0,Finished,"'=SUM(A1,""x"")"`);
  });

  test('an exported order has its time in force, its rounded average price and its stop', async () => {
    const { maker, taker } = await freshMarket(exchange, { priceScale: 2 });
    await maker.sell('1', '10');
    await maker.sell('2', '11');
    await taker.buy('3', '11', { timeInForce: 'IOC' });
    await taker.cancel(await taker.buy('1', '5', { stopPrice: '12' }));
    const lines = await linesOf(await taker.api.exportOrderHistory());
    expect(lines.map((line) => line.split(',').slice(-4))).toEqual([
      ['Time in force', 'Average price', 'Stop', 'Stop price'],
      ['GTC', '', 'Stop-loss', '12'],
      ['IOC', '10.6667', '', ''],
    ]);
  });
});

test('a long history is counted, searched and exported only so far, and says so', async () => {
  const exchange = await openExchange({ audit: false });
  await exchange.api.sandboxAsset({ unit: 'CNY', scale: 2 });
  const { api, id } = await exchange.addMember({ balances: { CNY: '1' } });
  const start = ((await api.financeRecords()).content[0]?.time ?? 0) + 1;
  await runSql(
    exchange.running().services.database,
    `WITH RECURSIVE "Row"(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM "Row" WHERE n <= ${LIMITS.exportRows})
     INSERT INTO "Transfer" SELECT n, 0, 'OUTSIDE', ${id}, 'SPENDABLE', 'CNY', '1', 'TRADE', '', ${start} + n FROM "Row";
     ANALYZE`,
  );

  expect(await api.financeRecords()).toMatchObject({
    totalElements: LIMITS.countedRows,
    searchedBackTo: null,
  });
  let page = await api.financeRecords({ kind: 'GRANT' });
  expect(page.content).toEqual([]);
  const newestTime = start + LIMITS.exportRows + 1;
  expect(page.searchedBackTo).toBe(newestTime - LIMITS.searchedRecords);
  while (page.searchedBackTo) page = await api.financeRecords({ kind: 'GRANT', to: page.searchedBackTo });
  expect(page.content).toMatchObject([{ amount: '1' }]);

  expect((await expectRefusal(api.exportFinanceRecords(), 'TOO_LARGE')).message).toContain('50,000');
  expect(await linesOf(await api.exportFinanceRecords({ kind: 'GRANT' }))).toHaveLength(2);
  expect(new Set(await linesOf(await api.exportFinanceRecords({ to: start + 1000 }))).size).toBe(1001);
});
