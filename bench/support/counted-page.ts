import type { Browser, Locator, Page } from '@playwright/test';

const STEP_TIMEOUT_MS = 120_000;

export interface CountedPage {
  page: Page;
  /** As the browser saw them. Picking a file in the system's dialog is not among them. */
  clicks: () => number;
  press: (name: string | RegExp, scope?: Locator) => Promise<void>;
  follow: (name: string | RegExp) => Promise<void>;
  upload: (csv: string) => Promise<void>;
}

/** Opens a page in English, in a profile of its own that starts with these items in its storage. */
export async function openCounted(
  browser: Browser,
  address: string,
  stored: Record<string, unknown>,
): Promise<CountedPage> {
  const localStorage = Object.entries(stored).map(([name, value]) => ({
    name,
    value: JSON.stringify(value),
  }));
  localStorage.push({ name: 'LANGUAGE', value: 'English' });
  const page = await browser.newPage({
    viewport: { width: 1280, height: 720 },
    storageState: { cookies: [], origins: [{ origin: new URL(address).origin, localStorage }] },
  });
  page.setDefaultTimeout(STEP_TIMEOUT_MS);
  let clicks = 0;
  await page.exposeFunction('countClick', () => (clicks += 1));
  await page.addInitScript("addEventListener('pointerdown', () => countClick(), true)");
  await page.goto(address);
  return {
    page,
    clicks: () => clicks,
    press: (name, scope) => (scope ?? page).getByRole('button', { name, exact: true }).click(),
    follow: (name) => page.getByRole('link', { name, exact: true }).first().click(),
    async upload(csv) {
      const drop = page.locator('label:has(input[type=file])');
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), drop.click()]);
      await chooser.setFiles({ name: 'list.csv', mimeType: 'text/csv', buffer: Buffer.from(csv) });
    },
  };
}
