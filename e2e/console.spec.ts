import { bankBinding, FUND_PASSWORD } from '../apps/server/test/support/identity';
import { fillFields, press } from './support/accounts';
import { expectAccessible, expectNoSidewaysScroll, toastOf } from './support/checks';
import {
  asOperator,
  choose,
  menuEntry,
  pausePayouts,
  photo,
  pressAndConfirm,
  submitDialog,
} from './support/console';
import { expect, PHONE, test } from './support/fixtures';
import { blockLookups, holdRequest, NETWORK_ERRORS, noticeOf } from './support/network';
import { openMarket } from './support/trading';

test.describe('with demo data', () => {
  test.use({ exchangeOptions: { demo: true } });

  test('the banner leads to the demo sign-in, and every page is accessible and fits a phone', async ({
    visit,
  }) => {
    test.slow();
    const page = await visit('/');
    await page.getByRole('link', { name: 'Console' }).click();
    await press(page, 'Sign in as the demo operator');
    await expect(page.getByRole('heading', { name: 'Overview' })).toBeVisible();

    const desktop = page.viewportSize() ?? PHONE;
    for (const entry of await page.getByRole('navigation', { name: 'Menu' }).getByRole('link').all()) {
      await entry.click();
      await expect(entry).toHaveAttribute('aria-current', 'page');
      await expect(entry).toContainText(await page.getByRole('heading', { level: 1 }).innerText());
      await expect(page.getByText('Loading')).toHaveCount(0);
      await expect(page.getByRole('alert')).toHaveCount(0);
      await expectAccessible(page);
      await page.setViewportSize(PHONE);
      await expectNoSidewaysScroll(page);
      await page.setViewportSize(desktop);
    }
  });
});

test('an operator previews an announcement and publishes it', async ({ exchange, visit }) => {
  const page = await visit('/operator/content', { prepare: asOperator(exchange) });
  await press(page, 'New announcement');
  const english = page.getByRole('region', { name: 'English' });
  await fillFields(page.getByRole('region', { name: '简体中文' }), {
    Title: '维护',
    'Text (Markdown)': '今晚',
  });
  await fillFields(english, { Title: 'Maintenance', 'Text (Markdown)': '**Tonight** <b>only</b>' });
  await expect(english.getByRole('region', { name: 'Preview' }).locator('strong')).toHaveText('Tonight');
  await press(page, 'Save');
  await expect(page.getByRole('row', { name: 'Maintenance' })).toContainText('Published');
  expect((await exchange.api.announcements()).content).toMatchObject([{ title: 'Maintenance' }]);
});

test('an operator saves settings with a QR image, and sends a test mail', async ({ exchange, visit }) => {
  const page = await visit('/operator/settings', { prepare: asOperator(exchange) });
  await fillFields(page, { 'Name in English': 'Chip Mart', 'Alert address': 'alerts@partbook.example' });
  await page.getByLabel('Contact QR image', { exact: true }).setInputFiles(await photo());
  await expect(page.getByAltText('Contact QR image')).toBeVisible();
  await press(page, 'Save');
  await expect(toastOf(page, 'Saved successfully!')).toBeVisible();
  expect(await exchange.api.site()).toMatchObject({
    nameEn: 'Chip Mart',
    contactQrImage: expect.any(String),
  });

  await press(page, 'Send a test mail');
  await submitDialog(page, { To: 'alerts@partbook.example' });
  expect(await exchange.api.sandboxInbox({ to: 'alerts@partbook.example' })).toHaveLength(1);
});

test('an operator edits and halts a market, and suspends a member', async ({ exchange, visit, problems }) => {
  problems.allow(/status of 400/);
  const { seller } = await openMarket(exchange);
  const before = await exchange.api.market({ symbol: 'BTC/USDT' });
  const page = await visit('/operator/markets', { prepare: asOperator(exchange) });
  await press(page, 'Edit');
  await fillFields(page, { 'Minimum amount': '0.000000001', 'Maker fee': '０.０５' });
  await press(page, 'Save');
  await expect(page.getByRole('dialog')).toContainText('decimal');
  await submitDialog(page, { 'Minimum amount': '' });
  await pressAndConfirm(page.getByRole('table'), 'Halt');
  await expect(page.getByRole('row', { name: 'BTC/USDT' })).toContainText('Halted');
  expect(await exchange.api.market(before)).toEqual({ ...before, makerFee: '0.0005', halted: true });

  await menuEntry(page, 'Members').click();
  await page.getByPlaceholder('Username').fill('SELL');
  await expect(page.getByRole('link', { name: 'buyer' })).toBeHidden();
  await page.getByRole('link', { name: 'seller' }).click();
  await press(page, 'Suspend');
  await submitDialog(page, { 'Reason (for the action log)': 'Under inquiry' });
  expect(await seller.api.myInfo()).toMatchObject({ suspended: true });
  await menuEntry(page, 'Action log').click();
  await expect(page.getByRole('row', { name: 'Suspended a member' })).toContainText('Under inquiry');
});

