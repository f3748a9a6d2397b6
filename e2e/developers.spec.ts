import { expectAccessible, expectNoSidewaysScroll } from './support/checks';
import { expect, PHONE, test } from './support/fixtures';

test('a member creates an API key, sees its secret once, and revokes it', async ({ exchange, visit }) => {
  const member = await exchange.addMember({ password: 'secret1' });
  const page = await visit('/uc/safe', { member, language: 'en', viewport: PHONE });
  const dialog = page.getByRole('dialog');

  await page.getByRole('button', { name: 'Create a key' }).click();
  await dialog.getByLabel('Name').fill('my bot');
  await dialog.getByText('Read and trade').click();
  await dialog.getByLabel('Login password').fill('secret1');
  await dialog.getByLabel('Allowed IP addresses').fill('my house');
  await expect(dialog).toContainText('Enter IP addresses or ranges');
  await dialog.getByLabel('Allowed IP addresses').fill('127.0.0.1，10.0.0.0/8');
  await dialog.getByRole('button', { name: 'Create a key' }).click();

  const secret = await dialog.getByRole('group', { name: 'Secret' }).locator('code').innerText();
  expect(secret).toHaveLength(64);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'I have kept it' }).click();
  await expect(page.locator('body')).not.toContainText(secret);
  expect(await member.api.apiKeys()).toMatchObject([
    { scope: 'TRADE', allowedAddresses: ['127.0.0.1', '10.0.0.0/8'], reuseClientOrderIds: true },
  ]);

  await expect(page.getByRole('group', { name: 'my bot' })).toContainText('Order ids can be reused');
  await page.getByRole('group', { name: 'my bot' }).getByRole('button', { name: 'Revoke' }).click();
  await page.getByRole('button', { name: 'Confirm' }).click();
  await expect(page.getByText('No API key yet')).toBeVisible();
  expect(await member.api.apiKeys()).toEqual([]);
});

test('the API can be browsed and tried at /docs, with no other host', async ({ visit }) => {
  const page = await visit('/docs');

  // The page draws only the routes that are in view, and this is the first.
  await page.getByText("The exchange's mode and public settings").click();
  await page.getByRole('button', { name: 'Try it out' }).click();
  await page.getByRole('button', { name: 'Execute' }).click();

  await expect(page.locator('.live-responses-table')).toContainText('"mode": "sandbox"');
});
