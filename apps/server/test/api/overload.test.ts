import { expect, vi } from 'vitest';
import { LIMITS } from '@partbook/contracts';
import { expectRefusal, openExchange, test } from '../support/exchange';
import { eventually, freshMarket } from '../support/trading';

const LAST_PLACES = 5;

test('an overloaded writer refuses without waiting, keeps nothing of what it refuses, and catches up', async () => {
  const exchange = await openExchange();
  const { maker, book } = await freshMarket(exchange);
  const { store, writer } = exchange.running().engine;
  const bids = (count: number, name: string) =>
    Array.from({ length: count }, (_, index) => maker.buy('1', '1', { clientOrderId: `${name}${index}` }));

  const { commit } = store;
  let resume = () => {};
  const stall = new Promise<void>((resolve) => (resume = resolve));
  const commits = vi.spyOn(store, 'commit').mockImplementation((batch) => stall.then(() => commit(batch)));
  const taken = bids(1, 'first');
  try {
    await eventually(() => commits.mock.calls.length).toBe(1);
    for (let queued = LAST_PLACES; queued < LIMITS.queuedCommands; queued += 1)
      void writer.submit({ type: 'cancelAllOrders', input: { memberId: 1_000_000 } });
    taken.push(...bids(LAST_PLACES, 'last'));
    await eventually(() => writer.queueDepth).toBe(LIMITS.queuedCommands);

    // The commit is still stalled, so these answers cannot have waited for it.
    const refusals = await Promise.all(bids(100, 'late').map((bid) => expectRefusal(bid, 'UNAVAILABLE')));
    expect(new Set(refusals.map(({ code }) => code))).toEqual(new Set([503]));
    expect(writer.queueDepth).toBe(LIMITS.queuedCommands);
    expect((await book()).bids).toEqual([]);
    expect((await maker.quote()).frozen).toBe('0');
  } finally {
    resume();
  }

  await Promise.all(taken);
  expect((await book()).bids).toEqual([['1', String(taken.length)]]);
  await Promise.all(bids(100, 'late'));
  expect((await book()).bids).toEqual([['1', String(taken.length + 100)]]);
});
