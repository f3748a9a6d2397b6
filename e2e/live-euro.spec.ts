import { createClient, type Client } from '@partbook/contracts';
import type { Page } from '@playwright/test';
import { TOTP } from 'otpauth';
import { consoleClient } from '../apps/server/test/support/console-client';
import { DIGITAL_ASSETS, everythingPublished, YUAN } from '../apps/server/test/support/site-words';
import { fillFields, openSetting, press } from './support/accounts';
import { expectAccessible, toastOf } from './support/checks';
import { choose, menuEntry, photo, pressAndConfirm, submitDialog } from './support/console';
import { expect } from './support/fixtures';
import { liveTest as test } from './support/live';
import { navigate, watchRequests } from './support/navigation';
import { readRouteTable } from './support/route-table';
import { closeDialog, openPackingList } from './support/warehouse';
import { watchWords } from './support/words';

const PASSWORD = 'twelve-or-more';
const FUND_PASSWORD = 'fund-secret';
const MPN = 'STM32G031K8T6';
// Made-up accounts whose check digits are right.
const OPERATOR_IBAN = 'DE89370400440532013000';
const SELLER_IBAN = 'NL91ABNA0417164300';

type Console = ReturnType<typeof consoleClient>;

const tokenIn = (link: string) => /#(\S+)/.exec(link)?.[1] ?? '';
const card = (page: Page, username: string) => page.getByRole('region', { name: `${username} · ` });

/** Finishes the set-up that `partbook operator add` began. `signIn` is for `visit`'s `prepare`. */
async function setUpOperator(url: string, printed: string) {
  const { entrance } = consoleClient(url);
  const token = tokenIn(printed);
  const { secret } = await entrance.beginSetup.mutate({ token });
  const credentials = {
    password: PASSWORD,
    confirmPassword: PASSWORD,
    totp: new TOTP({ secret }).generate(),
  };
  const session = await entrance.finishSetup.mutate({ token, ...credentials });
  const signIn = (page: Page) =>
    page.addInitScript((stored) => localStorage.setItem('OPERATOR', stored), JSON.stringify(session));
  return { api: consoleClient(url, session.token), signIn };
}

async function register(page: Page, username: string) {
  await expect(page.getByTitle('Germany')).toBeVisible();
  await fillFields(page, { Username: username, Password: PASSWORD, 'Confirm password': PASSWORD });
  await page.getByRole('checkbox').check();
  await press(page, 'Register');
  await page.waitForURL('/uc/safe');
  const { token } = JSON.parse((await page.evaluate(() => localStorage.getItem('TOKEN'))) ?? '');
  const api = createClient({
    baseUrl: new URL(page.url()).origin,
    getToken: () => token,
    getLanguage: () => 'en',
  });
  await api.setFundPassword({
    password: PASSWORD,
    fundPassword: FUND_PASSWORD,
    confirmFundPassword: FUND_PASSWORD,
  });
  return api;
}

async function verifyCompany(member: Client, operator: Console, companyName: string, licenceNumber: string) {
  const { buffer, name } = await photo();
  const { id: licencePhoto } = await member.uploadImage({ file: new File([buffer], name) });
  await member.applyBusinessVerification({ country: 'DE', companyName, licenceNumber, licencePhoto });
  const [waiting] = (await operator.verifications.pending.query({})).content;
  await operator.verifications.decide.mutate({ id: waiting.id, approve: true });
}

async function approveAsColleague(requester: Page, colleague: Page, number: number, request: RegExp) {
  await expect(toastOf(requester, new RegExp(`Sent for approval as request #${number}`))).toBeVisible();
  await colleague.goto('/operator/approvals');
  await pressAndConfirm(colleague.getByRole('region', { name: request }), 'Approve');
  await expect(colleague.getByRole('region', { name: request })).toBeHidden();
}

/** Shows every page of the member site, as the route table lists them. */
async function showEveryPage(page: Page) {
  const settled = watchRequests(page);
  for (const { pattern } of await readRouteTable()) {
    if (pattern.includes(':') || pattern.includes('*') || pattern === '/helpdetail') continue;
    await navigate(page, pattern);
    await settled();
  }
}

test.use({ locale: 'de-DE', timezoneId: 'Europe/Berlin' });

