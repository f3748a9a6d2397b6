import { expectAccessible, expectNoSidewaysScroll, stored, toastOf } from './support/checks';
import { expect, PHONE, test } from './support/fixtures';
import { limitOrder, openMarket, tradingScreen } from './support/trading';

test('the site opens in Chinese at night, and remembers other choices', async ({ exchange, visit }) => {
  await openMarket(exchange);
  const page = await visit('/no/such/page', { language: null });
  const header = page.getByRole('banner');
  await expect(page).toHaveTitle('芯市 | 电子元器件交易所');
  await expect(page.locator('#loading')).toHaveCount(0);
  await expect(page.locator('html')).toHaveAttribute('data-skin', 'night');
  await expect(header.getByRole('link', { name: '首页' })).toHaveAttribute('aria-current', 'page');

  await expect(header.getByTitle('GMT+08:00')).toHaveText('GMT+8');
  const clock = header.locator('time');
  await expect(clock).toHaveText(/^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d$/);
  await expect(clock).not.toHaveText(await clock.innerText());

  await header.getByRole('link', { name: '交易中心' }).click();
  await expect(page).toHaveTitle('交易中心 - 芯市 | 电子元器件交易所');
  await header.getByTitle('语言').click();
  await header.getByRole('button', { name: 'English' }).click();
  await expect(page.getByRole('heading', { name: 'Order book' })).toBeVisible();
  expect(await stored(page, 'LANGUAGE')).toBe('English');
  for (const choice of ['Day', 'Red up, green down']) {
    await header.getByTitle('Appearance').click();
    await header.getByRole('button', { name: choice }).click();
  }

  await page.reload();
  await expect(page).toHaveTitle('Exchange - Partbook | Electronic Components Exchange');
  await expect(page.locator('html')).toHaveAttribute('data-skin', 'day');
  await expect(page.getByRole('tab', { name: 'Buy' })).toHaveCSS('background-color', 'rgb(198, 31, 59)');
});

test('on a phone: the drawer, the progress bar, and the way back to the top', async ({ exchange, visit }) => {
  await openMarket(exchange);
  const page = await visit('/exchange', { viewport: { ...PHONE, height: 420 } });
  const scrolled = () => page.evaluate(() => scrollY);
  await expect(tradingScreen(page).account).toBeVisible();
  await page.evaluate(() => scrollTo(0, 500));
  await page.getByRole('button', { name: 'Back to top' }).click();
  await expect.poll(scrolled).toBe(0);

  await page.getByRole('button', { name: 'Menu' }).click();
  const drawer = page.getByRole('dialog');
  await expect(drawer.getByRole('link', { name: 'Exchange' })).toHaveAttribute('aria-current', 'page');
  await expect(drawer.getByRole('link', { name: 'Login' })).toBeVisible();
  await drawer.getByRole('button', { name: 'Close' }).click();
  await expect(drawer).toBeHidden();

  const held = new Promise<() => Promise<void>>((resolve) => {
    void page.route('**/assets/login-page-*.js', (route) => resolve(() => route.continue()));
  });
  await page.evaluate(() => scrollTo(0, 500));
  await page.getByRole('link', { name: 'Please log in first' }).click();
  const bar = page.locator('.bprogress .bar');
  await expect(bar).toHaveCSS('background-color', 'rgb(255, 165, 0)');
  await expect(bar).toHaveCSS('height', '2px');
  await (
    await held
  )();
  await expect(page.getByRole('heading', { name: 'Log in to Partbook' })).toBeVisible();
  await expect(bar).toHaveCount(0);
  expect(await scrolled()).toBe(0);
  await expectNoSidewaysScroll(page);
});

test('the day skin is accessible in Chinese', async ({ exchange, visit }) => {
  const { seller, buyer } = await openMarket(exchange);
  await limitOrder(seller, 'SELL', '2', '100');
  await limitOrder(buyer, 'BUY', '1', '100');
  await limitOrder(buyer, 'BUY', '1', '99');
  const page = await visit('/exchange', { member: buyer, language: 'zh', skin: 'day' });
  await page.getByRole('textbox', { name: '数量' }).fill('500');
  await expect(page.getByRole('alert')).toHaveText('可用余额不足');
  await expect(page.getByRole('button', { name: '撤单', exact: true })).toBeVisible();
  await expectAccessible(page);
});

test.describe('the demo sandbox', () => {
  test.use({ exchangeOptions: { demo: true } });

  test('a newcomer signs in with the demo account and gets funds', async ({ visit }) => {
    const page = await visit('/exchange?symbol=BTC%2FUSDT');
    await page.getByRole('link', { name: 'Give me funds' }).click();
    await page.getByRole('button', { name: 'Fill in' }).click();
    await page.getByRole('button', { name: 'Log in' }).click();

    const screen = tradingScreen(page);
    await expect(screen.form).toContainText('Available100,000');
    await page.getByRole('button', { name: 'Give me funds' }).click();
    await expect(toastOf(page, /Added .*100,000 USDT/)).toBeVisible();
    await expect(screen.form).toContainText('Available200,000');

    await expect(screen.asks.first()).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  });
});
