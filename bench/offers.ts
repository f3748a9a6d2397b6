import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { LIMITS, type Client, type OfferStatus } from '@partbook/contracts';
import { clientFor } from '../apps/server/src/testkit/clients';
import { millisecondsOf, report } from './support/figures';
import { fillSeller } from './support/fill-seller';
import { longestWaitDuring } from './support/longest-wait';
import { startServer } from './support/server';

const SET_MS = 2000;
const WAIT_MS = 150;

/** A seller with 5,000 lots, each in a market of its own, and another member who keeps ordering. */
export async function benchOffers(): Promise<void> {
  const { dataDirectory, tokens, takeBack } = await fillSeller(LIMITS.tableLines);
  const server = await startServer(dataDirectory);
  const [seller, other] = [clientFor(server.url, tokens.seller), clientFor(server.url, tokens.probe)];
  await longestWaitDuring(() => sleep(1000), other);

  async function measure(name: string, work: () => Promise<unknown>, atMost?: number): Promise<void> {
    let milliseconds = 0;
    const wait = await longestWaitDuring(async () => (milliseconds = await millisecondsOf(work)), other);
    report(`${name}, ms`, milliseconds, atMost === undefined ? undefined : { atMost });
    report("  another member's longest wait, ms", wait, { atMost: WAIT_MS });
  }

  const rows = await seller.stockSheet();
  const at = (price: string | null): Offers => rows.map(({ lotId }) => ({ lotId, price }));
  await measure('setting 5,000 new offers', () => set(seller, at('1'), 'OFFERED'), SET_MS);
  await measure('repricing them', () => set(seller, at('1.1'), 'OFFERED'), SET_MS);
  await measure('setting them unchanged', () => set(seller, at('1.1'), 'UNCHANGED'), SET_MS);
  await measure('a preview of 5,000 prices', () => seller.previewOffers({ offers: at('1.2') }));
  await measure('reading the stock sheet', () => seller.stockSheet());
  const file = await seller.exportStock();
  await measure('reading it back from its file', () => seller.readPriceSheet({ file }));
  await measure('withdrawing them', () => set(seller, at(null), 'WITHDRAWN'), SET_MS);
  const items = rows.map(({ unit, quantity }) => ({ unit, quantity }));
  await measure('taking all 5,000 parts back', () => seller.requestShipment({ ...takeBack, items }));
  await server.stop();
}

type Offers = { lotId: string; price: string | null }[];

async function set(seller: Client, offers: Offers, expected: OfferStatus): Promise<void> {
  const { results } = await seller.setOffers({ requestId: randomUUID(), offers });
  const count = results.filter(({ status }) => status === expected).length;
  if (count !== LIMITS.tableLines) throw new Error(`Only ${count} offers were ${expected}`);
}
