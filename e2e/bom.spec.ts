import { fillFields, logIn, press } from './support/accounts';
import { expectAccessible, expectNoSidewaysScroll } from './support/checks';
import { expect, PHONE, test } from './support/fixtures';
import { blockLookups } from './support/network';
import { offer, paste, rowOf, totalsOf, upload } from './support/quotes';
import {
  addCustomer,
  FUND_PASSWORD,
  approveProposal,
  asOperator,
  consign,
  receiveParcel,
  inspect,
  openPackingList,
  ship,
} from './support/warehouse';

/** A catalogue is read by a process that has to start first. */
const WORKER_WAIT = { timeout: 20_000 };

test.describe('the demo sandbox', () => {
  test.use({ exchangeOptions: { demo: true } });

  test('a newcomer gets a quote in two clicks, keeps it, and finds parts by odd numbers', async ({
    visit,
  }) => {
    test.slow();
    const page = await visit('/');
    await page.getByRole('link', { name: 'Quote a BOM' }).click();
    await press(page, 'Try the sample BOM');
    await expect(totalsOf(page)).toContainText(/Total for 13 lines.*¥2,\d{3}\.\d\d.*Lines left out: 3/);
    await expectAccessible(page);
    await page.setViewportSize(PHONE);
    await expectNoSidewaysScroll(page);

    await page.getByLabel('Name').fill('My own changes');
    await press(page, 'New quote');
    await press(page, 'Try the sample BOM');
    await press(page, 'New quote');
    await expect(page.getByRole('table', { name: 'Saved quotes' })).toContainText(
      /Demo sensor board.*My own changes/,
    );

    for (const mpn of ['LT1761ES5-3.3#TRPBF', 'DS18B20+', 'LP5907SNX-3.3/NOPB']) {
      await page.getByRole('link', { name: 'Partbook' }).first().click();
      await page.getByRole('searchbox', { name: 'Find a part' }).fill(mpn);
      await page.keyboard.press('Enter');
      await page.waitForURL(/parts\?q=/);
      await page.reload();
      await expect(page.getByRole('main').getByRole('searchbox')).toHaveValue(mpn);
      await page.getByRole('link', { name: mpn }).click();
      await page.waitForURL(/part\/\d/);
      await page.reload();
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(mpn);
    }
    await page.getByRole('link', { name: 'Grade B trading screen' }).click();
    await expect(page.getByRole('region', { name: 'Part details' })).toContainText(
      /Power management.*Texas Instruments.*X2SON-4.*Demo Su.*¥0.24 \/ ¥6.00.*include VAT/,
    );
    await expectNoSidewaysScroll(page);
  });
});

