import { join } from 'node:path';
import type { Role } from '@partbook/contracts';
import type { Locator, Page } from '@playwright/test';
import Sqlite from 'better-sqlite3';
import sharp from 'sharp';
import { consoleClient } from '../../apps/server/test/support/console-client';
import { fillFields, press } from './accounts';
import type { TestExchange } from './fixtures';

/** For `visit`'s `prepare`: the page opens signed in as a new operator of the sandbox. */
export function asOperator({ api }: TestExchange, name = 'operator', roles?: Role[]) {
  return async (page: Page) => {
    const operator = JSON.stringify(await api.sandboxOperator({ name, roles }));
    await page.addInitScript((stored) => localStorage.setItem('OPERATOR', stored), operator);
  };
}

/** Another operator, who works through the console's API. */
export async function addColleague({ url, api }: TestExchange) {
  return consoleClient(url, (await api.sandboxOperator({ name: 'colleague' })).token);
}

function storeSetting({ dataDir }: TestExchange, key: string, value: object) {
  const database = new Sqlite(join(dataDir, 'partbook.db'));
  database.prepare('REPLACE INTO "Setting" VALUES (?, ?)').run(key, JSON.stringify(value));
  database.close();
}

/** The state that restoring a backup leaves. */
export function pausePayouts(exchange: TestExchange) {
  storeSetting(exchange, 'payouts', { paused: true });
}

/** The state that a dry hot wallet leaves, as `evm-payouts.test.ts` shows. A sandbox's wallet never runs dry. */
export function leaveUnfunded(exchange: TestExchange, withdrawalId: string) {
  storeSetting(exchange, 'unfundedPayouts:sandbox', { ids: [Number(withdrawalId)] });
}

export function menuEntry(page: Page, name: string) {
  return page.getByRole('navigation', { name: 'Menu' }).getByRole('link', { name });
}

export async function choose(page: Page, field: string, option: string) {
  const box = page.getByRole('dialog').getByLabel(field, { exact: true });
  await box.click();
  const list = page.locator(`.ant-select-dropdown:has([id="${await box.getAttribute('aria-controls')}"])`);
  await list.getByTitle(option).click();
}

/** Fills in the open dialog, submits it, and waits until it has been accepted. */
export async function submitDialog(page: Page, values: Record<string, string> = {}) {
  const dialog = page.getByRole('dialog');
  await fillFields(dialog, values);
  await dialog.locator('[type=submit]').click();
  await dialog.waitFor({ state: 'hidden' });
}

/** Presses a button that asks before it acts. */
export async function pressAndConfirm(scope: Locator, name: string) {
  await press(scope, name);
  await press(scope.page().getByRole('dialog'), 'Confirm');
}

export async function photo() {
  const canvas = sharp({ create: { width: 300, height: 200, channels: 3, background: '#f80' } });
  return { name: 'photo.jpg', mimeType: 'image/jpeg', buffer: await canvas.jpeg().toBuffer() };
}
