import type { Page } from '@playwright/test';
import { TOTP } from 'otpauth';
import { fillFields, openSetting, press, setFundPassword } from './support/accounts';
import { toastOf } from './support/checks';
import { choose, menuEntry, photo, pressAndConfirm, submitDialog } from './support/console';
import { expect } from './support/fixtures';
import { liveTest as test } from './support/live';
import { tradingScreen } from './support/trading';

const PASSWORD = 'twelve-or-more';
const FUND_PASSWORD = 'fund-secret';
const CARD = '6222020200112230';

const card = (page: Page, username: string) => page.getByRole('region', { name: `${username} · ` });

async function setUpOperator(page: Page) {
  const secret = await page.getByRole('status', { name: 'Authenticator key' }).innerText();
  await fillFields(page, {
    'Password (12 characters or more)': PASSWORD,
    'Confirm password': PASSWORD,
    'Authenticator code': new TOTP({ secret }).generate(),
  });
  await press(page, 'Save and sign in');
  await expect(page.getByText('First steps')).toBeVisible();
  await press(page, 'Sign out');
  const nextCode = new TOTP({ secret }).generate({ timestamp: Date.now() + 30_000 });
  await fillFields(page, { Name: 'olivia', Password: PASSWORD, 'Authenticator code': nextCode });
  await press(page, 'Sign in');
}

async function openFirstMarket(page: Page) {
  await expect(page.getByText('0 of 6 done')).toBeVisible();
  await page.getByRole('group', { name: 'List an asset' }).getByRole('link').click();
  await press(page, 'List an asset');
  await choose(page, 'Kind', 'Currency');
  await submitDialog(page, { Unit: 'cny', Name: 'Renminbi' });
  await press(page, 'List an asset');
  await choose(page, 'Kind', 'Digital asset');
  await submitDialog(page, { Unit: 'BTC', Name: 'Bitcoin' });
  await press(page, 'Chain');
  await submitDialog(page, { 'Deposit address': 'test-deposit-address' });

  await menuEntry(page, 'Settings').click();
  await press(page.getByRole('group', { name: 'Bank' }), 'Add');
  await submitDialog(page, {
    'Account holder': 'Demo Ltd',
    'Account number or IBAN': '1234',
    Bank: 'Demo Bank',
  });

  await menuEntry(page, 'Markets').click();
  await press(page, 'Open a market');
  await choose(page, 'Base (what is traded)', 'BTC');
  await choose(page, 'Quote (what is paid)', 'CNY');
  await submitDialog(page, { 'Taker fee': '0.2' });
  await expect(page.getByRole('row', { name: 'BTC/CNY' })).toContainText(/0\.1%0\.2%/);
  await menuEntry(page, 'Overview').click();
  await expect(page.getByText('3 of 6 done')).toBeVisible();
}

async function registrationLink(page: Page) {
  await menuEntry(page, 'Members').click();
  await press(page, 'Registration link');
  const link = await page.getByRole('textbox', { name: 'Registration link' }).inputValue();
  await press(page.getByRole('dialog'), 'Close');
  return link;
}

async function registerAndApply(page: Page, username: string, idNumber: string) {
  await fillFields(page, { Username: username, Password: PASSWORD, 'Confirm password': PASSWORD });
  await page.getByRole('checkbox').check();
  await press(page, 'Register');
  await setFundPassword(page, PASSWORD, FUND_PASSWORD);
  const dialog = await openSetting(page, 'Personal verification', 'Verify');
  for (const label of ['Front of the ID', 'Back of the ID', 'You, holding it']) {
    await page.getByLabel(label).setInputFiles(await photo());
  }
  await expect(dialog.locator('img')).toHaveCount(3);
  await submitDialog(page, { 'Real name': `${username} Demo`, 'ID number': idNumber });
}

async function withdraw(page: Page, unit: string, values: Record<string, string>) {
  await page.goto(`/uc/withdraw?unit=${unit}`);
  await fillFields(page, { ...values, 'Fund password': FUND_PASSWORD });
  await page.locator('form [type=submit]').click();
  await expect(page.getByRole('table')).toContainText('Reviewing');
}

