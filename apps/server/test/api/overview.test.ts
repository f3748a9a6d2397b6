import { DAY_MS, HOUR_MS } from '@partbook/contracts';
import { expect } from 'vitest';
import { addOperator } from '../support/console';
import { openExchange, test } from '../support/exchange';
import { freshMarket } from '../support/trading';
import { addHolder } from '../support/warehouse';

test("the overview has the parts' sales, all fees, the stock and the longest waits", async () => {
  const exchange = await openExchange();
  const { overview, warehouse } = await addOperator(exchange);
  expect(await overview.business.query()).toBeNull();
  expect(new Set(Object.values(await overview.waits.query()))).toEqual(new Set([null]));

  await exchange.api.sandboxAsset({ unit: 'CNY', scale: 8 });
  const pass = (ms: number) => exchange.api.sandboxClock({ advanceSeconds: ms / 1000 });
  const [seller, buyer] = [await addHolder(exchange), await addHolder(exchange)];
  const { unit, lotId } = await seller.stock('SS54', '100', '2412', { storageFeePerDay: '0.01' });
  await seller.sell(unit, '70', '1.5');
  await buyer.buy(unit, '10', '1.5');
  await buyer.ship({ [unit]: '4' });
  await pass(3 * DAY_MS);
  await buyer.buy(unit, '20', '1.5');
  await buyer.ship({ [unit]: '4' });
  await (await freshMarket(exchange)).trade('1', '10');

  expect(await overview.business.query()).toMatchObject({
    unit: 'CNY',
    periods: [
      { days: 1, sales: '30', trades: 1 },
      { days: 7, sales: '45', trades: 2, fees: '2.88' },
      { days: 30, sales: '45', trades: 2, fees: '2.88' },
    ],
    stock: { lots: 1, pieces: '100', offered: '40' },
  });
  const { shipments, claims } = await overview.waits.query();
  expect([Math.floor((shipments ?? 0) / HOUR_MS), claims]).toEqual([72, null]);

  await warehouse.lots.quarantine.mutate({ lotId, reason: 'Damp' });
  await pass(2 * HOUR_MS);
  expect(Math.floor(((await overview.waits.query()).quarantined ?? 0) / HOUR_MS)).toBe(2);
});
