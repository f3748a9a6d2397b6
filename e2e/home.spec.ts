import { expectAccessible, expectNoSidewaysScroll } from './support/checks';
import { expect, test } from './support/fixtures';
import { limitOrder, openMarket, SYMBOL } from './support/trading';

test('the home page follows trades, keeps favourites and leads to a market', async ({ exchange, visit }) => {
  const { seller, buyer } = await openMarket(exchange);
  await limitOrder(seller, 'SELL', '1', '100');
  await limitOrder(buyer, 'BUY', '1', '100');
  const page = await visit('/index', { member: buyer });
  const figures = page.getByRole('region', { name: 'The exchange in figures' });
  await expect(figures.getByRole('definition')).toHaveText(['1', '2', '1', '100']);
  await expect(page.getByRole('region', { name: 'Announcements' })).toHaveCount(0);

  const row = page.getByRole('row').filter({ hasText: SYMBOL });
  await expect(row).toContainText('100.00');
  await limitOrder(seller, 'SELL', '1', '112.34');
  await limitOrder(buyer, 'BUY', '1', '112.34');
  await expect(row).toContainText('112.34+12.3%');
  await expect(row.locator('polyline:visible')).toHaveAttribute('points', /^0,94 .*100,6$/);
  await expectAccessible(page);

  await page.getByRole('tab', { name: 'Favourites' }).click();
  await expect(page.getByText('Star a market to keep it here')).toBeVisible();
  await page.getByRole('tab', { name: 'Digital assets' }).click();
  await row.getByRole('button', { name: `Favourite ${SYMBOL}` }).click();
  await expect.poll(() => buyer.api.favourites()).toEqual([SYMBOL]);
  await page.getByRole('tab', { name: 'Favourites' }).click();
  await row.click();
  await expect(page).toHaveURL('/exchange?symbol=BTC%2FUSDT');
  await expect(page.getByRole('heading', { name: 'Order book' })).toBeVisible();
  await expect(page.getByRole('contentinfo')).toHaveCount(0);

  await page.getByRole('banner').getByRole('link', { name: 'Partbook' }).click();
  await expect(page).toHaveURL('/');
  await expect(page).toHaveTitle('Partbook | Electronic Components Exchange');
});

test('with many markets it reads and follows only those it shows, and finds the rest', async ({
  exchange,
  visit,
}) => {
  for (let number = 10; number < 25; number++) {
    await exchange.addMarket({ base: `COIN${number}`, quote: 'USDT', priceScale: 2, amountScale: 2 });
  }
  const received: Promise<string>[] = [];
  const page = await visit('/no/such/page', {
    viewport: { width: 1000, height: 1800 },
    prepare: async (blank) => {
      blank.on('response', (response) => {
        if (response.url().includes('/market/')) received.push(response.text());
      });
      blank.on('websocket', (socket) => {
        socket.on('framereceived', ({ payload }) => received.push(Promise.resolve(String(payload))));
      });
    },
  });
  const traffic = async () => (await Promise.all(received)).join('\n');
  const rows = page.getByRole('table', { name: 'Markets' }).locator('tbody tr');
  await expect(rows).toHaveCount(10);
  await expect.poll(traffic).toMatch(/"channel":"thumb".*COIN19/);
  expect(await traffic()).not.toMatch(/COIN2\d/);
  await expectNoSidewaysScroll(page);

  await page.getByRole('searchbox', { name: 'Search markets' }).fill(' ｃoin24 ');
  await expect(rows).toHaveText([/COIN24\/USDT/]);
  await page.getByRole('button', { name: 'Favourite COIN24/USDT' }).click();
  await expect(page).toHaveURL(/\/login/);
});
