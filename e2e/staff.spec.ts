import { fillFields, press } from './support/accounts';
import { asOperator, menuEntry } from './support/console';
import { expect, test } from './support/fixtures';

test("an admin adds a packer, and a colleague's menu follows their roles", async ({ exchange, visit }) => {
  const colleague = await visit('/operator/withdrawals', {
    prepare: asOperator(exchange, 'bea', ['WAREHOUSE']),
  });
  await expect(colleague.getByRole('heading', { name: 'Overview' })).toBeVisible();
  await expect(menuEntry(colleague, 'Shipping')).toBeVisible();
  await expect(menuEntry(colleague, 'Withdrawals')).toHaveCount(0);

  const page = await visit('/operator/staff', { prepare: asOperator(exchange, 'ann') });
  const dialog = page.getByRole('dialog');
  await press(page, 'Add operator');
  await fillFields(dialog, { Name: 'cy' });
  await dialog.getByRole('checkbox', { name: 'Warehouse' }).check();
  await press(dialog, 'Add operator');
  await expect(page.getByRole('textbox', { name: 'Set-up link for cy' })).toHaveValue(/\/operator\/setup#./);
  await press(page.getByRole('dialog', { name: 'Set-up link for cy' }), 'Close');

  await press(page.getByRole('row', { name: 'bea' }), 'Change roles');
  await dialog.getByRole('checkbox', { name: 'Finance' }).check();
  await press(dialog, 'Change roles');
  await menuEntry(page, 'Action log').click();
  await expect(page.getByText('Made the operator bea Finance, Warehouse')).toBeVisible();
  await colleague.reload();
  await expect(menuEntry(colleague, 'Withdrawals')).toBeVisible();
});