test('an English parts-only site in euros sells a consignment, ships it to Berlin and pays an IBAN, with two operators', async ({
  exchange: { url },
  partbook,
  problems,
  visit,
}) => {
  test.setTimeout(300_000);
  // These two are held for a colleague.
  problems.allow(/status of 409.*(deposits.confirm|withdrawals.approve)/);
  const olivia = await setUpOperator(url, await partbook('operator', 'add', 'olivia'));
  const oscar = await setUpOperator(url, await partbook('operator', 'add', 'oscar'));
  const desk = await visit('/operator/assets', { prepare: olivia.signIn });
  const secondDesk = await visit('/operator/settings', { prepare: oscar.signIn });

  await test.step('make it the operator’s own site', async () => {
    await press(desk, 'List an asset');
    await choose(desk, 'Kind', 'Currency');
    await submitDialog(desk, { Unit: 'eur', Name: 'Euro' });
    await expect(desk.getByRole('row', { name: 'EUR' })).toContainText('Parts are priced in it');

    await fillFields(secondDesk, {
      'Name in English': 'Demo Parts',
      Timezone: 'Europe/Berlin',
      'Accent colour': '#0033aa',
      'Home page headline in English': 'Surplus chips, counted in Hamburg',
    });
    for (const [label, option] of Object.entries({
      'Country or region': 'Germany',
      'Default language': 'English',
    })) {
      await secondDesk.getByLabel(label, { exact: true }).click();
      if (option === 'Germany') await secondDesk.keyboard.type(option);
      await secondDesk.locator('.ant-select-dropdown').getByTitle(option).click();
    }
    await secondDesk.getByLabel('Logo', { exact: true }).setInputFiles(await photo());
    await expect(secondDesk.getByAltText('Logo')).toBeVisible();
    await press(secondDesk.getByRole('region', { name: 'Site' }), 'Save');
    await expect(toastOf(secondDesk, 'Saved successfully!')).toBeVisible();

    const { catalogue, warehouse, receivingAccounts, approvals } = olivia.api;
    await catalogue.saveSettings.mutate({ vatRate: '0.19', makerFee: '0.01', takerFee: '0.01' });
    await warehouse.saveTerms.mutate({ deliveryFee: '5.95' });
    const account = { holder: 'Demo Parts GmbH', number: OPERATOR_IBAN, bic: 'COBADEFFXXX' };
    await receivingAccounts.save.mutate({ method: 'BANK', account });
    await approvals.savePolicy.mutate({ enabled: true, thresholds: {} });
  });

  const outOfPlace = new Set<string>();
  const firstVisit = {
    language: null,
    prepare: watchWords([DIGITAL_ASSETS, YUAN, /Alipay|WeChat/], outOfPlace),
  };
  const seller = await visit('/', firstVisit);
  await expect(seller.getByRole('heading', { level: 1 })).toHaveText('Surplus chips, counted in Hamburg');
  await expect(seller).toHaveTitle('Demo Parts | Electronic Components Exchange');
  await expect(seller.getByRole('banner').locator('img')).toHaveJSProperty('naturalWidth', 300);
  await expect(seller.getByText('No markets here yet')).toBeVisible();
  await expect(seller.getByRole('region', { name: 'The exchange in figures' })).toHaveCount(0);
  await expectAccessible(seller);

  const registrationPath = async () => (await olivia.api.members.createRegistrationLink.mutate()).path;
  await seller.goto(await registrationPath());
  await verifyCompany(await register(seller, 'seller'), oscar.api, 'Demo Surplus GmbH', 'HRB 12345');
  const buyer = await visit(await registrationPath(), { ...firstVisit, skin: 'day' });
  const buyerApi = await register(buyer, 'buyer');
  await verifyCompany(buyerApi, oscar.api, 'Demo Boards GmbH', 'HRB 67890 B');

  await test.step('take a consignment', async () => {
    await seller.goto('/uc/recharge?tab=parts');
    await fillFields(seller, {
      'Part number, line 1': MPN,
      'Manufacturer, line 1': 'STMicroelectronics',
      'Pieces, line 1': '500',
      'Date code, line 1': '2540',
      'Price (€, optional), line 1': '1,19',
    });
    await press(seller, 'Announce and get the label');
    await closeDialog(seller);
    for (const step of ['approve', 'count', 'accept'] as const) {
      await oscar.api.warehouse.consignments[step].mutate({ id: '1', confirmedLines: 1 });
    }
    await expect(seller.getByRole('article', { name: 'C000001' })).toContainText('Visually inspected');
  });

  await test.step('sell it to a buyer who pays by bank', async () => {
    await buyer.goto('/part/1');
    await fillFields(buyer.getByRole('region', { name: 'Buy' }), { Quantity: '100' });
    await expect(buyer.getByRole('region', { name: 'Buy' })).toContainText('Total€120.19');
    await press(buyer, 'Buy now');
    await press(buyer, 'Add an address');
    await submitDialog(buyer, {
      Recipient: 'Goods in (demo)',
      Phone: '+49 30 901820',
      'Street address': 'Beispielstraße 1',
      Postcode: '10115',
      City: 'Berlin',
    });
    await press(buyer, 'Get payment details for 126.14 EUR');
    await expect(buyer.getByRole('main')).toContainText(/DE89 ?3704/);

    await menuEntry(desk, 'Deposits').click();
    await press(card(desk, 'buyer'), 'Credit');
    await submitDialog(desk, { 'Transaction number': 'sepa-in-1' });
    expect(await buyerApi.wallet({ coin: 'EUR' })).toMatchObject({ available: '0' });
    await approveAsColleague(desk, secondDesk, 1, /Credit 126\.14 EUR/);

    await expect(buyer.getByText('Now send')).toBeHidden();
    await fillFields(buyer.getByRole('region', { name: 'Summary' }), { 'Fund password': FUND_PASSWORD });
    await press(buyer, 'Buy for at most €126.14');
    await buyer.getByRole('link', { name: 'Follow the delivery' }).click();
  });

  await test.step('ship it to Berlin, and ask for its invoice', async () => {
    const { shipments } = oscar.api.warehouse;
    await shipments.review.mutate({ id: '1', approve: true });
    await shipments.send.mutate({ id: '1', carrier: 'DHL', trackingNumber: '00340434161094042557' });
    await expect(buyer.getByRole('main')).toContainText(/Shipped.*DHL/);
    await expect(await openPackingList(buyer)).toContainText(/10115 Berlin.*Germany.*2540/);

    await buyer.goto('/uc/invoices');
    await buyer.getByRole('checkbox', { name: 'P000001' }).check();
    await press(buyer, 'Request an invoice');
    await submitDialog(buyer, {
      'Name on the invoice': 'Demo Boards GmbH',
      'Tax number': 'DE 123 456 789',
      'Registered address': 'Beispielstraße 1, 10115 Berlin',
    });
    await expect(buyer.getByRole('article', { name: 'V000001' })).toContainText(
      /€126\.14.*€20\.14.*DE123456789/,
    );
  });

  await test.step('pay the seller’s IBAN', async () => {
    await seller.goto('/uc/withdraw');
    await expect(seller.getByText('Bind a payment account first')).toBeVisible();
    await seller.goto('/uc/account');
    await openSetting(seller, 'Bank account', 'Bind');
    await seller.getByRole('textbox', { name: 'IBAN' }).fill(SELLER_IBAN);
    await submitDialog(seller, { BIC: 'ABNANL2A', 'Fund password': FUND_PASSWORD });
    await seller.goto('/uc/withdraw');
    await fillFields(seller, { Amount: '117,81', 'Fund password': FUND_PASSWORD });
    await seller.locator('form [type=submit]').click();
    await expect(seller.getByRole('table')).toContainText('Reviewing');

    await menuEntry(desk, 'Withdrawals').click();
    await pressAndConfirm(card(desk, 'seller'), 'Approve');
    await approveAsColleague(desk, secondDesk, 2, /withdrawal.* 117\.81 EUR/);
    await desk.reload();
    await desk.getByText('To pay by hand (1)').click();
    await expect(card(desk, 'seller')).toContainText(/NL91 ?ABNA/);
    await press(card(desk, 'seller'), 'Take');
    await press(card(desk, 'seller'), 'Mark as paid');
    await submitDialog(desk, { 'Transaction number': 'sepa-out-1' });
    await expect(seller.getByRole('table')).toContainText('Success');
  });

  await menuEntry(desk, 'Audit').click();
  await press(desk, 'Run the audit');
  await expect(desk.getByText('The books balance')).toBeVisible();
  await expect(desk.getByRole('region', { name: 'EUR' })).toContainText('Owed to members0Fees in hand8.33');

  await test.step('nothing that members see speaks of digital assets or yuan', async () => {
    await showEveryPage(seller);
    const inChinese = await visit('/login', { ...firstVisit, language: 'zh' });
    await expect(inChinese.getByRole('main')).toContainText('电子元器件交易所');
    expect([...outOfPlace]).toEqual([]);
    const published = await everythingPublished(url);
    for (const unwanted of [DIGITAL_ASSETS, YUAN]) expect(published).not.toMatch(unwanted);
  });
});
