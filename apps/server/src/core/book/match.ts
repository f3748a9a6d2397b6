import { asUnits, LIMITS, pow10, ZERO, type AmountIn, type Units } from '@partbook/contracts';
import { lesser, minus, plus, turnoverOf, type Price } from '../money';
import type { BookSide, Entry } from './book-side';

export interface Taker {
  memberId: number;
  /** The worst price that it trades at, or null for any. */
  limit: Price | null;
  amount: Units;
  amountIn: AmountIn;
  /** Its owner's order on the other side that is cancelled before the fills are made. */
  leavingId?: number;
}

export interface PlannedFill<Order> {
  maker: Entry<Order>;
  amount: Units;
  turnover: Units;
}

export type MatchEnd = 'FILLED' | 'NO_MORE_MAKERS' | 'BEYOND_LIMIT' | 'OWN_ORDER' | 'FILL_LIMIT';

interface Plan<Order> {
  fills: PlannedFill<Order>[];
  amount: Units;
  turnover: Units;
  /** The makers that had nothing for this taker. They count towards the limit of fills. */
  passedOver: number;
}

export interface Match<Order> extends Plan<Order> {
  end: MatchEnd;
}

interface Sizes {
  baseScale: number;
  amountStep: Units;
}

/**
 * Walks the opposite side without changing it, so that an order can still be refused after its fills are known.
 * `eligibleOf` says how much of a maker the taker may have, in whole steps. Without it, that is all.
 */
export function planMatch<Order extends { id: number; memberId: number }>(
  makers: BookSide<Order>,
  taker: Taker,
  sizes: Sizes,
  eligibleOf?: (maker: Entry<Order>) => Units,
): Match<Order> {
  const plan: Plan<Order> = { fills: [], amount: ZERO, turnover: ZERO, passedOver: 0 };
  for (let maker = makers.front(); maker; maker = makers.behind(maker)) {
    if (maker.order.id === taker.leavingId) continue;
    const { price } = maker.level;
    const eligible = eligibleOf ? eligibleOf(maker) : maker.remaining;
    const wanted = stillWanted(taker, plan, price, sizes);
    // The price of pieces that the taker would not take says nothing about what it can afford.
    if (eligible > 0n ? wanted === 0n : isSatisfied(taker, plan, sizes)) return ended(plan, 'FILLED');
    if (isBeyond(price, taker.limit, makers)) return ended(plan, 'BEYOND_LIMIT');
    if (eligible > 0n && maker.order.memberId === taker.memberId) return ended(plan, 'OWN_ORDER');
    if (plan.fills.length + plan.passedOver === LIMITS.fillsOfAnOrder) return ended(plan, 'FILL_LIMIT');
    if (eligible === 0n) {
      plan.passedOver += 1;
      continue;
    }

    const amount = lesser(wanted, eligible);
    const turnover = turnoverOf(price, amount, sizes.baseScale);
    plan.fills.push({ maker, amount, turnover });
    plan.amount = plus(plan.amount, amount);
    plan.turnover = plus(plan.turnover, turnover);
    // The taker is satisfied at this price, and must not pass this maker for a later one.
    if (amount < eligible) return ended(plan, 'FILLED');
  }
  return ended(plan, isSatisfied(taker, plan, sizes) ? 'FILLED' : 'NO_MORE_MAKERS');
}

function ended<Order>({ fills, amount, turnover, passedOver }: Plan<Order>, end: MatchEnd): Match<Order> {
  return { fills, amount, turnover, passedOver, end };
}

/** Whether the taker wants no more at the price of its last fill. */
function isSatisfied<Order>(taker: Taker, plan: Plan<Order>, sizes: Sizes): boolean {
  const lastPrice = plan.fills.at(-1)?.maker.level.price;
  return lastPrice !== undefined && stillWanted(taker, plan, lastPrice, sizes) === 0n;
}

function isBeyond<Order>(price: Price, limit: Price | null, makers: BookSide<Order>): boolean {
  if (limit === null) return false;
  return makers.direction === 'SELL' ? price > limit : price < limit;
}

/** The base amount that the taker would still take at this price. */
function stillWanted<Order>(taker: Taker, plan: Plan<Order>, price: Price, sizes: Sizes): Units {
  if (taker.amountIn === 'BASE') return minus(taker.amount, plan.amount);
  const affordable = ((taker.amount - plan.turnover) * pow10(sizes.baseScale)) / price;
  return asUnits(affordable - (affordable % sizes.amountStep));
}
