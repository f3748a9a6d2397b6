import {
  formatUnits,
  parseUnits,
  PART_PRICE_SCALE,
  pow10,
  type Direction,
  type Grade,
  type NewOrder,
} from '@partbook/contracts';
import { fromYuan } from '../currency';
import { DEMO_CAPACITORS } from './capacitors';
import { DEMO_CHIPS } from './chips';
import type { DemoPart } from './demo-part';
import { DEMO_DISCRETES } from './discretes';
import { DEMO_RESISTORS } from './resistors';

const LISTED_PARTS = [...DEMO_CHIPS, ...DEMO_DISCRETES];
const GENERATED_PARTS = [...DEMO_CAPACITORS, ...DEMO_RESISTORS].filter(
  ({ mpn }) => !LISTED_PARTS.some((listed) => listed.mpn === mpn),
);

export const DEMO_PARTS = [...LISTED_PARTS, ...GENERATED_PARTS];

const SIGNIFICANT_DIGITS = 4;
const YUAN = pow10(PART_PRICE_SCALE);

/** Each rung is a price, in thousandths of the book's own, and a multiple of its usual amount. */
type Ladder = [thousandths: bigint, multiple: bigint][];

const ASKS: Ladder = [
  [1004n, 2n],
  [1015n, 3n],
  [1030n, 6n],
  [1052n, 5n],
  [1080n, 12n],
  [1125n, 20n],
];
const BIDS: Ladder = [
  [992n, 1n],
  [978n, 3n],
  [960n, 4n],
  [935n, 8n],
  [900n, 10n],
];
const SHELF_ASKS: Ladder = [[1000n, 25n]];
const SHELF_STEP = 10n;

/** Old, recent and fresh. Parts take turns, so that not every page shows the same three. */
const DATE_CODES = [
  ['2236', '2447', '2614'],
  ['2318', '2508', '2549'],
  ['2412', '2531', '2603'],
];

/** How one demo book is kept. Prices are in millionths of the currency. */
export interface BookPlan {
  part: DemoPart;
  grade: Grade;
  price: bigint;
  step: bigint;
  usualAmount: bigint;
  ladders: Record<Direction, Ladder>;
}

export interface DemoBook extends BookPlan {
  unit: string;
  symbol: string;
}

export function plansFor(part: DemoPart, currency: string): BookPlan[] {
  const price = parseUnits(fromYuan(part.price, currency), PART_PRICE_SCALE) ?? YUAN;
  const step = looseStep(parseUnits(part.price, PART_PRICE_SCALE) ?? YUAN);
  const loose: BookPlan = {
    part,
    grade: 'B',
    price,
    step,
    usualAmount: 20n * step,
    ladders: { SELL: ASKS, BUY: BIDS },
  };
  if (part.supply === 'unlisted') return [];
  if (part.supply === 'wanted') return [{ ...loose, ladders: { SELL: [], BUY: BIDS } }];
  if (part.supply === 'shelf')
    return [{ ...loose, step: SHELF_STEP, ladders: { SELL: SHELF_ASKS, BUY: [] } }];
  if (part.supply === 'scarce')
    return [{ ...loose, usualAmount: 6n, ladders: { SELL: ASKS.slice(0, 2), BUY: BIDS } }];

  const pack = BigInt(part.packSize);
  const ladders = { SELL: ASKS.slice(0, 3), BUY: BIDS.slice(0, 2) };
  return [{ part, grade: 'A', price: (price * 88n) / 100n, step: pack, usualAmount: pack, ladders }, loose];
}

/** Whether the bots trade in a book, besides keeping it filled. */
export function isTraded({ part, ladders }: BookPlan): boolean {
  return ladders.SELL.length > 0 && part.supply !== 'shelf';
}

/** The date code of each rung of asks. The fresher pieces cost more. */
export function dateCodesOf({ part, ladders: { SELL: rungs } }: BookPlan): string[] {
  const codes = DATE_CODES[DEMO_PARTS.indexOf(part) % DATE_CODES.length] ?? [];
  return rungs.map((_rung, index) => codes[Math.floor((index * codes.length) / rungs.length)] ?? '');
}

function looseStep(price: bigint): bigint {
  if (price >= YUAN) return 1n;
  return price >= YUAN / 10n ? 10n : 100n;
}

/** A price near the book's own, with no more digits than a person would type. */
export function priceAt({ price }: BookPlan, thousandths: bigint): string {
  const unrounded = (price * thousandths) / 1000n;
  const tick = pow10(Math.max(0, String(unrounded).length - SIGNIFICANT_DIGITS));
  return formatUnits(unrounded - (unrounded % tick), PART_PRICE_SCALE);
}

export function orderIn(book: DemoBook, direction: Direction, thousandths: bigint, amount: bigint): NewOrder {
  return {
    symbol: book.symbol,
    direction,
    type: 'LIMIT_PRICE',
    price: priceAt(book, thousandths),
    amount: String(amount),
  };
}
