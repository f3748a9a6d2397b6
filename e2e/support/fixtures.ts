import { test as base, expect, type BrowserContext, type Page } from '@playwright/test';
import type * as Testkit from '../../apps/server/src/testkit/index';
import { NO_CHROMIUM } from './chromium';
import { Exchanges } from './exchanges';
import { Problems } from './problems';

export { expect };
export type TestMember = Testkit.TestMember;
export type TestExchange = Testkit.TestExchange;

export const PHONE = { width: 390, height: 844 };

interface Visit {
  member?: TestMember;
  /** English unless given. Null stores nothing, like a first visit. */
  language?: 'en' | 'zh' | null;
  skin?: 'night' | 'day';
  viewport?: { width: number; height: number };
  /** Another name for the server, such as `LAN_HOST`. */
  host?: string;
  /** Runs before the page loads, to set up routes or a clock. */
  prepare?: (page: Page) => Promise<unknown>;
}

interface Fixtures {
  needsChromium: void;
  /** Set with `test.use`. By default the exchange is empty. */
  exchangeOptions: Testkit.ExchangeOptions;
  /** The built server and site, new for each test. */
  exchange: TestExchange;
  problems: Problems;
  /** Opens a path in a browser profile of its own. */
  visit: (path: string, options?: Visit) => Promise<Page>;
}

async function storageOf({ member, language = 'en', skin }: Visit) {
  const stored = {
    LANGUAGE: language && { en: 'English', zh: 'Chinese simplified' }[language],
    SKIN: skin,
    TOKEN: member && JSON.stringify({ token: member.token }),
    MEMBER: member && JSON.stringify(await member.api.myInfo()),
  };
  return Object.entries(stored).flatMap(([name, value]) => (value ? [{ name, value }] : []));
}

export const test = base.extend<Fixtures, { exchanges: Exchanges }>({
  exchanges: [
    // Playwright reads a fixture's needs from this pattern.
    // oxlint-disable-next-line no-empty-pattern
    async ({}, provide) => {
      const exchanges = new Exchanges();
      await provide(exchanges);
      await exchanges.removeData();
    },
    { scope: 'worker' },
  ],

  needsChromium: [
    async ({ launchOptions }, provide, testInfo) => {
      testInfo.skip(!launchOptions.executablePath, NO_CHROMIUM);
      await provide();
    },
    { auto: true },
  ],

  exchangeOptions: [{}, { option: true }],

  exchange: async ({ exchanges, exchangeOptions }, provide) => {
    const exchange = await exchanges.start(exchangeOptions);
    await provide(exchange);
    const audit = await exchange.api.sandboxAudit().finally(() => exchange.stop());
    expect(audit.problems).toEqual([]);
  },

  problems: async ({ exchange }, provide) => {
    const problems = new Problems(new URL(exchange.url).port);
    await provide(problems);
    expect(problems.unexpected()).toEqual([]);
  },

  visit: async ({ browser, exchange, problems }, provide) => {
    const contexts: BrowserContext[] = [];
    await provide(async (path, options = {}) => {
      const origin = exchange.url.replace('127.0.0.1', options.host ?? '127.0.0.1');
      const context = await browser.newContext({
        baseURL: origin,
        storageState: { cookies: [], origins: [{ origin, localStorage: await storageOf(options) }] },
        ...(options.viewport && { viewport: options.viewport }),
      });
      contexts.push(context);
      const page = await context.newPage();
      await problems.watch(page);
      await options.prepare?.(page);
      await page.goto(path);
      return page;
    });
    for (const context of contexts) await context.close();
  },
});
