import { fillFields, press } from './support/accounts';
import { asOperator, menuEntry, pressAndConfirm } from './support/console';
import { expect, test } from './support/fixtures';
import { NETWORK_ERRORS } from './support/network';

test('a credit above the threshold waits for a colleague, also when its reply is lost', async ({
  exchange,
  visit,
  problems,
}) => {
  problems.allow(NETWORK_ERRORS);
  await exchange.api.sandboxAsset({ unit: 'CNY', scale: 8 });
  const member = await exchange.addMember();
  const { id } = await member.api.depositCurrency({
    unit: 'CNY',
    method: 'BANK',
    amount: '500',
    requestId: 'first',
  });
  const bob = await visit('/operator', { prepare: asOperator(exchange, 'bob', ['ADMIN']) });
  const ann = await visit('/operator/approvals', { prepare: asOperator(exchange, 'ann') });
  const dialog = ann.getByRole('dialog');

  await press(ann, 'Approval settings');
  await fillFields(dialog, { 'Deposits credited': '100' });
  await dialog.getByRole('switch', { name: 'Require a second person' }).check();
  await press(dialog, 'Save');
  await expect(dialog).toBeHidden();

  await ann.route('**/trpc/deposits.confirm', async (route) => {
    await route.fetch();
    await route.abort();
  });
  await menuEntry(ann, 'Deposits').click();
  await press(ann, 'Credit');
  await fillFields(dialog, { 'Transaction number': 'slip-1' });
  await dialog.locator('[type=submit]').click();
  await expect(ann.getByText('Sent for approval as request #1')).toBeVisible();
  await expect(dialog).toBeHidden();
  const sentence = `Credit 500 CNY for deposit #${id}, transaction slip-1`;
  await menuEntry(ann, 'Approvals').click();
  await expect(ann.getByRole('region', { name: sentence }).getByRole('button')).toHaveText(['Withdraw']);
  expect((await member.api.wallet({ coin: 'CNY' })).available).toBe('0');

  await menuEntry(bob, 'Approvals').click();
  await pressAndConfirm(bob.getByRole('region', { name: sentence }), 'Approve');
  await expect(bob.getByText('Nothing waits for approval')).toBeVisible();
  expect((await member.api.wallet({ coin: 'CNY' })).available).toBe('500');

  await menuEntry(bob, 'Action log').click();
  await bob
    .getByRole('row', { name: 'Approved by bob' })
    .getByRole('link', { name: `#${id}` })
    .click();
  await expect(bob.getByRole('heading', { name: 'Deposits' })).toBeVisible();
  await expect(bob.getByRole('row', { name: 'slip-1' })).toContainText('ann, bob');
});
