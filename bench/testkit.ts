import { execFileSync } from 'node:child_process';
import { packageRoot } from '../apps/server/src/platform/package-files';
import { median, report } from './support/figures';

const ROUNDS = 5;

/** In a process of its own, so that loading the package counts. It trades too, before memory is read. */
const SCRIPT = `
const { startExchange } = await import('partbook/testkit');
const exchange = await startExchange();
const readyMs = performance.now();
const { symbol } = await exchange.addMarket({ base: 'BTC', quote: 'USD', priceScale: 2, amountScale: 4 });
const seller = await exchange.addMember({ balances: { BTC: '100' } });
const buyer = await exchange.addMember({ balances: { USD: '100' } });
for (let count = 0; count < 100; count += 1) {
  await seller.sell({ symbol, price: '1', amount: '1' });
  await buyer.buy({ symbol, price: '1', amount: '1' });
}
console.log(JSON.stringify({ readyMs, megabytes: process.resourceUsage().maxRSS / 1024 }));
await exchange.stop();`;

export function benchTestkit(): void {
  const rounds = Array.from({ length: ROUNDS }, () => {
    const output = execFileSync(process.execPath, ['--input-type=module', '--eval', SCRIPT], {
      cwd: packageRoot,
    });
    return JSON.parse(output.toString()) as { readyMs: number; megabytes: number };
  });
  report('from process start to ready, ms', median(rounds.map(({ readyMs }) => readyMs)), { atMost: 2000 });
  report('peak memory, MB', median(rounds.map(({ megabytes }) => megabytes)), { atMost: 250 });
}
