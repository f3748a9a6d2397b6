import { expectAccessible, toastOf } from './support/checks';
import { expect, test } from './support/fixtures';
import { limitOrder, openMarket, tradingScreen } from './support/trading';

test('a stop is placed, drawn, lowered, moved and triggered on the screen', async ({
  exchange,
  visit,
  problems,
}) => {
  problems.allow(/status of 409/);
  const { seller, buyer } = await openMarket(exchange);
  async function trade(price: string) {
    await limitOrder(seller, 'SELL', '0.1', price);
    await limitOrder(buyer, 'BUY', '0.1', price);
  }
  await trade('100');
  const screen = tradingScreen(await visit('/exchange', { member: seller }));
  const { page, form, field } = screen;
  const lines = page.getByRole('list', { name: 'Your orders on the chart' }).getByRole('listitem');
  await expect(field('Price')).toHaveValue('100');

  await form.getByRole('tab', { name: 'Sell' }).click();
  await form.getByRole('tab', { name: 'Stop', exact: true }).click();
  await field('Stop price').fill('110');
  await expect(form).toContainText('Take-profit: when the price rises to 110');
  await field('Stop price').fill('100');
  await expect(screen.problem).toContainText('must be below the last price, 100');
  await field('Stop price').fill('95');
  await expect(form).toContainText('Stop-loss: when the price falls to 95');
  await expect(form).toContainText('A price above the stop price may never fill');
  await field('Price').fill('94');
  await expect(form).not.toContainText('may never fill');
  await screen.placeLimit('Sell', '2', '94');
  await expect(screen.rows('Open orders')).toHaveText([/Stop-loss ≤ 95\.00.*94\.002\.000.*Not triggered/]);
  await expect(lines).toHaveText(['Stop-loss Sell 2 at 95.00']);
  await expect(screen.asks).toHaveCount(0);

  const dialog = page.getByRole('dialog');
  const edit = screen.account.getByRole('button', { name: 'Edit' });
  await edit.click();
  await dialog.getByLabel('Amount').fill('1.5');
  await expect(dialog.getByRole('status')).toHaveText('The order keeps its place in the queue.');
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(toastOf(page, 'Amount lowered')).toBeVisible();
  await expect(screen.rows('Open orders')).toHaveText([/94\.001\.500/]);

  await edit.click();
  const replace = dialog.getByRole('button', { name: 'Cancel and replace' });
  await dialog.getByLabel('Stop price').fill('101');
  await replace.click();
  await expect(dialog).toContainText('must be below the last price, 100');
  await dialog.getByLabel('Stop price').fill('97');
  await expect(dialog).not.toContainText('must be below');
  await replace.click();
  await expect(lines).toHaveText(['Stop-loss Sell 1.5 at 97.00']);

  await trade('97');
  await expect(screen.asks).toHaveText(['94.00 1.500 1.500']);
  await expect(lines).toHaveText(['Sell 1.5 at 94.00']);
  await screen.choose('Order history');
  await expect(screen.rows('Order history').filter({ hasText: 'Stop-loss ≤ 95.00' })).toContainText(
    'Canceled',
  );
});
