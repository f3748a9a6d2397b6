import { expect, test } from './support/fixtures';
import { openMarket, tradingScreen } from './support/trading';

const PERIOD_MS = 15 * 60_000;
const START = Date.UTC(2025, 0, 1);

/** Trading a thousand periods' worth would take days, so the history is given. */
function history(firstPeriod: number, count: number, close: string) {
  const data = Array.from({ length: count }, (_, index) => ({
    time: START + (firstPeriod + index) * PERIOD_MS,
    open: '50',
    high: '90',
    low: '10',
    close,
    volume: '1',
    turnover: close,
  }));
  return { json: { code: 0, message: '', data } };
}

test('scrolling back loads older candles, and the crosshair reads them', async ({ exchange, visit }) => {
  await openMarket(exchange);
  const page = await visit('/exchange', {
    async prepare(blank) {
      await blank.route('**/market/history?*', (route) => {
        const to = new URL(route.request().url()).searchParams.get('to');
        if (to === null) return route.fulfill(history(0, 1000, '70'));
        return route.fulfill(history(-200, Number(to) === START - 1 ? 200 : 0, '20'));
      });
    },
  });
  const { chart } = tradingScreen(page);
  await expect(chart).toContainText('C 70.00');

  await chart.hover();
  await expect(async () => {
    for (let turn = 0; turn < 20; turn += 1) await page.mouse.wheel(-600, 0);
    await chart.hover({ position: { x: 100, y: 200 } });
    await expect(chart).toContainText('C 20.00', { timeout: 100 });
  }).toPass({ intervals: [0], timeout: 20_000 });
});
