import { readFile } from 'node:fs/promises';
import { bankBinding, FUND_PASSWORD } from '../apps/server/test/support/identity';
import { press } from './support/accounts';
import { leaveUnfunded } from './support/console';
import { expect, test, type TestMember } from './support/fixtures';
import { limitOrder, openMarket, tradingScreen } from './support/trading';

const WITHDRAWAL = { amount: '10', fee: '0', fundPassword: FUND_PASSWORD, requestId: 'first' };

async function trade({ seller, buyer }: Record<'seller' | 'buyer', TestMember>, price: string) {
  await limitOrder(seller, 'SELL', '1', price);
  await limitOrder(buyer, 'BUY', '1', price);
}

test('a change is measured from the price 24 hours ago, and its line rises', async ({ exchange, visit }) => {
  await trade(await openMarket(exchange), '15');
  await exchange.api.sandboxClock({ advanceSeconds: 26 * 3600 });
  const trader = () => exchange.addMember({ balances: { BTC: '1', USDT: '100' } });
  await trade({ seller: await trader(), buyer: await trader() }, '30');
  const markets = (await visit('/')).getByRole('table', { name: 'Markets' });
  await expect(markets).toContainText('+100.0%');
  const points = await markets.locator('polyline').last().getAttribute('points');
  const depths = (points ?? '').split(' ').map((point) => Number(point.split(',')[1]));
  expect(depths).toEqual(depths.toSorted((left, right) => right - left));
  expect(depths[0]).toBeGreaterThan(depths.at(-1) ?? Infinity);
});

test('a tiny fall is 0.0%, and daily candles say that they are UTC days', async ({ exchange, visit }) => {
  const traders = await openMarket(exchange);
  await trade(traders, '1000');
  await trade(traders, '999.99');
  const screen = tradingScreen(await visit('/exchange'));
  await screen.choose('1D');
  await expect.soft(screen.chart).toContainText('Days start at 00:00 UTC');
  await expect(screen.ticker).toContainText('0.0%');
  await expect(screen.page.locator('main')).not.toContainText('-0.0%');
});

test('a partly filled open order has details, and its average is rounded', async ({ exchange, visit }) => {
  const { seller, buyer } = await openMarket(exchange);
  await limitOrder(seller, 'SELL', '1', '10');
  await limitOrder(seller, 'SELL', '2', '11');
  const { orderId } = await limitOrder(buyer, 'BUY', '5', '11');
  const page = await visit('/uc/entrust/current', { member: buyer });
  await press(page, 'Details');
  await expect(page.getByRole('table', { name: 'Fills' }).locator('tbody tr')).toHaveCount(2);
  await expect(page.getByText(`Order ${orderId}`)).toContainText('Average 10.67');

  await buyer.api.cancelOrder({ orderId });
  await page.goto('/uc/entrust/history');
  await expect(page.getByRole('cell', { name: '10.67' })).toBeVisible();
  const download = page.waitForEvent('download');
  await press(page, 'Export CSV');
  const lines = (await readFile(await (await download).path(), 'utf8')).trim().split(/\r?\n/);
  expect(lines.map((line) => line.split(',').slice(-4, -2))).toEqual([
    ['Time in force', 'Average price'],
    ['GTC', '10.6667'],
  ]);
});

test('a withdrawal that a debt or a dry hot wallet holds says why', async ({ exchange, visit }) => {
  const { buyer } = await openMarket(exchange);
  const member = await exchange.addMember({ fundPassword: FUND_PASSWORD });
  const { address } = await member.api.depositAddress({ unit: 'BTC' });
  await exchange.api.sandboxChainSend({ unit: 'BTC', amount: '1', address });
  await exchange.api.sandboxMine({ blocks: 2 });
  await trade({ seller: member, buyer }, '100');
  await member.api.withdraw({ ...WITHDRAWAL, unit: 'USDT', address: 'elsewhere' });
  await exchange.api.sandboxReorg({ blocks: 2 });
  const page = await visit('/uc/withdraw?unit=USDT', { member });
  await expect(page.getByRole('table', { name: 'Withdrawal records' })).toContainText(
    'On hold until you repay',
  );

  await exchange.api.sandboxAsset({ unit: 'ETH', scale: 8, autoWithdrawBelow: '100' });
  const payee = await exchange.addMember({
    fundPassword: FUND_PASSWORD,
    ageDays: 2,
    balances: { ETH: '10' },
  });
  const { id } = await payee.api.withdraw({ ...WITHDRAWAL, unit: 'ETH', address: 'elsewhere' });
  leaveUnfunded(exchange, id);
  const waiting = await visit('/uc/withdraw?unit=ETH', { member: payee });
  await expect(waiting.getByRole('table', { name: 'Withdrawal records' })).toContainText(
    'On hold until the exchange refills its payout wallet',
  );
});

test('CNY records name their method', async ({ exchange, visit }) => {
  await exchange.api.sandboxAsset({ unit: 'CNY', scale: 8 });
  const member = await exchange.addMember({ fundPassword: FUND_PASSWORD, balances: { CNY: '100' } });
  await member.api.bindBankAccount(bankBinding());
  await member.api.withdrawCurrency({ ...WITHDRAWAL, unit: 'CNY', method: 'BANK' });
  const page = await visit('/uc/withdraw?unit=CNY', { member });
  await expect(page.getByRole('table', { name: 'Withdrawal records' })).toContainText('Bank transfer');

  await page.goto('/uc/recharge?unit=CNY');
  await page.getByText('Alipay').click();
  await page.getByRole('textbox').first().fill('500');
  await page.locator('[type=submit]').click();
  await expect(page.getByRole('table', { name: 'Deposit records' })).toContainText('Alipay');
});

test('help search reads the articles', async ({ visit }) => {
  const page = await visit('/help');
  await page.getByRole('main').getByRole('searchbox').fill('fund password');
  await expect(page.getByRole('link', { name: /storage/i })).toHaveCount(0);
  await expect(page.getByRole('link', { name: 'Withdrawals and reviews' })).toBeVisible();
});
