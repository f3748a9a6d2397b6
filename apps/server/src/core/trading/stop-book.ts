import { waitsForFall } from '@partbook/contracts';
import { BookSide, type Entry } from '../book/book-side';
import type { Price } from '../money';
import type { OrderRecord } from './records';

/** A trade, as the stops see it. */
export interface Trigger {
  tradeId: number;
  price: Price;
}

/** A market's waiting stops. Each side is in the order that a moving price reaches them, and then oldest first. */
export class StopBook {
  readonly onFall = new BookSide<OrderRecord>('BUY');
  readonly onRise = new BookSide<OrderRecord>('SELL');
  /**
   * During a cascade, every trade from the first whose stops have not all run. A stop is triggered when one of
   * these reaches it, so a trade triggers any number of stops without touching them.
   */
  readonly triggers: Trigger[] = [];

  sideOf({ direction, stopKind }: OrderRecord): BookSide<OrderRecord> {
    return waitsForFall(direction, stopKind) ? this.onFall : this.onRise;
  }

  isReachedBy(price: Price): boolean {
    return this.reaches(price, this.onFall.front()) || this.reaches(price, this.onRise.front());
  }

  /** The stops that a price reaches, in the order that they run. */
  *reachedBy(price: Price): Generator<Entry<OrderRecord>> {
    for (const side of [this.onFall, this.onRise]) {
      for (let stop = side.front(); stop && this.reaches(price, stop); stop = side.behind(stop)) yield stop;
    }
  }

  private reaches(price: Price, stop: Entry<OrderRecord> | null): boolean {
    if (stop === null) return false;
    return this.sideOf(stop.order) === this.onFall ? price <= stop.level.price : price >= stop.level.price;
  }
}
