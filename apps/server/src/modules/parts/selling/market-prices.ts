import type { Price } from '../../../core/money';
import type { MarketView } from '../../../views/market-view';

export interface MarketPrices {
  bestAsk: Price | null;
  bestBid: Price | null;
  lastPrice: Price | null;
}

export function pricesOf({ asks, bids, day }: MarketView): MarketPrices {
  return {
    bestAsk: asks.levels(1)[0]?.[0] ?? null,
    bestBid: bids.levels(1)[0]?.[0] ?? null,
    lastPrice: day.lastPrice,
  };
}
