import type { Direction, Resolution } from '@partbook/contracts';
import { BookSide, type Entry } from '../book/book-side';
import type { MarketRecord } from '../listings/records';
import type { CandleRecord, MarketHeadRecord, OrderRecord } from './records';
import { StopBook } from './stop-book';

/** An open order's place: in the book, or among the waiting stops. */
export type RestingOrder = Entry<OrderRecord>;

export interface MarketState {
  rules: MarketRecord;
  head: MarketHeadRecord;
  book: Record<Direction, BookSide<OrderRecord>>;
  stops: StopBook;
  /** The latest candle of each resolution. */
  candles: Partial<Record<Resolution, CandleRecord>>;
}

export function emptyMarket(rules: MarketRecord): MarketState {
  return {
    rules,
    head: { symbol: rules.symbol, seq: 0, lastPrice: null },
    book: { BUY: new BookSide('BUY'), SELL: new BookSide('SELL') },
    stops: new StopBook(),
    candles: {},
  };
}

export function opposite(direction: Direction): Direction {
  return direction === 'BUY' ? 'SELL' : 'BUY';
}

/** The bids and then the asks, each in the order that they would trade. */
export function restingOrders({ book }: MarketState): Generator<RestingOrder> {
  return entriesOf([book.BUY, book.SELL]);
}

export function waitingStops({ stops }: MarketState): Generator<RestingOrder> {
  return entriesOf([stops.onFall, stops.onRise]);
}

function* entriesOf(sides: BookSide<OrderRecord>[]): Generator<RestingOrder> {
  for (const side of sides) {
    for (let entry = side.front(); entry; entry = side.behind(entry)) yield entry;
  }
}
