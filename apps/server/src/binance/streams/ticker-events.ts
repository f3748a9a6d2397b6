import { DAY_MS, HOUR_MS } from '@partbook/contracts';
import type { MarketView } from '../../views/market-view';
import { marketId } from '../symbols';
import { AVERAGE_MINUTES, averagePrice, fullTicker, miniTicker, windowTicker } from '../ticker-shapes';

export type TickerEvent = (market: MarketView, now: number) => object;

function head(event: string, { rules }: MarketView, now: number): object {
  return { e: event, E: now, s: marketId(rules.symbol) };
}

function miniFields(ticker: ReturnType<typeof miniTicker>): object {
  const { lastPrice, openPrice, highPrice, lowPrice, volume, quoteVolume } = ticker;
  return { c: lastPrice, o: openPrice, h: highPrice, l: lowPrice, v: volume, q: quoteVolume };
}

function windowFields(ticker: ReturnType<typeof windowTicker>): object {
  const change = { p: ticker.priceChange, P: ticker.priceChangePercent, w: ticker.weightedAvgPrice };
  const span = { O: ticker.openTime, C: ticker.closeTime, F: ticker.firstId, L: ticker.lastId };
  return { ...change, ...miniFields(ticker), ...span, n: ticker.count };
}

function miniEvent(market: MarketView, now: number): object {
  return { ...head('24hrMiniTicker', market, now), ...miniFields(miniTicker(market, now)) };
}

function fullEvent(market: MarketView, now: number): object {
  const ticker = fullTicker(market, now);
  const last = { x: ticker.prevClosePrice, Q: ticker.lastQty };
  const best = { b: ticker.bidPrice, B: ticker.bidQty, a: ticker.askPrice, A: ticker.askQty };
  return { ...head('24hrTicker', market, now), ...windowFields(ticker), ...last, ...best };
}

function windowEvent(size: string, windowMs: number): TickerEvent {
  return (market, now) => ({
    ...head(`${size}Ticker`, market, now),
    ...windowFields(windowTicker(market, now, windowMs)),
  });
}

export function averagePriceEvent(market: MarketView, now: number): object {
  const { price, closeTime } = averagePrice(market, now);
  return { ...head('avgPrice', market, now), i: `${AVERAGE_MINUTES}m`, w: price, T: closeTime };
}

/** Each is a stream of one market, as `btcusdt@ticker`, and of all, as `!ticker@arr`. */
export const TICKER_EVENTS: ReadonlyMap<string, TickerEvent> = new Map([
  ['miniTicker', miniEvent],
  ['ticker', fullEvent],
  ['ticker_1h', windowEvent('1h', HOUR_MS)],
  ['ticker_4h', windowEvent('4h', 4 * HOUR_MS)],
  ['ticker_1d', windowEvent('1d', DAY_MS)],
]);
