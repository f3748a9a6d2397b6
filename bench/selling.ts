import { deepStrictEqual } from 'node:assert';
import { readFile } from 'node:fs/promises';
import { chromium, type Browser } from '@playwright/test';
import { launch } from '../apps/server/src/testkit/launch';
import { CHROMIUM_ARGUMENTS, chromiumPath, NO_CHROMIUM } from '../e2e/support/chromium';
import { openCounted, type CountedPage } from './support/counted-page';
import { millisecondsOf, report } from './support/figures';
import { benchPart } from './support/fill-parts';
import { scratchDirectory } from './support/server';

type Launched = Awaited<ReturnType<typeof launch>>;

const LINES = 800;
const SALES = 31;
const [LISTED_PRICE, NEW_PRICE] = ['1.25', '1.15'];
const OPERATOR_STEPS = ['Approve parts', 'Count all', 'Accept all'];

/** In Chromium, a list of 800 parts that the catalogue lacks goes on offer, is repriced from a file, and sells. */
export async function benchSelling(): Promise<void> {
  if (!chromiumPath) throw new Error(NO_CHROMIUM);
  const browser = await chromium.launch({ executablePath: chromiumPath, args: CHROMIUM_ARGUMENTS });
  const launched = await launch({ dataDir: scratchDirectory() });
  try {
    await journey(browser, launched);
  } finally {
    await browser.close();
    await launched.exchange.stop();
  }
}

async function journey(browser: Browser, { exchange, running }: Launched): Promise<void> {
  const { url, api } = exchange;
  await api.sandboxAsset({ unit: 'CNY', scale: 8 });
  const member = await exchange.addMember();
  const buyer = await exchange.addMember({ balances: { CNY: '100000' } });
  const seller = await openCounted(browser, url, {
    TOKEN: { token: member.token },
    MEMBER: await member.api.myInfo(),
  });
  const operator = await openCounted(browser, `${url}/operator`, {
    OPERATOR: await api.sandboxOperator({ name: 'keeper' }),
  });

  async function expectAllOfferedAt(price: string): Promise<void> {
    const rows = await member.api.stockSheet();
    deepStrictEqual(rows.filter((row) => row.price === price && row.offered === row.quantity).length, LINES);
  }
  async function countNotices(): Promise<number> {
    await running().services.outbox.runDue();
    return (await member.api.notifications()).totalElements;
  }
  const noticesBefore = await countNotices();

  await step('the seller uploads and announces the list', seller, consign);
  await step('the operator takes it in', operator, takeIn, 19);
  await expectAllOfferedAt(LISTED_PRICE);
  await step('the seller reprices it from a file', seller, reprice);
  await expectAllOfferedAt(NEW_PRICE);
  await api.sandboxClock({ advanceSeconds: 3600 });
  const consignmentNotices = (await countNotices()) - noticesBefore;

  const order = { direction: 'BUY', type: 'LIMIT_PRICE', amount: '100', price: NEW_PRICE } as const;
  const opened = (await member.api.stockSheet()).filter(({ grade }) => grade === 'B');
  for (const { unit } of opened.slice(0, SALES)) {
    await buyer.api.addOrder({ ...order, symbol: `${unit}/CNY` });
  }
  await step('the seller finds the sales on a statement', seller, readStatement);
  await api.sandboxClock({ advanceSeconds: 3600 });

  report("the seller's clicks in all", seller.clicks());
  report('notices of the consignment', consignmentNotices, { atMost: 5 });
  const salesNotices = (await countNotices()) - noticesBefore - consignmentNotices;
  report(`notices of ${SALES} sales, in their hour and at its end`, salesNotices, { atMost: 2 });
  deepStrictEqual((await api.sandboxAudit()).problems, []);
}

async function step(
  name: string,
  user: CountedPage,
  work: (user: CountedPage) => Promise<void>,
  atMost?: number,
): Promise<void> {
  const before = user.clicks();
  report(`${name}, s`, (await millisecondsOf(() => work(user))) / 1000);
  report('  clicks', user.clicks() - before, atMost === undefined ? undefined : { atMost });
}

async function consign({ page, press, follow, upload }: CountedPage): Promise<void> {
  const lines = Array.from({ length: LINES }, (_unused, number) => {
    const { mpn, manufacturer } = benchPart(number);
    return [mpn, manufacturer, 3000, '2412', number % 5 === 0 ? 'Sealed' : 'Cut tape', LISTED_PRICE].join();
  });
  await page.getByRole('main').locator('a[href="/selling"]').first().click();
  await follow('Consign parts');
  await press('Upload a stock list');
  await upload(['MPN,Brand,Qty,D/C,Packing,Price', ...lines].join('\n'));
  await press(`Add these lines (${LINES})`);
  await press('Announce and get the label');
  await page
    .getByRole('dialog', { name: 'Consignment label' })
    .getByRole('button', { name: 'Close' })
    .first()
    .click();
}

async function takeIn({ page, press, follow }: CountedPage): Promise<void> {
  await follow(/^Consignments/);
  await follow('C000001');
  const dialog = page.getByRole('dialog');
  for (const name of OPERATOR_STEPS) {
    await press(name);
    await dialog.getByRole('checkbox').click();
    await press(name, dialog);
    await dialog.waitFor({ state: 'hidden' });
  }
}

async function reprice({ page, press, follow, upload }: CountedPage): Promise<void> {
  await follow('My stock');
  const [download] = await Promise.all([page.waitForEvent('download'), press('Download sheet')]);
  const sheet = await readFile(await download.path(), 'utf8');
  await press('Upload prices');
  await upload(sheet.replaceAll(`,${LISTED_PRICE},`, `,${NEW_PRICE},`));
  await press(`Continue with ${LINES} lots`);
  await press(`Apply ${LINES} changes`);
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
}

async function readStatement({ page, follow }: CountedPage): Promise<void> {
  await follow('Statements');
  const sales = page
    .getByRole('row')
    .filter({ hasText: 'Sale' })
    .filter({ hasText: `¥${NEW_PRICE}` });
  await sales.first().waitFor();
  deepStrictEqual(await sales.count(), SALES);
}
