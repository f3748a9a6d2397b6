import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { expectAccessible, expectNoSidewaysScroll, toastOf } from './support/checks';
import { LAN_HOST } from './support/chromium';
import { expect, PHONE, test } from './support/fixtures';
import { limitOrder, openMarket, tradingScreen } from './support/trading';

const FUND_PASSWORD = 'fund-secret';
const PAGES = [
  'account',
  'address',
  'notifications',
  'money',
  'record',
  'entrust/current',
  'entrust/history',
];

const fileOf = (buffer: Buffer) => ({ name: 'photo.jpg', mimeType: 'image/jpeg', buffer });
const canvas = { width: 300, height: 200, channels: 3, background: '#f80' } as const;
const smallPhoto = async () => fileOf(await sharp({ create: canvas }).jpeg().toBuffer());

const item = (page: Page, name: string) => page.getByRole('group', { name });
const press = (scope: Pick<Page, 'getByRole'>, name: string) =>
  scope.getByRole('button', { name, exact: true }).click();
const rows = (page: Page, name: string) => page.getByRole('table', { name }).locator('> tbody > tr');
const goTo = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'User Center' }).getByRole('link', { name }).click();

async function fill(page: Page, values: Record<string, string>) {
  for (const [label, value] of Object.entries(values))
    await page.getByLabel(label, { exact: true }).fill(value);
}

async function filterBy(page: Page, filter: string, option: string) {
  await page.getByRole('combobox', { name: filter }).click();
  await page.locator('.ant-select-dropdown:visible').getByTitle(option, { exact: true }).click();
}

async function exported(page: Page) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Export CSV')]);
  return { name: download.suggestedFilename(), text: await readFile(await download.path(), 'utf8') };
}

test('a member verifies with photos, fails, tries again and is approved', async ({
  exchange,
  visit,
  problems,
}) => {
  // Chromium decodes and shrinks a 12-megapixel photo with no GPU.
  test.slow();
  problems.allow(/status of 400/);
  const member = await exchange.addMember({ verified: false });
  const page = await visit('/uc/safe', { member, host: LAN_HOST });
  const personal = item(page, 'Personal verification');
  const dialog = page.getByRole('dialog');
  async function apply(front: ReturnType<typeof fileOf>) {
    await fill(page, { 'Real name': '张三', 'ID number': '１１０１０５19491231002x' });
    await page.getByLabel('Front of the ID').setInputFiles(front);
    await page.getByLabel('Back of the ID').setInputFiles(await smallPhoto());
    await page.getByLabel('You, holding it').setInputFiles(await smallPhoto());
    await expect(dialog.locator('img')).toHaveCount(3, { timeout: 30_000 });
  }

  await expect(personal).toContainText('Not verified');
  await press(personal, 'Verify');
  await fill(page, { 'ID number': '110105194912310021' });
  await press(dialog, 'Submit for review');
  await expect(dialog).toContainText('This ID number is not right');
  await expect(dialog.getByText('Please upload this photo')).toHaveCount(3);
  await page.getByLabel('Front of the ID').setInputFiles(fileOf(Buffer.from('no image')));
  await expect(dialog).toContainText('must be a JPG or PNG');

  // Taken sideways, and too large for the server unless the browser shrinks it.
  const taken = await sharp({ create: { ...canvas, width: 4000, height: 3000 } })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
  await apply(fileOf(Buffer.concat([taken], 9 * 1024 * 1024)));
  await expect(dialog.locator('img').first()).toHaveJSProperty('naturalHeight', 2560);
  await expectAccessible(page);
  await press(dialog, 'Submit for review');
  await expect(toastOf(page, 'submit success!')).toBeVisible();
  await expect(personal).toContainText('Under review');

  const refusal = { memberId: member.id, kind: 'PERSONAL', approve: false, reason: 'Blurred' } as const;
  await exchange.api.sandboxReviewVerification(refusal);
  await page.reload();
  await expect(personal).toContainText('Reason: Blurred');
  await press(personal, 'Try again');
  await apply(await smallPhoto());
  await press(dialog, 'Submit for review');
  await press(personal, 'Approve now');
  await expect(personal).toContainText(/Verified.*张三 · \*{4} 002X/);
  await expect(page.getByRole('button', { name: 'Verify me' })).toBeHidden();

  await expect(page.getByTitle('You have unread notifications')).toBeVisible();
  await goTo(page, 'Notifications');
  await expect(page.getByRole('listitem').filter({ hasText: 'Unread' })).toHaveText([
    /has passed/,
    /Blurred/,
  ]);
  await press(page, 'Mark all as read');
  await expect(page.getByTitle('You have unread notifications')).toBeHidden();
});

