import { readFile } from 'node:fs/promises';
import { fillFields, press } from './support/accounts';
import { expectAccessible } from './support/checks';
import { expect, test } from './support/fixtures';
import { addCustomer, closeDialog } from './support/warehouse';

const csv = (text: string) => ({ name: 'list.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });

test('a priced list goes on offer, is repriced in place and from a file, and sells onto a statement', async ({
  exchange,
  visit,
}) => {
  await exchange.api.sandboxAsset({ unit: 'CNY', scale: 8 });
  const [seller, buyer] = [await addCustomer(exchange, 'sam'), await addCustomer(exchange, 'bea')];
  const reel = { manufacturer: 'MDD', mpn: 'SS54', grade: 'A', quantity: 3000, dateCode: '2301' } as const;
  await exchange.api.sandboxLot({ ...reel, memberId: buyer.id, amountStep: '3000' });
  const prices = async () => (await seller.api.stockSheet()).map(({ price }) => price);

  const page = await visit('/selling/consign', { member: seller });
  await press(page, 'Upload a stock list');
  const list = 'MPN,Brand,Stock,D/C,Grade,Price\nCH340C,WCH,200,2440,B,3\nSS54,MDD,3500,2508,A,0.20\n';
  await page.locator('input[type=file]').setInputFiles(csv(list));
  await press(page, 'Add these lines (2)');
  await expect(page.getByText('A sealed pack holds 3,000, which leaves 500 loose')).toBeVisible();
  await page.reload();
  await press(page, 'Make the loose pieces grade B');
  await press(page, 'Announce and get the label');
  await closeDialog(page);
  await page.reload();
  await expect(page.getByLabel('Part number, line 1')).toHaveValue('');
  await press(page, 'Approve now');
  await expect.poll(prices).toEqual(['3', '0.2', '0.2']);

  await page.getByRole('link', { name: 'My stock' }).click();
  await page.getByRole('checkbox', { name: 'Select all 3' }).check();
  await fillFields(page, { Percentage: '-10' });
  await press(page, 'Change prices');
  const price = page.getByLabel(/^Price of CH340C/);
  await price.fill('9');
  await price.press('Escape');
  await expect(price).toHaveValue('3');
  await price.fill('2.7');
  await price.press('Enter');
  await page.keyboard.type('1.8\n');
  await page.reload();
  await expect(page.getByText('3 changes not yet applied')).toBeVisible();
  await expectAccessible(page);
  await press(page, 'Preview');
  await expect(page.getByText("Far from the market's ¥0.20")).toBeVisible();
  await page.getByRole('checkbox', { name: 'Leave out' }).check();
  await press(page, 'Apply 2 changes');
  await press(page, 'Discard');
  expect(await prices()).toEqual(['2.7', '0.2', '0.18']);

  await buyer.api.addOrder({
    symbol: 'CH340C-B/CNY',
    direction: 'BUY',
    type: 'LIMIT_PRICE',
    amount: '50',
    price: '2.5',
  });
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download sheet')]);
  const sheet = await readFile(await download.path(), 'utf8');
  await press(page, 'Upload prices');
  await page.locator('input[type=file]').setInputFiles(csv(sheet.replace(',2.7,', ',2.4,')));
  await press(page, 'Continue with 3 lots');
  await expect(page.getByText('50 pcs would sell at once for ¥125.00')).toBeVisible();
  await press(page, 'Apply 1 change');
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await page.getByRole('link', { name: 'Statements' }).click();
  await expect(page.getByRole('row').filter({ hasText: 'Sale' })).toContainText(
    /CH340C.*#\d · 244050¥2\.50\+¥125\.00¥1,125\.00/,
  );
});
