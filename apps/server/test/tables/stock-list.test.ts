import { stockListSchema, type StockListOptions } from '@partbook/contracts';
import { expect, it } from 'vitest';
import { parseStockList } from '../../src/modules/parts/warehouse/stock-list/parse-stock-list';
import { textFile, workbook } from './files';

async function read(file: string | Buffer, options: StockListOptions = {}) {
  return stockListSchema.parse(
    await parseStockList(typeof file === 'string' ? textFile(file) : file, { currency: 'CNY', ...options }),
  );
}

const keysOf = (holder: { warnings: { key: string }[] }) => holder.warnings.map(({ key }) => key);

it('reads matching sheets together, or one that is chosen', async () => {
  const file = workbook({
    Diodes: [
      ['MPN', 'Brand', 'Qty'],
      ['SS14', 'MDD', 70],
    ],
    Logic: [['Logic, aisle 4'], ['Qty', 'MPN', 'Brand', 'Shelf'], [9, '74HC04D', 'NXP', 'top']],
    Sold: [
      ['MPN', 'Qty', 'Customer', 'Invoice'],
      ['SS14', 5, 'Acme', 'paid'],
    ],
  });
  const list = await read(file);
  expect(list.lines).toMatchObject([
    { sheet: 'Diodes', row: 2, mpn: 'SS14', quantity: '70' },
    { sheet: 'Logic', row: 3, mpn: '74HC04D', quantity: '9' },
  ]);
  expect(list.warnings).toEqual([
    { key: 'tableSheetsJoined', values: { sheets: 'Diodes, Logic' } },
    { key: 'tableSheetsUnread', values: { others: 'Sold' } },
  ]);
  expect((await read(file, { sheet: 'Logic' })).lines).toMatchObject([{ mpn: '74HC04D' }]);
});

it.each([
  ['Factory sealed reel', 'A'],
  ['Full reel', 'A'],
  ['整盘未拆封', 'A'],
  ['Scellé', 'A'],
  ['Unsealed', 'B'],
  ['Full reel, opened', 'B'],
  ['非整盘', 'B'],
  ['Cut tape', 'B'],
])('takes the packaging %j as grade %s', async (packaging, grade) => {
  const list = await read(`MPN;Qty;Packaging;Package\nSS14;70;${packaging};SMA`);
  expect(list).toMatchObject({ warnings: [], lines: [{ grade, packaging, package: 'SMA' }] });
});

it('lets a stated grade win, and says when packaging leaves it open', async () => {
  const list = await read('MPN,Qty,Grade,Packing\nSS14,70,B,sealed\nSS16,70,,Reel');
  expect(list.lines.map((line) => line.grade)).toEqual(['B', 'B']);
  expect(list.warnings).toEqual([{ key: 'stockSealUnknown', values: { count: 1 } }]);
});

it.each([
  ['Price', '0.0350', ['0.035']],
  ['单价(元)', '￥1,234.50', ['1234.5']],
  ['Preis', '0,125 €', ['0.125']],
  ['Price', '1,250', ['1250', 'stockPriceAmbiguous']],
  ['Price', '', ['']],
  ['Price', 'ask', ['', 'stockPriceUnreadable']],
  ['Price', '-2', ['', 'stockPriceUnreadable']],
  ['Price (per 1000)', '35', ['', 'stockPriceUnreadable']],
])('reads %s %j', async (label, cell, expected) => {
  const { lines } = await read(`MPN\tQty\t${label}\nSS14\t70\t${cell}`);
  expect(lines.map((line) => [line.price, ...keysOf(line)])).toEqual([expected]);
});

it('names the currency of prices that are not in yuan', async () => {
  expect((await read('MPN,Qty,Price\nSS14,70,¥0.2')).warnings).toEqual([]);
  expect((await read('MPN,Qty,Unit price (USD)\nSS14,70,0.02')).warnings).toEqual([
    { key: 'stockPriceCurrency', values: { currency: 'USD' } },
  ]);
});

it.each([
  [
    ['1.250', '4.000'],
    ['1250', '4000'],
  ],
  [
    ['80', '4.000'],
    ['80', '4000'],
  ],
  [
    ['1250.000', '4.000'],
    ['1250', '4'],
  ],
])('reads the quantities %j as %j', async ([first, second], expected) => {
  const { lines } = await read(`MPN,Qty\nSS14,${first}\nSS16,${second}`);
  expect(lines.map((line) => line.quantity)).toEqual(expected);
});

it('takes names for part numbers only when there are none', async () => {
  expect((await read('Bezeichnung;Bestand\nRelais klein;12')).lines).toMatchObject([{ mpn: 'Relais klein' }]);
  expect((await read('Désignation;Référence;Qté\nRelais;G5V-1;12')).lines).toMatchObject([{ mpn: 'G5V-1' }]);
});