test('a member binds a card and Alipay, once the banner has verified them', async ({
  exchange,
  visit,
  problems,
}) => {
  problems.allow(/status of 400/);
  const member = await exchange.addMember({ verified: false, fundPassword: FUND_PASSWORD });
  const page = await visit('/uc/account', { member });
  await expect(page.getByText('Finish KYC First')).toBeVisible();
  await press(page, 'Verify me');

  await press(item(page, 'Bank account'), 'Bind');
  await fill(page, { Bank: '示例银行', Branch: '示例支行', 'Card number': '6222 0202 0011 2230' });
  await fill(page, { 'Card number again': '6222', 'Fund password': 'not-this' });
  await expect(page.getByText('The two card numbers do not match')).toBeVisible();
  await fill(page, { 'Card number again': '６２２２０２０２００１１２２３０' });
  await press(page, 'Save');
  await expect(page.getByText('Wrong fund password')).toBeVisible();
  await fill(page, { 'Fund password': FUND_PASSWORD });
  await press(page, 'Save');
  await expect(toastOf(page, 'Saved successfully!')).toBeVisible();
  await expect(item(page, 'Bank account')).toContainText('(demo) · 示例银行 · 示例支行 · **** 2230');

  await press(item(page, 'Alipay'), 'Bind');
  await fill(page, { 'Alipay account': '13800138000', 'Fund password': FUND_PASSWORD });
  await page.getByLabel('Receiving QR code').setInputFiles(await smallPhoto());
  await expect(page.getByRole('dialog').locator('img')).toBeVisible();
  await press(page, 'Save');
  await expect(item(page, 'Alipay').getByAltText('Receiving QR code')).toHaveJSProperty('naturalWidth', 300);

  await press(item(page, 'Alipay'), 'Remove');
  await fill(page, { 'Fund password': FUND_PASSWORD });
  await press(page.getByRole('dialog'), 'Remove');
  await expect(item(page, 'Alipay')).toContainText('Not bound');
});

test('on a phone, an address is added with the region picker, changed and deleted', async ({
  exchange,
  visit,
}) => {
  const member = await exchange.addMember();
  const page = await visit('/uc/address', { member, viewport: PHONE });
  await press(page, 'Add an address');
  await fill(page, { Recipient: '张三', Phone: '+86 138 0013 8000', 'Street address': '示例路 1 号' });
  await press(page, 'Save');
  await expect(page.getByText('Please choose the province')).toBeVisible();
  await page.getByLabel('Province, city and district').fill('sz futian');
  await page.getByRole('menuitemcheckbox', { name: '广东省 / 深圳市 / 福田区' }).click();
  await press(page, 'Save');
  await expect(item(page, '张三 · 13800138000')).toContainText('广东省 深圳市 福田区 示例路 1 号');

  await press(page, 'Edit');
  await fill(page, { 'Street address': '示例路 2 号' });
  await press(page, 'Save');
  await expect(item(page, '张三')).toContainText('福田区 示例路 2 号');

  await press(page, 'Edit');
  await page.getByLabel('Country or region').fill('Germany');
  await page.keyboard.press('Enter');
  await fill(page, { 'Street address': 'Beispielweg 1', Postcode: '10115', City: 'Berlin' });
  await press(page, 'Save');
  await expect(item(page, '张三')).toContainText('Beispielweg 1, 10115 Berlin, Germany');
  await press(page, 'Delete');
  await press(page, 'Confirm');
  await expect(page.getByText('No address yet')).toBeVisible();
});

