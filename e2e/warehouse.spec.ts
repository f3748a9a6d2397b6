import { fillFields, press } from './support/accounts';
import { expectAccessible, expectNoSidewaysScroll, toastOf } from './support/checks';
import { expect, PHONE, test } from './support/fixtures';
import {
  addCustomer,
  approveProposal,
  asOperator,
  closeDialog,
  consign,
  receiveParcel,
  inspect,
  openPackingList,
  quarantine,
  requestDelivery,
  ship,
} from './support/warehouse';

test.beforeEach(({ exchange }) => exchange.api.sandboxAsset({ unit: 'CNY', scale: 8 }));

test('a part is consigned, inspected, delivered with its packing list, and traced', async ({
  exchange,
  visit,
}) => {
  test.slow();
  const member = await addCustomer(exchange, 'sam');
  const desk = await visit('/operator/warehouse-terms', { prepare: asOperator(exchange) });
  await fillFields(desk, {
    'Delivery fee (CNY a parcel)': '12',
    'Warehouse address, for consignment labels': 'Dock 3',
  });
  await press(desk, 'Save');
  await expect(toastOf(desk, 'Saved successfully!')).toBeVisible();

  const page = await visit('/uc/money', { member });
  const mpn = 'LT1761ES5-3.3#TRPBF';
  await consign(page, { mpn, maker: 'Analog Devices', pieces: '3,000', dateCode: '2412' });
  await expect(page.getByRole('dialog')).toContainText(/C000001.*Dock 3/);
  await approveProposal(desk, mpn);
  await receiveParcel(desk, mpn);
  const photo = await desk.screenshot({ clip: { x: 0, y: 0, width: 200, height: 200 } });
  await inspect(
    desk,
    mpn,
    { 'Pieces accepted': '2940', 'Why the rest go back': 'Bent leads', Bin: 'A-07' },
    photo,
  );
  await closeDialog(page);
  await expect(page.getByRole('article', { name: 'C000001' })).toContainText(
    /Visually inspected.*2,940.*60.*Bent leads/,
  );

  await exchange.api.sandboxLot({
    memberId: member.id,
    manufacturer: 'Analog Devices',
    mpn,
    grade: 'B',
    quantity: 100,
    dateCode: '2301',
  });
  await page.goto('/uc/money');
  await press(page, 'Photos');
  await expect(page.getByAltText('Inspection photo of lot 1')).toBeVisible();
  await closeDialog(page);
  await page.getByRole('link', { name: 'Deliver', exact: true }).click();
  await press(page, 'Choose lots (2)');
  await page.getByRole('checkbox', { name: /Date code 2412/ }).check();
  await expect(page.getByLabel('Pieces of lot #1')).toHaveValue('2940');
  await press(page, 'Send the oldest first');
  await page.getByLabel(/^Pieces of/).fill('600');
  await expectAccessible(page);
  await requestDelivery(page);
  await ship(desk, 'SF1234567');
  await expect(page.getByRole('main')).toContainText(/Shipped.*SF Express SF1234567/);
  await expect(await openPackingList(page)).toContainText(/2412——500.*2301——100Total600/);
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('#root')).toBeHidden();
  await expect(page.getByText('S000001').filter({ visible: true })).toHaveCount(1);

  await quarantine(desk, '2412', 'Maker recall');
  await press(desk.getByRole('row').filter({ hasText: '2412' }), 'Trace');
  await expect(desk.getByRole('dialog')).toContainText(/Maker recall.*sam2,440.*S000001.*500/);
});

test('on a phone, a newcomer uploads a stock list and approves everything in the sandbox', async ({
  exchange,
  visit,
}) => {
  const page = await visit('/uc/recharge?tab=parts', {
    member: await addCustomer(exchange, 'tia'),
    viewport: PHONE,
  });
  await press(page, 'Upload a stock list');
  const buffer = Buffer.from(
    'MPN,Brand,Stock,D/C,Packing,Price\nSS54,MDD,500,2508,Cut tape,0.20\nCH340C,WCH,some,2440\n',
  );
  await page.locator('input[type=file]').setInputFiles({ name: 'stock.csv', mimeType: 'text/csv', buffer });
  await press(page, 'Add these lines (2)');
  await expect(page.getByText('In your list: Cut tape')).toBeVisible();
  await expect(page.getByLabel('Price (¥, optional), line 1')).toHaveValue('0.2');
  await fillFields(page, { 'Price (¥, optional), line 1': '' });
  await press(page, 'Announce and get the label');
  await expect(page.getByRole('alert')).toHaveText('Line 2: Enter a whole number of pieces');
  await expectNoSidewaysScroll(page);
  await fillFields(page, { 'Pieces, line 2': '40' });
  await press(page, 'Announce and get the label');
  await closeDialog(page);
  await press(page, 'Approve now');
  await expect(page.getByText('Visually inspected', { exact: true })).toHaveCount(2);

  await page.goto('/uc/withdraw?tab=parts&ship=SS54-B_200,CH340C-B');
  await requestDelivery(page);
  await press(page, 'Approve now');
  await press(page, 'Ship now');
  await expect(page.getByRole('main')).toContainText(/S000001.*Shipped.*CH340C.*40.*SS54.*200/);
  await expectNoSidewaysScroll(page);
});

test('a part number is completed from the catalogue, with its maker', async ({ exchange, visit }) => {
  const member = await addCustomer(exchange, 'uma');
  const part = { manufacturer: 'Acme', mpn: 'AO3400A', grade: 'B', quantity: 1, dateCode: '2401' } as const;
  await exchange.api.sandboxLot({ memberId: member.id, ...part });
  const page = await visit('/uc/recharge?tab=parts', { member });
  await page.getByLabel('Part number, line 1').fill('ao34');
  await page.getByTitle('AO3400A · Acme').click();
  await expect(page.getByLabel('Part number, line 1')).toHaveValue('AO3400A');
  await expect(page.getByLabel('Manufacturer, line 1')).toHaveValue('Acme');
  await expectAccessible(page);
});
