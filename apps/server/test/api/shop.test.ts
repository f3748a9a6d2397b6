import { LIMITS } from '@partbook/contracts';
import { expect } from 'vitest';
import { expectRefusal, openExchange, test } from '../support/exchange';
import { addHolder } from '../support/warehouse';

const MPN = 'TJA1051TK/3,118';
const DAY_SECONDS = 86_400;

async function openShop() {
  const exchange = await openExchange();
  await exchange.api.sandboxAsset({ unit: 'CNY', kind: 'CURRENCY', scale: 8 });
  return { exchange, seller: await addHolder(exchange), buyer: await addHolder(exchange) };
}

test('a part goes by its MPN, maker and grade in names, searches, refusals and exports', async () => {
  const { exchange, seller, buyer } = await openShop();
  const { unit, symbol } = await seller.stock(MPN, '10', '2412');
  expect(await exchange.api.partNames({ units: `CNY,${unit},ABSENT-B,${unit}` })).toEqual([
    { unit, partId: expect.any(String), mpn: MPN, brand: 'Acme', brandZh: '', grade: 'B' },
  ]);
  const tooMany = Array.from({ length: LIMITS.partNames + 1 }, () => unit).join(',');
  await expectRefusal(exchange.api.partNames({ units: tooMany }), 'VALIDATION');
  expect(await exchange.api.tickers({ q: 'tk/3,1' })).toMatchObject([{ symbol }]);

  await expect(seller.ship({ [unit]: '11' })).rejects.toThrow(/TJA1051TK\/3,118.*Acme/);

  await seller.sell(unit, '10', '2');
  await buyer.buy(unit, '10', '2');
  for (const file of [await buyer.api.exportOrderHistory({}), await buyer.api.exportFinanceRecords({ unit })])
    expect(await file.text()).toMatch(new RegExp(`,"${MPN}",Acme,B[,\r]`));
});

test('only what is on offer is shown, with the free days that are left', async () => {
  const { exchange, seller } = await openShop();
  const charged = { storageFeePerDay: '0.01', freeDays: 3 };
  const { unit, symbol } = await seller.stock('SS54', '10', '2412', charged);
  await seller.stock('SS54', '10', '2501', { storageFeePerDay: '0.5', freeDays: 0, provider: 'Unsold' });
  const shown = () => exchange.api.asset({ unit });
  expect(await shown()).toMatchObject({ dateCodes: [], providers: [], billedFrom: null });

  await seller.sell(unit, '10', '2');
  const [{ billedFrom }] = await exchange.api.offers({ symbol });
  expect(await shown()).toMatchObject({ dateCodes: ['2412'], providers: [], ...charged, billedFrom });

  await exchange.api.sandboxClock({ advanceSeconds: 3 * DAY_SECONDS });
  expect(await shown()).toMatchObject({ freeDays: 0, billedFrom });
  expect(await exchange.api.offers({ symbol })).toMatchObject([{ freeDaysLeft: 0 }]);
  expect(await seller.wallet('CNY')).toMatchObject({ available: '9985' });
  await exchange.api.sandboxClock({ advanceSeconds: DAY_SECONDS });
  expect(await seller.wallet('CNY')).toMatchObject({ available: '9979.9' });
});

test("a provider is the inspector's text or a chosen trade name, and never a sign-in name", async () => {
  const { exchange, seller, buyer } = await openShop();
  const { unit, symbol } = await seller.stock('SS54', '10', '2401');
  await seller.stock('SS54', '10', '2402', { provider: seller.username.toUpperCase() });
  await seller.stock('SS54', '10', '2403', { provider: seller.email });
  await seller.stock('SS54', '10', '2404', { provider: 'Shelf 9' });
  await seller.sell(unit, '40', '2');
  await buyer.buy(unit, '1', '2');
  const providers = async () => ({
    offers: (await exchange.api.offers({ symbol })).map(({ provider }) => provider),
    asset: (await exchange.api.asset({ unit })).providers,
    bought: (await buyer.api.lots()).map(({ provider }) => provider),
  });
  const anonymous = { offers: ['', '', '', 'Shelf 9'], asset: ['Shelf 9'], bought: [''] };
  expect(await providers()).toEqual(anonymous);

  for (const tradeName of [` ${seller.username.toUpperCase()} `, seller.email, 'x'.repeat(61)])
    await expectRefusal(seller.api.setTradeName({ tradeName }), 'VALIDATION');
  await seller.api.setTradeName({ tradeName: ' 示例电子 ' });
  expect(await seller.api.tradeName()).toEqual({ tradeName: '示例电子' });
  expect(await providers()).toEqual({
    offers: ['示例电子', '示例电子', '示例电子', 'Shelf 9'],
    asset: ['示例电子', 'Shelf 9'],
    bought: ['示例电子'],
  });

  await seller.api.setTradeName({ tradeName: '' });
  expect(await providers()).toEqual(anonymous);
});