test.describe('an exchange of parts', () => {
  test.beforeEach(({ exchange }) => exchange.api.sandboxAsset({ unit: 'CNY', scale: 8 }));

  test('a visitor uploads and corrects a BOM, signs in, buys it and bids for the rest', async ({
    exchange,
    visit,
  }) => {
    test.slow();
    await offer(exchange, 'AO3400A', 20, '0.5');
    await offer(exchange, 'PMEG2010ER,115', 100, '0.6');
    await offer(exchange, 'RC0603FR-0710KL', 100, '0.01');
    const member = await exchange.addMember({ username: 'bea', password: 'secret12', verified: false });

    const page = await visit('/bom');
    await upload(
      page,
      'Ref,MPN,Qty,Rev B,Value,DNP\nQ1,AO3400A,1,3,,\nD1,PMEG2010ER,1,1,,\nR1,,1,2,10k,\nQ2,AO3400A,1,1,,DNP',
    );
    await page.getByRole('combobox', { name: 'Quantity per board' }).click();
    await page.getByTitle('D · Rev B').click();
    await press(page, 'Quote 4 lines');
    await page.getByLabel('Boards').fill('10');
    await expect(totalsOf(page)).toContainText(/¥10\.00.*Lines left out: 2/);
    await press(page, 'Accept PMEG2010ER,115');
    await press(rowOf(page, '10k'), 'Find a part');
    await page.getByRole('searchbox', { name: 'Search the catalogue' }).fill('rc0603');
    await page.getByRole('button', { name: /^RC0603FR-0710KL/ }).click();
    await expect(totalsOf(page)).toContainText(/¥16\.20.*Lines left out: 0/);

    await page.reload();
    await press(page, 'Check out');
    await page.getByRole('radio', { name: 'Keep it in the warehouse' }).check();
    await press(page, 'Log in');
    await logIn(page, 'bea', 'secret12');
    await expect(page.getByRole('main')).toContainText(/verified identity.*You need ¥16\.20 more/);
    await expect(page.getByRole('button', { name: 'Buy for at most ¥16.20' })).toBeDisabled();
    await press(page.getByRole('main'), 'Verify me');
    await press(page.getByRole('main'), 'Give me funds');
    await press(page, 'Buy for at most ¥16.20');
    await expect(rowOf(page, 'AO3400A')).toContainText('Partly bought10 short');

    await press(page, 'Bid for the shortfall');
    await page.getByLabel('Price of AO3400A').fill('０.４５');
    await press(page, 'Bid ¥4.50, fees included');
    await expect(rowOf(page, 'AO3400A')).toContainText('Bid placed');
    expect((await member.api.currentOrders({})).content).toMatchObject([{ amount: '10', price: '0.45' }]);

    await press(page, 'Back to the quote');
    await expect(page.getByText('Saved to your account', { exact: true })).toBeVisible();
    const elsewhere = await visit('/bom', { member });
    await press(elsewhere, 'board');
    await expect(totalsOf(elsewhere)).toContainText(/¥6\.20.*Lines left out: 1/);
    await expect(elsewhere.getByRole('link', { name: /^P\d+ · ¥16\.20/ })).toBeVisible();
    await expect(rowOf(elsewhere, 'AO3400A')).toContainText('Bid placed: 10 pcs at ¥0.45');
    await expect(rowOf(elsewhere, 'AO3400A')).toContainText('Your last purchase bought 20 pcs');
    await press(elsewhere, 'Bid for the shortfall');
    await expect(elsewhere.getByRole('dialog')).toContainText('still open: 1');
    await expect(elsewhere.getByLabel('Pieces of AO3400A')).toHaveValue('10');
    await expect(elsewhere.getByLabel('Price of AO3400A')).toHaveValue('');
    await press(elsewhere.getByRole('dialog'), 'Close');
    const download = elsewhere.waitForEvent('download');
    await press(elsewhere, 'Export CSV');
    expect((await download).suggestedFilename()).toMatch(/^bom-quote-.*\.csv$/);
  });

  test('a purchase whose reply is lost is finished after a reload, and buys once', async ({
    exchange,
    visit,
    problems,
  }) => {
    problems.allow(/ERR_FAILED/);
    await offer(exchange, 'AO3400A', 100, '0.5');
    const member = await addCustomer(exchange, 'bea');
    const page = await visit('/bom', { member });
    await page.route('**/bom/buy', (route) => route.fetch().then(() => route.abort()), { times: 1 });
    const allowLookups = await blockLookups(page);
    await paste(page, 'AO3400A, 10');
    await press(page, 'Check out');
    await fillFields(page, { 'Fund password': FUND_PASSWORD });
    await press(page, 'Buy for at most ¥5.00');
    await expect(page.getByRole('button', { name: 'Get the result' })).toBeVisible();
    const kept = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
    expect(kept).toContain('addressId');
    expect(kept).not.toContain(FUND_PASSWORD);
    await page.reload();
    await allowLookups();
    await expect(page.getByText('1 of 1 line bought in full, for ¥5.00')).toBeVisible();
    expect(await member.api.wallet({ coin: 'CNY' })).toMatchObject({ available: '995' });
    expect((await member.api.shipments({})).content).toHaveLength(1);
  });

  test('5,000 lines are quoted and saved, and drawn a page at a time', async ({ exchange, visit }) => {
    await offer(exchange, 'PART4999X', 10, '2');
    const page = await visit('/bom', { member: await exchange.addMember() });
    const lines = Array.from(
      { length: 5000 },
      (_unused, line) => `U${line + 1},PART${line}X,Acme,1,A part of the board`,
    );
    await upload(page, ['Ref,MPN,Maker,Qty,Description', ...lines].join('\n'));
    await press(page, 'Quote 5000 lines');
    await expect(totalsOf(page)).toContainText(/¥2\.00.*Lines left out: 4999/);
    await expect(page.getByRole('row')).toHaveCount(51);
    await expect(page.getByText('Saved to your account')).toBeVisible();
  });

  test('an operator imports a catalogue and lists a grade', async ({ exchange, visit }) => {
    const desk = await visit('/operator/catalogue', { prepare: asOperator(exchange) });
    await desk.getByText('Import', { exact: true }).click();
    await upload(desk, 'MPN,Brand,Pack size\nNE555DR,TI,2500\n8.85012E+11,Wurth,100');
    await expect(desk.getByRole('table', { name: 'Rows left out' })).toContainText(
      '8.85012E+11',
      WORKER_WAIT,
    );
    await desk.reload();
    await press(desk, 'Import 1 part');
    await expect(desk.getByText('The import is complete')).toBeVisible(WORKER_WAIT);
    await desk.getByText('Parts', { exact: true }).click();
    await press(desk, 'List NE555DR, grade A');
    await press(desk.getByRole('dialog'), 'List');
    await expect(rowOf(desk, 'NE555DR')).toContainText('NE555DR-A');
    await press(desk, 'Edit');
    await fillFields(desk.getByRole('dialog'), { 'Distributor codes': 'C7593\n' });
    await press(desk, 'Save');
    await expect(desk.getByRole('dialog')).toHaveCount(0);
    expect((await exchange.api.parts({ q: 'C7593' })).content).toMatchObject([
      { offers: [{ amountStep: '2500' }] },
    ]);
  });

  test('from consignment, through inspection and a BOM purchase, to the packing list', async ({
    exchange,
    visit,
  }) => {
    test.slow();
    const [seller, buyer] = [await addCustomer(exchange, 'sam'), await addCustomer(exchange, 'bea')];
    await exchange.api.sandboxWarehouseTerms({ deliveryFee: '12' });
    const mpn = '74HC595D,118';
    const shop = await visit('/uc/money', { member: seller });
    await consign(shop, { mpn, maker: 'Acme', pieces: '3000', dateCode: '2412' });
    const desk = await visit('/operator', { prepare: asOperator(exchange) });
    await approveProposal(desk, mpn);
    await receiveParcel(desk, mpn);
    await inspect(desk, mpn, { 'Pieces accepted': '2940', 'Why the rest go back': 'Bent leads' });
    const ask = { direction: 'SELL', type: 'LIMIT_PRICE', price: '0.5', amount: '2940' } as const;
    await seller.api.addOrder({ ...ask, symbol: '74HC595D-118-B/CNY' });
    await offer(exchange, mpn, 1000, '0.48', '2508');

    const page = await visit('/bom', { member: buyer });
    await paste(page, `MPN\tQty\n${mpn}\t1500`);
    await press(page, 'Check out');
    await expect(page.getByRole('region', { name: 'Summary' })).toContainText(
      /¥730\.00.*¥12\.00To pay¥742\.00/,
    );
    await fillFields(page, { 'Fund password': FUND_PASSWORD });
    await press(page, 'Buy for at most ¥762.00');
    await page.getByRole('link', { name: 'Follow the delivery' }).click();
    await ship(desk, 'SF1234567');
    const packingList = await openPackingList(page);
    for (const text of ['2412——500', '2508——1,000', 'Total1,500'])
      await expect(packingList).toContainText(text);
    expect(await buyer.api.wallet({ coin: 'CNY' })).toMatchObject({ available: '258' });
  });
});
