import { clientFor } from '../apps/server/src/testkit/clients';
import { median, report } from './support/figures';
import { fillExchange } from './support/fill';
import { SYMBOL } from './support/order-flow';
import { startServer } from './support/server';

const ROUNDS = 3;

/** Starting with 100,000 orders on the book. */
export async function benchOpenOrders(): Promise<void> {
  const { dataDirectory } = await fillExchange(100_000, 'open');
  const rounds = [];
  while (rounds.length < ROUNDS) {
    const server = await startServer(dataDirectory);
    const { bids, asks } = await clientFor(server.url).fullBook({ symbol: SYMBOL });
    if (bids.length + asks.length !== 2000) throw new Error('The book did not load whole');
    rounds.push({ readyMs: server.readyMs, megabytes: server.peakMegabytes() });
    await server.stop();
  }
  report('ready, ms', median(rounds.map(({ readyMs }) => readyMs)), { atMost: 5000 });
  report('peak memory, MB', median(rounds.map(({ megabytes }) => megabytes)), { atMost: 500 });
}