test('a change whose reply is lost is made once, and the console tells what became of it', async ({
  exchange,
  visit,
  problems,
}) => {
  test.slow();
  problems.allow(NETWORK_ERRORS);
  const { buyer } = await openMarket(exchange);
  const page = await visit('/operator/adjustments', { prepare: asOperator(exchange) });
  const loseReply = (path: string) =>
    page.route(`**/${path}`, (route) => route.fetch().then(() => route.abort()), { times: 1 });
  async function fillAdjustment() {
    await press(page, 'New adjustment');
    await choose(page, 'Member', 'buyer');
    await choose(page, 'Asset', 'USDT');
    await fillFields(page, { Amount: '5', 'Reason (the member sees it)': 'Goodwill' });
  }

  await test.step('an adjustment that is pressed again, and then made again on purpose', async () => {
    await loseReply('adjustments.create');
    const allowLookups = await blockLookups(page);
    await fillAdjustment();
    await press(page, 'Confirm');
    await expect(noticeOf(page, 'checking')).toContainText('Adjustments');
    await press(page, 'Confirm');
    await allowLookups();
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(page.getByRole('row', { name: 'Goodwill' })).toHaveCount(1);
    await fillAdjustment();
    await submitDialog(page);
    expect(await buyer.api.wallet({ coin: 'USDT' })).toMatchObject({ available: '10010' });
  });

  await test.step('an article that is corrected, saved again and reloaded', async () => {
    await page.goto('/operator/content/new/ANNOUNCEMENT');
    const english = page.getByRole('region', { name: 'English' });
    await fillFields(page.getByRole('region', { name: '简体中文' }), {
      Title: '维护',
      'Text (Markdown)': '今晚',
    });
    await fillFields(english, { Title: 'Works', 'Text (Markdown)': 'Tonight' });
    await loseReply('content.create');
    const allowLookups = await blockLookups(page);
    await press(page, 'Save');
    await expect(noticeOf(page, 'checking')).toBeVisible();
    await fillFields(english, { Title: 'Maintenance' });
    await press(page, 'Save');
    await expect(page.getByRole('alert')).toContainText('This was not sent');
    page.once('dialog', (warning) => void warning.accept());
    await page.reload();
    await allowLookups();
    await expect(noticeOf(page, 'done')).toContainText(/New announcement.*This went through/);
    expect((await exchange.api.announcements()).content).toMatchObject([{ title: 'Works' }]);
    await press(noticeOf(page, 'done'), 'Close');
  });

  await test.step('a one-time link that comes after the operator has left its page', async () => {
    await menuEntry(page, 'Members').click();
    const release = await holdRequest(page, '/members.createRegistrationLink');
    await press(page, 'Registration link');
    await menuEntry(page, 'Action log').click();
    await expect(page.getByRole('heading', { name: 'Action log' })).toBeVisible();
    release();
    await expect(page.getByRole('textbox', { name: 'Registration link' })).toHaveValue(/^http.*register/);
    await press(page.getByRole('dialog'), 'Close');
  });

  await test.step('an outcome that stays unknown after its dialog was closed', async () => {
    await menuEntry(page, 'Markets').click();
    await page.route('**/resolve', (route) =>
      route.fulfill({ json: { code: 0, data: { status: 'UNKNOWN' } } }),
    );
    await page.route('**/markets.update', async (route) => {
      await press(page.getByRole('dialog'), 'Close');
      await route.abort();
    });
    await press(page, 'Edit');
    await press(page, 'Save');
    await expect(page.getByRole('dialog', { name: 'The result is not known' })).toContainText(
      'check your records',
    );
  });
});

test('paused payouts resume once each open withdrawal has been checked', async ({
  exchange,
  visit,
  problems,
}) => {
  problems.allow(/status of 409/);
  await exchange.api.sandboxAsset({ unit: 'CNY', scale: 8 });
  const { api } = await exchange.addMember({ balances: { CNY: '100' }, fundPassword: FUND_PASSWORD });
  await api.bindBankAccount(bankBinding());
  const terms = { unit: 'CNY', method: 'BANK', amount: '60', fee: '0', requestId: 'a' } as const;
  await api.withdrawCurrency({ ...terms, fundPassword: FUND_PASSWORD });
  pausePayouts(exchange);

  const page = await visit('/operator', { prepare: asOperator(exchange) });
  await page.getByRole('link', { name: 'Reconcile', exact: true }).click();
  await pressAndConfirm(page.getByRole('main'), 'Resume payouts');
  await expect(page.getByRole('dialog').getByRole('alert')).toBeVisible();
  await press(page.getByRole('dialog'), 'Close');
  await page.getByLabel('Already paid').check();
  await page.getByLabel('Transaction number').fill('bank-1');
  await pressAndConfirm(page.getByRole('main'), 'Resume payouts');
  await expect(page.getByText('Payouts are running')).toBeVisible();
  expect((await api.withdrawals()).content).toMatchObject([{ status: 4, txid: 'bank-1' }]);
});
