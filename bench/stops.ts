import { setTimeout as sleep } from 'node:timers/promises';
import type { NewOrder } from '@partbook/contracts';
import { placeOrder } from '../apps/server/src/modules/trading/orders/trading';
import { clientFor } from '../apps/server/src/testkit/clients';
import { launch } from '../apps/server/src/testkit/launch';
import { millisecondsOf, report } from './support/figures';
import { longestWaitDuring, PROBE_SYMBOL } from './support/longest-wait';
import { scratchDirectory, startServer } from './support/server';

const STOPS = 50_000;
const STOPS_AT_ONCE = 5000;
const POLL_MS = 200;

const ORDER = { symbol: PROBE_SYMBOL, type: 'LIMIT_PRICE', amount: '1' } as const;

/** A stopped exchange with a bid at 90 that is large enough for all the stops, which wait for 95. */
async function fillWithStops(dataDirectory: string): Promise<Record<'seller' | 'probe', string>> {
  const { exchange, running } = await launch({ dataDir: dataDirectory });
  const rules = { priceScale: 2, amountScale: 4, maxOpenOrders: null, takerFee: '0.002' };
  await exchange.addMarket({ base: 'BTC', quote: 'CNY', ...rules });
  const funded = { balances: { BTC: '1000000', CNY: '100000000' } };
  const seller = await exchange.addMember(funded);
  const buyer = await exchange.addMember(funded);
  const probe = await exchange.addMember(funded);
  await buyer.api.addOrder({ ...ORDER, direction: 'BUY', price: '90', amount: String(STOPS + 1) });

  const stop: NewOrder = { ...ORDER, direction: 'SELL', type: 'MARKET_PRICE', stopPrice: '95' };
  for (let placed = 0; placed < STOPS; placed += STOPS_AT_ONCE) {
    await Promise.all(
      Array.from({ length: STOPS_AT_ONCE }, () => placeOrder(running().services, Number(seller.id), stop)),
    );
  }
  await exchange.stop();
  return { seller: seller.token, probe: probe.token };
}

/** One trade triggers 50,000 stops, each of which trades. */
export async function benchStops(): Promise<void> {
  const dataDirectory = scratchDirectory();
  const tokens = await fillWithStops(dataDirectory);
  const server = await startServer(dataDirectory);
  const [seller, probe] = [clientFor(server.url, tokens.seller), clientFor(server.url, tokens.probe)];
  await longestWaitDuring(() => sleep(1000), probe);

  async function crash(): Promise<void> {
    await seller.addOrder({ ...ORDER, direction: 'SELL', price: '90' });
    while ((await seller.fullBook({ symbol: PROBE_SYMBOL })).bids.length > 0) await sleep(POLL_MS);
  }
  const longest = await longestWaitDuring(
    async () => report('all have run, ms', await millisecondsOf(crash)),
    probe,
  );
  report("another member's longest wait, ms", longest, { atMost: 150 });
  await server.stop();
}
