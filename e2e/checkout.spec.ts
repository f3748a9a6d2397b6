import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { fillFields, press, register } from './support/accounts';
import { expectAccessible, expectNoSidewaysScroll } from './support/checks';
import { expect, PHONE, test } from './support/fixtures';
import { offer, paste, rowOf, totalsOf, upload } from './support/quotes';

const PASSWORD = 'secret12';
const FUND_PASSWORD = 'fund-secret';

async function chooseRegion(page: Page, label: string) {
  await page.getByLabel(label).click();
  for (const name of ['广东省', '深圳市', '福田区'])
    await page.getByRole('menuitemcheckbox', { name }).click();
}

async function save(page: Page, button = 'Save') {
  await press(page.getByRole('dialog'), button);
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

test.beforeEach(async ({ exchange }) => {
  await exchange.api.sandboxAsset({ unit: 'CNY', scale: 8 });
  await exchange.api.sandboxWarehouseTerms({ deliveryFee: '12' });
});

test('a visitor goes from a BOM to a parcel of the date codes that they chose, with its papers', async ({
  exchange,
  visit,
  problems,
}) => {
  test.slow();
  problems.allow(/status of 40\d.*bom\/buy/);
  // The parcel will have four lots.
  await exchange.api.sandboxWarehouseTerms({ deliveryFee: '10', deliveryFeePerLot: '0.5' });
  await offer(exchange, 'AO3400A', 500, '0.4', '1735');
  await offer(exchange, 'AO3400A', 600, '0.5', '2440');
  await offer(exchange, 'AO3400A', 1000, '0.51', '2601');
  await offer(exchange, 'LM358DR', 60, '0.3', '2512');
  await offer(exchange, 'LM358DR', 200, '0.35', '2530');
  await offer(exchange, 'SS54', 100, '0.1', '1920');
  const page = await visit('/bom');
  const summary = page.getByRole('region', { name: 'Summary' });

  await test.step('set conditions for the quote and for lines', async () => {
    await paste(page, 'MPN\tQty\nAO3400A\t10\nLM358DR\t1\nSS54\t1');
    await page.getByLabel('Boards').fill('100');
    await expect(rowOf(page, 'AO3400A')).toContainText('1735 500 × ¥0.40');
    await page.getByLabel('Date code from').fill('2499');
    await expect(page.getByRole('button', { name: 'Check out' })).toBeDisabled();
    await page.getByLabel('Date code from').fill('24+');
    await expect(rowOf(page, 'SS54')).toContainText('do not meet the date code');
    await press(page, 'Edit SS54');
    await page.getByRole('dialog').getByLabel('Date code from').clear();
    await save(page);
    await press(page, 'Edit LM358DR');
    await page.getByRole('dialog').getByLabel('From one lot').check();
    await save(page);
    await expect(totalsOf(page)).toContainText(/¥549\.00.*Lines left out: 0/);

    await press(page, 'Quotation');
    await expect(page.getByRole('dialog')).toContainText(
      /100 boards · Date code from 24\+.*2440600¥0\.50¥300\.00.*2601400.*2530100.*Total¥549\.00/,
    );
    await save(page, 'Close');
  });

  await test.step('register, verify, and add what a delivery needs', async () => {
    await press(page, 'Check out');
    await press(page, 'Create an account');
    await register(page, 'newbuyer', 'buyer@partbook.example', PASSWORD, /step=checkout/);
    await expect(summary).toContainText(
      /Goods.*¥549\.00.*VAT included \(13%\)¥63\.16Delivery¥12\.00To pay¥561\.00/,
    );
    await press(page.getByRole('main'), 'Verify me');
    await press(page, 'Add an address');
    await fillFields(page, {
      Recipient: '王工 (demo)',
      Phone: '13800138000',
      'Street address': '示例路 1 号',
    });
    await chooseRegion(page, 'Province, city and district');
    await save(page);
    await press(page, 'Set a fund password');
    await fillFields(page, {
      'Login password': PASSWORD,
      'New fund password': FUND_PASSWORD,
      'Confirm fund password': FUND_PASSWORD,
    });
    await save(page);
  });

  await test.step('pay the difference, and come back to the same quote', async () => {
    await press(page, 'Get payment details for 567.00 CNY');
    await expect(page.getByText('Now send 567.00 CNY')).toBeVisible();
    await expectAccessible(page);
    await page.goto('/bom');
    await press(page, 'Check out');
    await expect(page.getByText('Now send 567.00 CNY')).toBeVisible();
    await press(page, 'Approve now');
  });

  await test.step('buy, after a wrong password', async () => {
    await page.getByRole('checkbox', { name: 'All or nothing' }).check();
    await fillFields(summary, { 'Fund password': 'not-the-one' });
    await press(page, 'Buy for at most ¥567.00');
    await expect(summary.getByLabel('Fund password')).toHaveAttribute('aria-invalid', 'true');
    await fillFields(summary, { 'Fund password': FUND_PASSWORD });
    await press(page, 'Buy for at most ¥567.00');
    await expect(page.getByText('3 of 3 lines bought in full, for ¥549.00')).toBeVisible();
  });

  await page.getByRole('link', { name: 'Follow the delivery' }).click();
  await press(page, 'Approve now');
  await press(page, 'Ship now');
  await press(page, 'Packing list');
  const packingList = page.getByRole('dialog', { name: 'Packing list' });
  for (const [dateCode, pieces] of Object.entries({ 2440: 600, 2601: 400, 2530: 100, 1920: 100 })) {
    const row = packingList.getByRole('row').filter({ hasText: dateCode });
    await expect(row.getByRole('cell').last()).toHaveText(String(pieces));
  }
  await expect(packingList).toContainText('1,200');
  await save(page, 'Close');

  await test.step('get the confirmation, and ask for the invoice', async () => {
    await page.goBack();
    await press(page, 'Confirmation and invoice');
    await press(page, 'Purchase confirmation');
    await expect(page.getByRole('dialog')).toContainText(/P000001.*2440.*Total paid¥561\.00/);
    await page.goto('/uc/invoices');
    await page.getByRole('checkbox', { name: 'P000001' }).check();
    await press(page, 'Request an invoice');
    await fillFields(page.getByRole('dialog'), { 'Name on the invoice': '王工 (demo)' });
    await save(page, 'Send the request');
    await expect(page.getByRole('article', { name: 'V000001' })).toContainText(/Requested.*¥561\.00/);
  });
});

test('on a phone in Chinese, a new member takes the cheaper cover, bids for the rest and is not surprised', async ({
  exchange,
  visit,
}) => {
  test.slow();
  await offer(exchange, 'TJA1051TK/3,118', 100, '0.9', '1735');
  const symbol = await offer(exchange, 'TJA1051TK/3,118', 957, '1', '2440');
  await offer(exchange, 'TJA1051TK/3,118', 6000, '0.8', '2601', 'A');
  await exchange.api.sandboxUpdateMarket({ symbol, makerFee: '0.01', takerFee: '0.01' });
  const member = await exchange.addMember({ password: PASSWORD, balances: { CNY: '1000' } });
  const page = await visit('/bom', { member, language: 'zh', viewport: PHONE });

  await page.getByRole('textbox', { name: '或粘贴清单' }).fill('型号\t数量\nTJA1051TK/3,118\t1000');
  await press(page, '读取清单');
  await press(page, '为这 1 行报价');
  await page.getByLabel('批号不早于').fill('2401');
  const choice = page.getByRole('group', { name: '请选择' });
  await expect(choice.getByRole('button', { pressed: true })).toHaveText('¥966.57 957 片 · 缺 43');
  await press(choice, '¥4,800.00 6,000 片 · 多 5,000');
  await expect(page.getByRole('region', { name: '预计合计' })).toContainText('¥4,800.00');
  await choice.getByRole('button', { name: '缺 43' }).click();
  await expectNoSidewaysScroll(page);

  await test.step('a bid warns of date codes, and its check of funds has the fee', async () => {
    await press(page, '求购缺口');
    const dialog = page.getByRole('dialog');
    await expect(dialog).toContainText('您设置的条件对它无效');
    await dialog.getByRole('textbox').fill('23.2');
    await expect(dialog).toContainText(/立即买入现货：¥0\.90，批号 1735.*余额还差 ¥7\.58/);
    await dialog.getByRole('textbox').fill('0.4');
    await save(page, '挂单 ¥17.38（含手续费）');
    await expect(page.getByRole('link', { name: '已挂单：43 片，单价 ¥0.40' })).toBeVisible();
  });

  await press(page, '去结算');
  await press(page, '添加地址');
  await fillFields(page, { 收件人: '王工 (demo)', 联系电话: '13800138000', 详细地址: '示例路 1 号' });
  await chooseRegion(page, '省、市、区');
  await save(page, '保存');
  await press(page, '设置资金密码');
  await fillFields(page, { 登录密码: PASSWORD, 新资金密码: FUND_PASSWORD, 确认资金密码: FUND_PASSWORD });
  await save(page, '保存');
  await expectNoSidewaysScroll(page);

  await test.step('another buyer takes some pieces first', async () => {
    await page.getByRole('checkbox', { name: '买齐才成交' }).check();
    await fillFields(page, { 资金密码: FUND_PASSWORD });
    const rival = await exchange.addMember({ balances: { CNY: '100' } });
    const lines = [{ symbol, amount: '57', price: '1', minDateCode: '2401' }];
    await rival.api.buyBom({ requestId: 'rival', lines });
    await expect(page.getByText('货款及手续费现为 ¥909.00')).toBeVisible({ timeout: 30_000 });
    await expect(page.getByRole('button', { name: '购买，最多 ¥978.57' })).toBeDisabled();
    await press(page, '更新结算内容');
    await press(page, '购买，最多 ¥921.00');
  });

  await expect(page.getByRole('heading', { name: /^采购单 P\d+$/ })).toBeVisible();
  await expectNoSidewaysScroll(page);
  expect((await member.api.shipments({})).content).toMatchObject([
    { items: [{ dateCode: '2440', quantity: '900' }] },
  ]);
});

test('a quote stays as it was left: in other tabs and browsers, behind its link, and in its export', async ({
  exchange,
  visit,
  problems,
}) => {
  test.slow();
  problems.allow(/status of 409.*bom\/save|status of 404.*bom\/shared|ERR_FAILED.*bom\/saved/);
  await offer(exchange, 'AO3400A', 1000, '0.5');
  await offer(exchange, 'SS54', 1000, '0.1');
  const member = await exchange.addMember();
  const names = async () => (await member.api.savedQuotes()).map(({ name }) => name).toSorted();
  const page = await visit('/bom', { member });
  await paste(page, 'MPN\tQty\nAO3400A\t2\nSS54\t1');
  await page.getByLabel('Boards').fill('50');
  await page.getByRole('checkbox', { name: 'Buy SS54' }).uncheck();
  await page.getByLabel('Name').fill('Main board');
  await expect.poll(names).toEqual(['Main board']);

  await test.step('a second tab starts a quote of its own', async () => {
    const tab = await page.context().newPage();
    await tab.goto('/bom');
    await expect(tab.getByLabel('Name')).toHaveValue('Main board');
    await press(tab, 'New quote');
    await paste(tab, 'SS54, 7');
    await expect.poll(names).toEqual(['Main board', 'Pasted list']);
    await tab.close();
    await page.reload();
    await expect(totalsOf(page)).toContainText('¥50.00');
  });

  await test.step('two browsers change it, and both versions are kept', async () => {
    const laptop = await visit('/bom', { member });
    await press(laptop, 'Main board');
    await expect(laptop.getByRole('checkbox', { name: 'Buy SS54' })).not.toBeChecked();
    await laptop.route('**/bom/saved', (route) => route.abort());
    await page.getByLabel('Name').fill('Rev B');
    await expect.poll(names).toEqual(['Pasted list', 'Rev B']);
    const refusal = laptop.waitForResponse('**/bom/save');
    await laptop.getByLabel('Boards').fill('60');
    expect((await refusal).status()).toBe(409);
    await laptop.unroute('**/bom/saved');
    await laptop.reload();
    await press(laptop, 'Keep mine as a copy');
    await expect.poll(names).toEqual(['Main board (copy)', 'Pasted list', 'Rev B']);
    await expect(totalsOf(laptop)).toContainText('¥60.00');
    await laptop.close();
  });

  await press(page, 'Share');
  await press(page, 'Make a link');
  const colleague = await visit(await page.getByRole('textbox', { name: 'Read-only link' }).inputValue());
  await expect(colleague.getByRole('main')).toContainText(
    /Rev B.*Read-only · 50 boards.*Total for 1 line.*¥50\.00/,
  );
  await expect(colleague.getByRole('button', { name: /^Edit/ })).toHaveCount(0);
  const download = colleague.waitForEvent('download');
  await press(colleague, 'Export CSV');
  const exported = await readFile(await (await download).path());

  await press(page, 'Withdraw the link');
  await expect(page.getByRole('button', { name: 'Make a link' })).toBeVisible();
  await colleague.reload();
  await expect(colleague.getByText('has been withdrawn')).toBeVisible();

  await press(colleague, 'New quote');
  await upload(colleague, exported);
  await press(colleague, 'Quote 2 lines');
  await expect(colleague.getByLabel('Name')).toHaveValue('Rev B');
  await expect(colleague.getByLabel('Boards')).toHaveValue('50');
  await expect(totalsOf(colleague)).toContainText('¥50.00');
});
