import type { BuyEstimate, EstimateBuys, Estimates, Want } from '../../../core/purchases/estimate-buys';
import { Lock } from '../../../platform/lock';
import { forEachInSlices, nextSlice } from '../../../platform/time-slices';
import type { Services } from '../../services';

const WANTS_A_COMMAND = 500;

/** Anybody may ask for a quote. With one command of theirs at a time, they never fill the writer's queue. */
const asking = new Lock();

/** What the writer's matching would fill for each want. Trading goes on between its commands. */
export async function estimateWants(
  { commands }: Services,
  memberId: number | null,
  wants: Want[],
  { separately }: Pick<EstimateBuys, 'separately'> = {},
): Promise<Map<Want, BuyEstimate>> {
  const queue = await groupByBook(wants);
  const estimated = new Map<Want, BuyEstimate>();
  let last: Estimates | undefined;
  while (estimated.size < queue.length) {
    const start = estimated.size;
    const some = queue.slice(start, start + WANTS_A_COMMAND);
    const taken = queue[start - 1]?.symbol === some[0]?.symbol ? last?.taken : undefined;
    last = await asking.run(async () => {
      await nextSlice();
      return commands.send('estimateBuys', { memberId, wants: some, separately, taken });
    });
    for (const [index, want] of some.entries()) {
      const estimate = last.estimates[index];
      if (estimate) estimated.set(want, estimate);
    }
  }
  return estimated;
}

/** Within a book they keep their order, which is the one that a purchase buys them in. */
async function groupByBook(wants: Want[]): Promise<Want[]> {
  const books = new Map<string, Want[]>();
  await forEachInSlices(wants, (want) => {
    const ofBook = books.get(want.symbol) ?? [];
    books.set(want.symbol, ofBook);
    ofBook.push(want);
  });
  return [...books.values()].flat();
}