test('a trade shows in assets, records and history, which filter and export', async ({ exchange, visit }) => {
  const { seller, buyer } = await openMarket(exchange);
  await limitOrder(seller, 'SELL', '1', '100');
  const page = await visit('/exchange', { member: buyer });
  await tradingScreen(page).placeLimit('Buy', '3', '100');
  await expect(toastOf(page, 'Bought')).toBeVisible();

  await page.getByTitle('buyer').click();
  await page.getByRole('link', { name: 'Finance', exact: true }).click();
  const bitcoin = rows(page, 'Assets').filter({ hasText: 'BTC' });
  await expect(bitcoin).toContainText('1.00000000');
  await limitOrder(seller, 'SELL', '0.5', '100');
  await expect(bitcoin).toContainText('1.50000000');
  await bitcoin.getByRole('link', { name: 'Records' }).click();
  await expect(rows(page, 'Finance records')).toHaveText([/\+0\.5/, /\+1/]);
  const records = await exported(page);
  expect(records.name).toMatch(/^finance-records-.*\.csv$/);
  expect(records.text).toMatch(
    /^\uFEFFTime \(Asia\/Shanghai\).*\r\n.*Trade,BTC,0\.5,.*\r\n.*Trade,BTC,1,.*\r\n$/,
  );
  await filterBy(page, 'Asset', 'USDT');
  await filterBy(page, 'Type', 'Trading fee');
  await expect(rows(page, 'Finance records')).toHaveText([/-0\.05/, /-0\.2/]);
  await page.getByPlaceholder('To', { exact: true }).fill('2020-01-01');
  await page.keyboard.press('Enter');
  await expect(page.getByText('No records')).toBeVisible();

  for (let count = 0; count < 21; count += 1) await limitOrder(buyer, 'BUY', '1', '1');
  await goTo(page, 'Current orders');
  await press(page, 'Next Page');
  await press(rows(page, 'Open orders').filter({ hasText: 'Partly filled' }), 'Cancel');
  await expect(toastOf(page, 'Cancel order Successful')).toBeVisible();
  await press(page, 'Cancel all');
  await press(page.getByRole('tooltip'), 'Cancel all');
  await expect(page.getByText('No open orders')).toBeVisible();

  await goTo(page, 'Order history');
  await press(page, 'Next Page');
  await expect(rows(page, 'Order history')).toHaveCount(2);
  await press(rows(page, 'Order history').last(), 'Details');
  await expect(rows(page, 'Fills')).toHaveText([/Taker/, /Maker/]);
  expect((await exported(page)).text.trim().split('\r\n')).toHaveLength(23);
  await filterBy(page, 'Status', 'Finished');
  await expect(page.getByText('No past orders')).toBeVisible();
});

test('a visitor is asked to log in first, and is then brought back', async ({ exchange, visit }) => {
  await exchange.addMember({ username: 'returning', password: 'secret-1' });
  const page = await visit('/uc/record');
  await expect(toastOf(page, 'Please log in first')).toBeVisible();
  await page.locator('[autocomplete=username]').fill('returning');
  await page.locator('[type=password]').fill('secret-1');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Finance records' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'User Center' })).toHaveAttribute('href', '/uc/safe');
});

for (const look of [
  { language: 'en', skin: 'night' },
  { language: 'zh', skin: 'day', viewport: PHONE },
] as const) {
  test(`every page is accessible and fits the window in ${look.language}`, async ({ exchange, visit }) => {
    const { seller, buyer } = await openMarket(exchange);
    await limitOrder(seller, 'SELL', '1', '100');
    for (const price of ['100', '90']) await limitOrder(buyer, 'BUY', '1', price);
    const page = await visit('/uc/money', { member: buyer, ...look });
    for (const path of PAGES) {
      await page.locator(`main nav [href="/uc/${path}"]`).click();
      await expect(page.locator('main nav [aria-current]')).toHaveAttribute('href', `/uc/${path}`);
      await expect(page.locator('main [role=status]')).toHaveCount(0);
      await expectNoSidewaysScroll(page);
      await expectAccessible(page);
    }
    await page.locator('.ant-picker').first().click();
    await expect(page.locator('.ant-picker-dropdown thead')).toContainText(
      look.language === 'zh' ? '一' : 'Mo',
    );
  });
}
