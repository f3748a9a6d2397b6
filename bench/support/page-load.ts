import type { Browser } from '@playwright/test';
import { median, millisecondsOf } from './figures';

const ROUNDS = 21;
/** Rows subscribe once they are on screen. */
const SETTLE_MS = 1500;

export interface PageLoad {
  requests: number;
  kilobytes: number;
  subscriptions: number;
  /** The sum of each request's median time. */
  milliseconds: number;
}

/** Opens a page in Chromium to learn what it asks for, and then times those requests alone. */
export async function measurePage(browser: Browser, origin: string, path: string): Promise<PageLoad> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  const addresses: string[] = [];
  let subscriptions = 0;
  page.on('request', (request) => {
    if (request.resourceType() === 'fetch' && request.method() === 'GET') addresses.push(request.url());
  });
  page.on('websocket', (socket) =>
    socket.on('framesent', ({ payload }) => {
      if (String(payload).includes('"op":"subscribe"')) subscriptions += 1;
    }),
  );
  await page.goto(origin + path);
  await page.locator('a[href^="/exchange?symbol="]').nth(5).waitFor();
  await page.waitForTimeout(SETTLE_MS);
  await page.close();

  const load = { requests: addresses.length, kilobytes: 0, subscriptions, milliseconds: 0 };
  for (const address of addresses) {
    const read = async (): Promise<number> => (await (await fetch(address)).arrayBuffer()).byteLength;
    load.kilobytes += (await read()) / 1000;
    const times: number[] = [];
    while (times.length < ROUNDS) times.push(await millisecondsOf(read));
    load.milliseconds += median(times);
  }
  return load;
}