test('a live exchange goes from an empty database to paid withdrawals', async ({ partbook, visit }) => {
  test.setTimeout(300_000);
  const setupLink = /http\S+/.exec(await partbook('operator', 'add', 'olivia'))?.[0] ?? '';
  const operator = await visit(setupLink);
  await setUpOperator(operator);
  await openFirstMarket(operator);

  const seller = await visit(await registrationLink(operator));
  await registerAndApply(seller, 'seller', '11010519491231002X');
  const buyer = await visit(await registrationLink(operator));
  await registerAndApply(buyer, 'buyer', '110105194912310038');
  await expect(buyer.locator('a[href^="/operator"]')).toHaveCount(0);

  await operator.goto('/operator/verifications');
  await expect(menuEntry(operator, 'Verifications')).toContainText('2');
  for (const username of ['seller', 'buyer']) {
    await expect(
      card(operator, username)
        .getByAltText(/^Photo/)
        .last(),
    ).toHaveJSProperty('naturalWidth', 300);
    await pressAndConfirm(card(operator, username), 'Approve');
    await expect(card(operator, username)).toBeHidden();
  }

  await seller.goto('/uc/recharge?unit=BTC');
  await fillFields(seller, { 'Transaction ID': 'test-txid-in', Amount: '2' });
  await press(seller, 'Report the deposit');
  await expect(seller.getByRole('table')).toContainText('test-txid-in');
  await buyer.goto('/uc/recharge?unit=CNY');
  await fillFields(buyer, { Amount: '1000' });
  await press(buyer, 'Get payment details');
  await expect(buyer.getByText('Demo Ltd')).toBeVisible();
  await menuEntry(operator, 'Deposits').click();
  await press(card(operator, 'seller'), 'Credit');
  await submitDialog(operator);
  await press(card(operator, 'buyer'), 'Credit');
  await submitDialog(operator, { 'Transaction number': 'bank-in-1' });

  for (const [page, side] of [
    [seller, 'Sell'],
    [buyer, 'Buy'],
  ] as const) {
    await page.goto('/exchange');
    await tradingScreen(page).placeLimit(side, '1', '500');
    await expect(toastOf(page, /./)).toHaveAttribute('data-toast', 'success');
  }
  await expect(tradingScreen(seller).tape).toHaveCount(1);

  await seller.goto('/uc/account');
  await openSetting(seller, 'Bank account', 'Bind');
  const bank = { Bank: 'Demo Bank', Branch: 'Demo Branch', 'Card number': CARD, 'Card number again': CARD };
  await submitDialog(seller, { ...bank, 'Fund password': FUND_PASSWORD });
  await withdraw(seller, 'CNY', { Amount: '499.5' });
  await withdraw(buyer, 'BTC', { 'Withdraw address': 'test-buyer-address', Amount: '1' });

  await menuEntry(operator, 'Withdrawals').click();
  for (const username of ['seller', 'buyer']) {
    await pressAndConfirm(card(operator, username), 'Approve');
    await expect(card(operator, username)).toBeHidden();
  }
  await operator.getByText('To pay by hand (2)').click();
  await expect(card(operator, 'seller')).toContainText(CARD);
  for (const [page, username] of [
    [seller, 'seller'],
    [buyer, 'buyer'],
  ] as const) {
    await press(card(operator, username), 'Take');
    await press(card(operator, username), 'Mark as paid');
    await submitDialog(operator, { 'Transaction number': `paid-${username}` });
    await page.reload();
    await expect(page.getByRole('table')).toContainText('Success');
  }

  await menuEntry(operator, 'Audit').click();
  await press(operator, 'Run the audit');
  await expect(operator.getByText('The books balance')).toBeVisible();
  await expect(operator.getByRole('region', { name: 'CNY' })).toContainText(
    'Owed to members499Fees in hand1.5Should hold500.5',
  );
  expect(await partbook('audit')).toBe('The books balance.\n');
});
