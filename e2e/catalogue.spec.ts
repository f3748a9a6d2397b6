import { fillFields, press } from './support/accounts';
import { expectAccessible, expectNoSidewaysScroll } from './support/checks';
import { addColleague, asOperator } from './support/console';
import { expect, PHONE, test } from './support/fixtures';

test("an operator corrects a part's parameters, and a visitor filters by them", async ({
  exchange,
  visit,
  problems,
}) => {
  problems.allow(/status of 400/);
  const { catalogue } = await addColleague(exchange);
  for (const mpn of ['CL10B104KB8NNNC', 'CL10A105KO8NNNC']) {
    await catalogue.savePart.mutate({ mpn, manufacturer: 'Samsung' });
  }
  const page = await visit('/operator/catalogue', { prepare: asOperator(exchange) });
  const dialog = page.getByRole('dialog');
  await press(page.getByRole('row', { name: 'CL10B104KB8NNNC' }), 'Edit');
  await expect(dialog.getByLabel('Rated voltage')).toHaveAttribute('placeholder', '50 V');
  await press(dialog, 'Add an attribute');
  await fillFields(dialog, {
    'Rated voltage': 'high',
    'Name of attribute 1': 'Height',
    'Value of attribute 1': '0.8 mm',
  });
  await press(dialog, 'Save');
  await expect(dialog).toContainText('"high" cannot be read');
  await fillFields(dialog, { 'Rated voltage': '25' });
  await press(dialog, 'Save');
  await expect(dialog).toHaveCount(0);

  await page.setViewportSize(PHONE);
  await page.goto('/parts');
  await expect(page.getByText('Parts: 2')).toBeVisible();
  await press(page, 'Filter by parameters');
  await page.getByRole('textbox', { name: 'Value' }).fill('0u1');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Parts: 1')).toBeVisible();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await page.getByRole('link', { name: 'CL10B104KB8NNNC' }).click();
  await expect(page.getByRole('region', { name: 'Parameters' })).toContainText(
    /100 nF.*25 V.*X7R.*Height0.8 mm/,
  );
  await expect(page).toHaveTitle(/^CL10B104KB8NNNC Samsung/);
});
