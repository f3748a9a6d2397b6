import { fillFields, press } from './support/accounts';
import { expectAccessible } from './support/checks';
import { expect, test } from './support/fixtures';
import { offer, paste, rowOf, upload } from './support/quotes';
import { addCustomer } from './support/warehouse';

test('a buyer asks for parts, a seller finds them on their list, and the notice leads to checkout', async ({
  exchange,
  visit,
}) => {
  test.slow();
  await exchange.api.sandboxAsset({ unit: 'CNY', kind: 'CURRENCY', scale: 8 });
  const [buyer, seller] = [await addCustomer(exchange, 'bea'), await addCustomer(exchange, 'sam')];
  await offer(exchange, 'SHORT22', 30, '1');

  const page = await visit('/parts?q=RARE100', { member: buyer });
  await press(page, 'Ask for it');
  const dialog = page.getByRole('dialog');
  await fillFields(dialog, { Pieces: '1,200', 'Target price for a piece': '0.5' });
  await press(dialog, 'Ask for it');
  await expect(page.getByRole('link', { name: /Asked for/ })).toBeVisible();
  await page.reload();
  await press(page, 'Ask for it');
  await expect(dialog).toContainText('already asking for 1,200 of RARE100');
  await press(dialog, 'Close');

  await page.getByRole('link', { name: 'BOM quote' }).first().click();
  await paste(
    page,
    'Designator,MPN,Value,Package,Quantity\nU1,SHORT22,,,50\nC1,,100nF,0603,400\nH1,,Hole,M3,1',
  );
  await press(page, 'Ask for all 2 missing lines');
  await expect(page.getByRole('link', { name: '2 open wants' })).toBeVisible();

  const shop = await visit('/wanted', { member: seller });
  await expect(rowOf(shop, 'RARE100')).toContainText('1,200');
  await expect(rowOf(shop, 'SHORT22').getByRole('cell').nth(2)).toHaveText('20');
  await expect(rowOf(shop, '100 nF 0603')).toContainText('400');
  await expectAccessible(shop);
  await shop.getByRole('link', { name: 'Check my list' }).click();
  await press(shop, 'Upload a stock list');
  await upload(shop, 'MPN,Manufacturer,Quantity\nDULL300,Acme,10\nRARE100,Acme,900');
  await press(shop, 'Check 2 lines');
  await expect(rowOf(shop, 'RARE100')).toContainText('1,200 pcs');
  await press(shop, 'Consign 1 line');
  await expect(shop.getByLabel('Part number, line 1')).toHaveValue('RARE100');
  await expect(shop.getByLabel('Part number, line 2')).toHaveCount(0);

  await offer(exchange, 'RARE100', 900, '0.4');
  await expect.poll(() => buyer.api.unreadNotifications({})).toBe(1);
  await page.goto('/uc/notifications');
  await page.getByRole('link', { name: 'Buy it' }).click();
  await press(page, 'Buy now');
  await expect(page).toHaveURL(/step=checkout/);
  await expect(page.getByRole('main')).toContainText('¥360.00');
});
