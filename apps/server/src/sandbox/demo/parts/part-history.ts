import { DAY_MS, type Direction } from '@partbook/contracts';
import { opposite } from '../../../core/trading/market-state';
import type { Services } from '../../../modules/services';
import { placeOrder } from '../../../modules/trading/orders/trading';
import type { Random } from '../../random';
import { isTraded, orderIn, type DemoBook } from './books';
import type { PartBotIds } from './seed-parts';

/** Trades a day. A sealed pack sells about five times a month. */
const RATES = { featured: 8, A: 1 / 6, B: 0.4 };

/** The last day is busier, so that the 24-hour figures have something to show. */
const LAST_DAY_FACTOR = 6;

export interface Moment {
  agoMs: number;
  stepMs: number;
}

/** Slow and quick waves, in thousandths of the price. */
function swell(days: number): number {
  return 24 * Math.sin(days / 7) + 13 * Math.sin(days / 1.9) + 7 * Math.sin(days / 0.7);
}

/** Returns what the part bots trade in one step of the past. */
export function partHistory(
  services: Services,
  { supplier, factory }: PartBotIds,
  books: DemoBook[],
  random: Random,
): (moment: Moment) => Promise<unknown>[] {
  const members = { SELL: supplier, BUY: factory };
  const traded = books.filter(isTraded).map((book) => {
    const isFeatured = book.part.supply === 'featured' && book.grade === 'B';
    return { book, rate: RATES[isFeatured ? 'featured' : book.grade], drift: random.normal() };
  });

  return ({ agoMs, stepMs }) =>
    traded.flatMap(({ book, rate, drift }) => {
      const daysAgo = agoMs / DAY_MS;
      if (!random.chance((rate * (daysAgo < 1 ? LAST_DAY_FACTOR : 1) * stepMs) / DAY_MS)) return [];
      // The price wanders towards the book's own, where the present asks and bids stand.
      const wander = drift * daysAgo + swell(daysAgo + drift) + 6 * random.normal();
      const thousandths = BigInt(Math.round(1000 + wander));
      const steps = Math.ceil(random.next() * Number(book.usualAmount / book.step)) || 1;
      const taking = random.chance(0.7) ? 'BUY' : 'SELL';
      const sides: Direction[] = [opposite(taking), taking];
      return sides.map((direction) =>
        placeOrder(
          services,
          members[direction],
          orderIn(book, direction, thousandths, BigInt(steps) * book.step),
        ),
      );
    });
}
