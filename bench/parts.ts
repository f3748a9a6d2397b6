import type { Client, InputOf } from '@partbook/contracts';
import { chromium } from '@playwright/test';
import { clientFor } from '../apps/server/src/testkit/clients';
import { CHROMIUM_ARGUMENTS, chromiumPath, NO_CHROMIUM } from '../e2e/support/chromium';
import { medianMs, millisecondsOf, report } from './support/figures';
import { benchPart, fillParts } from './support/fill-parts';
import { measurePage } from './support/page-load';
import { startServer } from './support/server';

const PARTS = 50_000;
const MARKETS = 5000;
const FEW_MARKETS = 50;
const ROUNDS = 11;

/** Longer figures and symbols make a few more bytes. Ranking the markets takes a moment for each request. */
const ALLOWED_GROWTH = 1.1;
const ALLOWED_EXTRA_MS = 10;

const SEARCHES: InputOf<'parts'>[] = [
  { q: benchPart(31_337).mpn },
  { q: 'stm32' },
  { q: '' },
  { q: '1' },
  { q: 'maker12 capacitors' },
  { q: 'industrial sot-2 ma' },
  { q: 'C1031337' },
  { q: 'STM32F1313366TR' },
  { q: 'no such part' },
  { q: '类别3', inStock: true },
  { genre: 'Diodes', package: 'SOT23', pageNo: 2 },
];

/** 50,000 parts, of which 5,000 have a market. */
export async function benchParts(): Promise<void> {
  const [fewData, manyData] = [await fillParts(FEW_MARKETS, FEW_MARKETS), await fillParts(PARTS, MARKETS)];
  const [few, many] = [await startServer(fewData), await startServer(manyData)];
  const api = clientFor(many.url);
  report('ready, ms', many.readyMs);
  report('first search after a start, ms', await millisecondsOf(() => api.parts({ q: 'tps' })));
  const searches: number[] = [];
  for (const search of SEARCHES) searches.push(await medianMs(ROUNDS, () => api.parts(search)));
  report(`slowest of ${SEARCHES.length} kinds of search, ms`, Math.max(...searches), { atMost: 50 });
  report('500-line quote, ms', await medianMs(ROUNDS, () => quote(api, 500)), { atMost: 500 });
  report('5,000-line quote, ms', await medianMs(ROUNDS, () => quote(api, 5000)));
  report('memory, MB', many.megabytes());
  await comparePages(few.url, many.url);
  await Promise.all([few.stop(), many.stop()]);
}

/** Four lines in five are in stock. The others lack their suffix, and get suggestions. */
async function quote(api: Client, lineCount: number): Promise<void> {
  const lines = Array.from({ length: lineCount }, (_unused, line) => {
    const { mpn, manufacturer } = benchPart((line * 7) % MARKETS);
    return { mpn: line % 5 === 0 ? mpn.replace('#TR', '') : mpn, manufacturer, quantity: 25 };
  });
  const { linesLeftOut } = await api.quoteBom({ lines, boards: 10 });
  if (linesLeftOut !== lineCount / 5) throw new Error(`The quote left out ${linesLeftOut} lines`);
}

async function comparePages(fewUrl: string, manyUrl: string): Promise<void> {
  if (!chromiumPath) {
    console.error(`  The pages were not compared. ${NO_CHROMIUM}`);
    process.exitCode = 1;
    return;
  }
  const browser = await chromium.launch({ executablePath: chromiumPath, args: CHROMIUM_ARGUMENTS });
  try {
    for (const [name, path] of Object.entries({ home: '/', trading: '/exchange' })) {
      const few = await measurePage(browser, fewUrl, path);
      const many = await measurePage(browser, manyUrl, path);
      const compare = (figure: keyof typeof few, atMost: number): void =>
        report(
          `${name} page ${figure} (${Math.round(few[figure])} with ${FEW_MARKETS} markets)`,
          many[figure],
          {
            atMost: Math.round(atMost),
          },
        );
      compare('requests', few.requests);
      compare('subscriptions', few.subscriptions);
      compare('kilobytes', Math.ceil(few.kilobytes * ALLOWED_GROWTH));
      compare('milliseconds', few.milliseconds + ALLOWED_EXTRA_MS);
    }
  } finally {
    await browser.close();
  }
}
