import type { Direction, Resolution } from '@partbook/contracts';
import { BookSide, type Entry } from '../book/book-side';
import type { MarketRecord } from '../listings/records';
import type { CandleRecord, MarketHeadRecord, OrderRecord } from './records';

export type RestingOrder = Entry<OrderRecord>;

export interface MarketState {
  rules: MarketRecord;
  head: MarketHeadRecord;
  book: Record<Direction, BookSide<OrderRecord>>;
  /** The latest candle of each resolution. */
  candles: Partial<Record<Resolution, CandleRecord>>;
}

export function emptyMarket(rules: MarketRecord): MarketState {
  return {
    rules,
    head: { symbol: rules.symbol, seq: 0, lastPrice: null },
    book: { BUY: new BookSide('BUY'), SELL: new BookSide('SELL') },
    candles: {},
  };
}

export function opposite(direction: Direction): Direction {
  return direction === 'BUY' ? 'SELL' : 'BUY';
}

/** The bids and then the asks, each in the order that they would trade. */
export function* restingOrders(market: MarketState): Generator<RestingOrder> {
  for (const side of [market.book.BUY, market.book.SELL]) {
    for (let entry = side.front(); entry; entry = side.behind(entry)) yield entry;
  }
}
