import type { Page } from '@playwright/test';
import { fillFields, openSetting, press } from './support/accounts';
import { toastOf } from './support/checks';
import { LAN_HOST } from './support/chromium';
import { expect, test } from './support/fixtures';
import { openMarket, tradingScreen } from './support/trading';

const REFUSAL = { code: 429, error: 'RATE_LIMITED', message: 'Not just now', data: null };

function refuseChanges(page: Page) {
  return page.route(/\/(favor\/add|fund-password\/set)$/, (route) =>
    route.fulfill({ status: 429, json: REFUSAL }),
  );
}

test('a failed copy, save, change or order says so and why', async ({ exchange, visit, problems }) => {
  problems.allow(/status of 429/);
  await openMarket(exchange);
  const member = await exchange.addMember({ verified: false });
  const page = await visit('/exchange', { member, host: LAN_HOST, prepare: refuseChanges });
  const screen = tradingScreen(page);

  await screen.markets.getByRole('button', { name: 'Favourite BTC/USDT' }).click();
  await expect(toastOf(page, 'Failure! Not just now')).toBeVisible();
  await expect(screen.problem).toContainText('Please finish verification first');
  await screen.problem.getByRole('link').click();

  await page.evaluate(() => Object.assign(document, { execCommand: () => false }));
  await press(page, 'Copy');
  await expect(toastOf(page, 'Copy failure')).toBeVisible();

  const dialog = await openSetting(page, 'Fund password', 'Set');
  await fillFields(dialog, {
    'Login password': 'secret-1',
    'New fund password': 'fund-123',
    'Confirm fund password': 'fund-123',
  });
  await press(dialog, 'Save');
  await expect(dialog.getByRole('alert')).toHaveText(/Failed to save!\s*Not just now/);
});

test('a token that cannot be read is logged, and an empty one is sent', async ({ visit }) => {
  const warnings: string[] = [];
  let check: Promise<{ headers: () => Record<string, string> }> | undefined;
  await visit('/login', {
    async prepare(page) {
      page.on('console', (message) => warnings.push(message.text()));
      check = page.waitForRequest('**/api/uc/**');
      await page.addInitScript(() => localStorage.setItem('TOKEN', '{broken'));
    },
  });
  expect((await check)?.headers()['x-auth-token']).toBe('');
  expect(warnings).toContainEqual(expect.stringContaining('Cannot read TOKEN'));
});
