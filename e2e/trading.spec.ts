import { expectAccessible, expectNoSidewaysScroll, toastOf } from './support/checks';
import { LAN_HOST } from './support/chromium';
import { expect, PHONE, test } from './support/fixtures';
import { limitOrder, openMarket, tradingScreen } from './support/trading';

test('two members trade, and each sees everything change without a reload', async ({ exchange, visit }) => {
  const members = await openMarket(exchange);
  const seller = tradingScreen(await visit('/exchange', { member: members.seller }));
  const buyer = tradingScreen(await visit('/exchange', { member: members.buyer, host: LAN_HOST }));
  expect(await buyer.page.evaluate(() => isSecureContext)).toBe(false);
  await expect(buyer.chart).toContainText('No trades yet');

  await seller.placeLimit('Sell', '２', '1,000.5');
  await expect(seller.rows('Open orders')).toHaveText([/Sell Limit.*1,000\.502\.0000\.0002,001\.00Open/]);
  await expect(seller.asks).toHaveAttribute('title', 'You have an order here');
  await expect(buyer.asks).toHaveText(['1,000.50 2.000 2.000']);
  await expect(buyer.asks).not.toHaveAttribute('title');

  await buyer.field('Amount').fill('0.5');
  await buyer.asks.click();
  await expect(buyer.field('Price')).toHaveValue('1000.5');
  await expect(buyer.field('Total')).toHaveValue('500.25');
  await buyer.field('Amount').press('Enter');
  await expect(toastOf(buyer.page, 'Bought 0.5 BTC at 1,000.50 USDT')).toBeVisible();

  for (const screen of [seller, buyer]) {
    await expect(screen.asks).toHaveText(['1,000.50 1.500 1.500']);
    await expect(screen.tape).toHaveText([/1,000\.50 ↑ 0\.500/]);
    await expect(screen.chart).toContainText(/C 1,000\.50.*Vol 0\.500/);
    await expect(screen.ticker).toContainText('24h turnover (USDT)500.25');
  }
  await expect(seller.rows('Open orders')).toHaveText([/0\.500.*Partly filled/]);
  await buyer.choose('Order history');
  await buyer.account.getByRole('button', { name: 'Details' }).click();
  await expect(buyer.rows('Fills')).toHaveText([/Taker1,000\.500\.500500\.251\.0005/]);
  await buyer.choose('Balances');
  await expect(buyer.rows('Balances')).toHaveText([/BTC.*0\.50000000/, /USDT.*9,498\.74950000/]);

  await seller.choose('Balances');
  await expect(seller.rows('Balances').last()).toContainText('499.74975000');
  await limitOrder(members.buyer, 'BUY', '0.5', '1000.5');
  await expect(seller.rows('Balances').last()).toContainText('999.49950000');

  await seller.choose('Open orders');
  await seller.account.getByRole('button', { name: 'Cancel', exact: true }).click();
  await expect(toastOf(seller.page, 'Cancel order Successful')).toBeVisible();
  await expect(buyer.asks).toHaveCount(0);
});

test('the form takes 100%, keeps its input, and says why an order stopped', async ({
  exchange,
  visit,
  problems,
}) => {
  problems.allow(/status of 409/);
  const { seller, buyer } = await openMarket(exchange);
  await limitOrder(seller, 'SELL', '1', '10');
  await limitOrder(seller, 'SELL', '1', '100');
  const screen = tradingScreen(await visit('/exchange', { member: buyer }));

  await screen.choose('Post only');
  await screen.placeLimit('Buy', '1', '10');
  await expect(screen.problem).toHaveText('A post-only order at this price would trade at once');
  await expect(screen.field('Amount')).toHaveValue('1');
  const isSwallowed = await screen.field('Amount').evaluate((input) => {
    const enter = { key: 'Enter', isComposing: true, bubbles: true, cancelable: true };
    return !input.dispatchEvent(new KeyboardEvent('keydown', enter));
  });
  expect(isSwallowed).toBe(true);

  await screen.choose('Market');
  await screen.field('Total').fill('110');
  await screen.submit.click();
  await expect(screen.problem).toContainText(
    'Bought 1 BTC at 10.00 USDT. The order stopped at the price band',
  );
  await expect(screen.form).toContainText('Available9,989.98');

  await screen.choose('Limit');
  await screen.field('Price').fill('7');
  await screen.form.getByRole('slider').press('End');
  await expect(screen.field('Amount')).toHaveValue('1424.291');
  await screen.submit.click();
  await expect(screen.bids).toHaveText(['7.00 1,424.291 1,424.291']);

  await screen.choose('GTC');
  await screen.placeLimit('Sell', '1', '7');
  await expect(screen.problem).toContainText('Nothing traded. The order reached your own order');

  await screen.account.getByRole('button', { name: 'Cancel all' }).click();
  await screen.page.getByRole('tooltip').getByRole('button', { name: 'Cancel all' }).click();
  await expect(screen.account).toContainText('No open orders');
});

test('markets are searched, starred and switched without reading them all', async ({ exchange, visit }) => {
  const { buyer } = await openMarket(exchange);
  await exchange.addMarket({ base: 'ETH', quote: 'USDT', priceScale: 2, amountScale: 3 });
  const paths: string[] = [];
  const page = await visit('/exchange?symbol=BTC%2FUSDT', {
    member: buyer,
    prepare: async (blank) => blank.on('request', (request) => paths.push(request.url())),
  });
  const { markets, submit, choose } = tradingScreen(page);
  await markets.getByRole('button', { name: 'Favourite BTC/USDT' }).click();
  await markets.getByRole('textbox').fill('ｅｔｈ');
  await expect(markets.getByRole('link')).toHaveText([/ETH\/USDT/]);
  await markets.getByRole('link').click();
  await expect(submit).toHaveText('Buy ETH');

  await markets.getByRole('textbox').clear();
  await choose('Favourites');
  await expect(markets.getByRole('link')).toHaveText([/BTC\/USDT/]);
  await choose('Parts');
  await expect(markets).toContainText('No market matches');
  expect(paths.filter((path) => path.endsWith('/market/symbol'))).toEqual([]);
});

test('on a phone a long symbol fits, and orders are placed from a sheet', async ({ exchange, visit }) => {
  const base = 'STM32F103C8T6-A';
  const symbol = `${base}/CNY`;
  await exchange.addMarket({ base, quote: 'CNY', priceScale: 6, amountScale: 0, amountStep: '10' });
  const seller = await exchange.addMember({ balances: { [base]: '500000' } });
  const buyer = await exchange.addMember({ balances: { CNY: '1000000' } });
  await limitOrder(seller, 'SELL', '250000', '12.345678', symbol);
  const page = await visit('/exchange', { member: buyer, viewport: PHONE });
  const screen = tradingScreen(page);

  await page.getByRole('button', { name: 'Buy', exact: true }).click();
  await screen.placeLimit('Buy', '15', '12.345678');
  await expect(screen.problem).toHaveText('The amount must be a multiple of 10');
  await expectAccessible(page);
  await screen.placeLimit('Buy', '20000', '12.345678');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(screen.chart).toContainText('Vol 20,000');
  await expectNoSidewaysScroll(page);

  await screen.choose('Order book');
  await expect(screen.asks).toHaveText(['12.345678 230,000 230,000']);
  await screen.choose('Order history');
  await expect(screen.rows('Order history')).toHaveText([/Finished/]);
  await expectNoSidewaysScroll(page);
});
