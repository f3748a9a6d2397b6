import { asUnits, pow10, ZERO, type AmountIn, type Units } from '@partbook/contracts';
import { lesser, minus, plus, turnoverOf, type Price } from '../money';
import type { BookSide, Entry } from './book-side';

export interface Taker {
  memberId: number;
  /** The worst price that it trades at, or null for any. */
  limit: Price | null;
  amount: Units;
  amountIn: AmountIn;
}

export interface PlannedFill<Order> {
  maker: Entry<Order>;
  amount: Units;
  turnover: Units;
}

export type MatchEnd = 'FILLED' | 'BOOK_EMPTY' | 'BEYOND_LIMIT' | 'OWN_ORDER';

export interface Match<Order> {
  fills: PlannedFill<Order>[];
  amount: Units;
  turnover: Units;
  end: MatchEnd;
}

interface Sizes {
  baseScale: number;
  amountStep: Units;
}

/** Walks the opposite side without changing it, so that an order can still be refused after its fills are known. */
export function planMatch<Order extends { memberId: number }>(
  makers: BookSide<Order>,
  taker: Taker,
  sizes: Sizes,
): Match<Order> {
  const match: Match<Order> = { fills: [], amount: ZERO, turnover: ZERO, end: 'BOOK_EMPTY' };

  for (let maker = makers.front(); maker; maker = makers.behind(maker)) {
    const { price } = maker.level;
    const wanted = stillWanted(taker, match, price, sizes);
    if (wanted === 0n) return ended(match, 'FILLED');
    if (isBeyond(price, taker.limit, makers)) return ended(match, 'BEYOND_LIMIT');
    if (maker.order.memberId === taker.memberId) return ended(match, 'OWN_ORDER');

    const amount = lesser(wanted, maker.remaining);
    const turnover = turnoverOf(price, amount, sizes.baseScale);
    match.fills.push({ maker, amount, turnover });
    match.amount = plus(match.amount, amount);
    match.turnover = plus(match.turnover, turnover);
    // The taker is satisfied at this price, and must not pass this maker for a later one.
    if (amount < maker.remaining) return ended(match, 'FILLED');
  }

  const lastPrice = match.fills.at(-1)?.maker.level.price;
  const satisfied = lastPrice !== undefined && stillWanted(taker, match, lastPrice, sizes) === 0n;
  return satisfied ? ended(match, 'FILLED') : match;
}

function ended<Order>(match: Match<Order>, end: MatchEnd): Match<Order> {
  match.end = end;
  return match;
}

function isBeyond<Order>(price: Price, limit: Price | null, makers: BookSide<Order>): boolean {
  if (limit === null) return false;
  return makers.direction === 'SELL' ? price > limit : price < limit;
}

/** The base amount that the taker would still take at this price. */
function stillWanted<Order>(taker: Taker, match: Match<Order>, price: Price, sizes: Sizes): Units {
  if (taker.amountIn === 'BASE') return minus(taker.amount, match.amount);
  const affordable = ((taker.amount - match.turnover) * pow10(sizes.baseScale)) / price;
  return asUnits(affordable - (affordable % sizes.amountStep));
}
