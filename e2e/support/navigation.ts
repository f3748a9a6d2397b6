import { expect, type Page, type Request } from '@playwright/test';

/** Returns a wait for the page to have drawn all that it asked for. */
export function watchRequests(page: Page) {
  const pending = new Set<Request>();
  page.on('request', (request) => pending.add(request));
  page.on('requestfinished', (request) => pending.delete(request));
  page.on('requestfailed', (request) => pending.delete(request));
  return async function settled() {
    const isQuiet = async () => {
      const wasQuiet = pending.size === 0;
      await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn, 30))));
      return wasQuiet && pending.size === 0;
    };
    await expect.poll(isQuiet, { intervals: [20] }).toBe(true);
    await expect(page.getByRole('status').filter({ hasText: /^(Loading|加载中)$/ })).toHaveCount(0);
  };
}

/** Moves as the Back button does, which spares a reload of the whole site for each route. */
export async function navigate(page: Page, address: string) {
  await page.evaluate((url) => {
    // The shell takes over scrolling each time that it shows a page, which tells us when it has.
    history.scrollRestoration = 'auto';
    history.pushState({ key: String(performance.now()) }, '', url);
    dispatchEvent(new PopStateEvent('popstate'));
  }, address);
  await expect.poll(() => page.evaluate(() => history.scrollRestoration), { intervals: [20] }).toBe('manual');
}
