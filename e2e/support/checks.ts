import { expect, type Page } from '@playwright/test';
import axe from 'axe-core';

declare global {
  interface Window {
    axe: typeof axe;
  }
}

export async function expectAccessible(page: Page) {
  // Loading axe takes as long as running it, so a page keeps its copy.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const violations = await page.evaluate(
    async () => (await window.axe.run({ resultTypes: ['violations'] })).violations,
  );
  const serious = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
  expect(serious).toEqual([]);
}

export async function expectNoSidewaysScroll(page: Page) {
  const overflow = () => document.documentElement.scrollWidth - document.documentElement.clientWidth;
  await expect.poll(() => page.evaluate(overflow)).toBe(0);
}

export function toastOf(page: Page, text: string | RegExp) {
  return page.locator('[data-toast]').filter({ hasText: text });
}

export function stored(page: Page, key: string) {
  return page.evaluate((name) => localStorage.getItem(name), key);
}

export function warnsOnUnload(page: Page) {
  return page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
}
