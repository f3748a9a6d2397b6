import { ZERO, type Direction, type Units } from '@partbook/contracts';
import { minus, plus, type Price } from '../money';
import { PriceTree } from './price-tree';

/** The orders at one price, oldest first. Levels are chained from the best price to the worst. */
export interface Level<Order> {
  readonly price: Price;
  total: Units;
  first: Entry<Order> | null;
  last: Entry<Order> | null;
  better: Level<Order> | null;
  worse: Level<Order> | null;
}

/** An order's place in its level's queue. */
export interface Entry<Order> {
  readonly order: Order;
  readonly level: Level<Order>;
  remaining: Units;
  earlier: Entry<Order> | null;
  later: Entry<Order> | null;
}

/** The bids or the asks of one market, in price and then time priority. */
export class BookSide<Order> {
  private readonly levels = new PriceTree<Level<Order>>();
  private best: Level<Order> | null = null;

  constructor(readonly direction: Direction) {}

  /** The order that trades next. */
  front(): Entry<Order> | null {
    return this.best?.first ?? null;
  }

  /** The order that trades after this one. */
  behind(entry: Entry<Order>): Entry<Order> | null {
    return entry.later ?? entry.level.worse?.first ?? null;
  }

  totalAt(price: Price): Units {
    const level = this.levels.floor(this.rank(price));
    return level?.price === price ? level.total : ZERO;
  }

  add(order: Order, price: Price, amount: Units): Entry<Order> {
    const level = this.levelAt(price);
    const entry: Entry<Order> = { order, level, remaining: amount, earlier: level.last, later: null };
    if (level.last) level.last.later = entry;
    else level.first = entry;
    level.last = entry;
    level.total = plus(level.total, amount);
    return entry;
  }

  /** Takes an amount off an order, which leaves the book when nothing remains. */
  reduce(entry: Entry<Order>, amount: Units): void {
    const { level } = entry;
    entry.remaining = minus(entry.remaining, amount);
    level.total = minus(level.total, amount);
    if (entry.remaining > 0n) return;

    if (entry.earlier) entry.earlier.later = entry.later;
    else level.first = entry.later;
    if (entry.later) entry.later.earlier = entry.earlier;
    else level.last = entry.earlier;
    if (!level.first) this.removeLevel(level);
  }

  /** A better price has a lower rank on both sides. */
  private rank(price: Price): bigint {
    const value: bigint = price;
    return this.direction === 'BUY' ? -value : value;
  }

  private levelAt(price: Price): Level<Order> {
    const rank = this.rank(price);
    const better = this.levels.floor(rank);
    if (better?.price === price) return better;

    const worse = better ? better.worse : this.best;
    const level: Level<Order> = { price, total: ZERO, first: null, last: null, better, worse };
    if (better) better.worse = level;
    else this.best = level;
    if (worse) worse.better = level;
    this.levels.insert(rank, level);
    return level;
  }

  private removeLevel(level: Level<Order>): void {
    if (level.better) level.better.worse = level.worse;
    else this.best = level.worse;
    if (level.worse) level.worse.better = level.better;
    this.levels.remove(this.rank(level.price));
  }
}
