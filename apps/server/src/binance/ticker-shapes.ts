import { DAY_MS, formatUnits, MINUTE_MS, periodStart, pow10 } from '@partbook/contracts';
import type { MarketView } from '../views/market-view';
import type { DayFigures } from '../views/rolling-day';
import { padded, paddedUnits } from './decimals';

const PERCENT_SCALE = 3;

export const AVERAGE_MINUTES = 5;

type Decimals<Name extends string> = Record<Name, string>;
type BestLevels = Decimals<'bidPrice' | 'bidQty' | 'askPrice' | 'askQty'>;
type MiniTicker = Decimals<'openPrice' | 'highPrice' | 'lowPrice' | 'lastPrice' | 'volume' | 'quoteVolume'> &
  Record<'openTime' | 'closeTime' | 'firstId' | 'lastId' | 'count', number>;
type WindowTicker = MiniTicker & Decimals<'priceChange' | 'priceChangePercent' | 'weightedAvgPrice'>;
type FullTicker = WindowTicker & BestLevels & Decimals<'prevClosePrice' | 'lastQty'>;

export function bestLevels({ rules, bids, asks }: MarketView): BestLevels {
  const [bidPrice = null, bidQty = null] = bids.levels(1)[0] ?? [];
  const [askPrice = null, askQty = null] = asks.levels(1)[0] ?? [];
  return {
    bidPrice: paddedUnits(bidPrice, rules.quoteScale),
    bidQty: paddedUnits(bidQty, rules.baseScale),
    askPrice: paddedUnits(askPrice, rules.quoteScale),
    askQty: paddedUnits(askQty, rules.baseScale),
  };
}

function figuresOf({ day }: MarketView, now: number, windowMs: number): DayFigures {
  return windowMs === DAY_MS ? day.figures(now) : day.figuresSince(periodStart(now - windowMs, '1m'));
}

function meanPrice({ volume, turnover }: DayFigures, baseScale: number): bigint | null {
  return volume === 0n ? null : (turnover * pow10(baseScale)) / volume;
}

/** Binance's window opens with its first trade. Our own ticker opens with the price before it. */
export function miniTicker(market: MarketView, now: number, windowMs: number = DAY_MS): MiniTicker {
  const { baseScale, quoteScale } = market.rules;
  const { open, high, low, close, volume, turnover, trades } = figuresOf(market, now, windowMs);
  return {
    openPrice: paddedUnits(open, quoteScale),
    highPrice: paddedUnits(high, quoteScale),
    lowPrice: paddedUnits(low, quoteScale),
    lastPrice: paddedUnits(close, quoteScale),
    volume: paddedUnits(volume, baseScale),
    quoteVolume: paddedUnits(turnover, quoteScale),
    openTime: now - windowMs,
    closeTime: now,
    // A market's trade ids are not consecutive, so a range of them would mislead.
    firstId: -1,
    lastId: -1,
    count: trades,
  };
}

export function windowTicker(market: MarketView, now: number, windowMs: number): WindowTicker {
  const { baseScale, quoteScale } = market.rules;
  const figures = figuresOf(market, now, windowMs);
  const { open, close } = figures;
  const change = open === null || close === null ? 0n : close - open;
  const percent = open === null ? 0n : (change * pow10(2 + PERCENT_SCALE)) / open;
  return {
    priceChange: paddedUnits(change, quoteScale),
    priceChangePercent: padded(formatUnits(percent, PERCENT_SCALE), PERCENT_SCALE),
    weightedAvgPrice: paddedUnits(meanPrice(figures, baseScale), quoteScale),
    ...miniTicker(market, now, windowMs),
  };
}

/** `storedLastAmount` is for a market whose view has no trade yet. */
export function fullTicker(market: MarketView, now: number, storedLastAmount: bigint = 0n): FullTicker {
  const { baseScale, quoteScale } = market.rules;
  return {
    ...windowTicker(market, now, DAY_MS),
    prevClosePrice: paddedUnits(market.day.previousClose(now), quoteScale),
    lastQty: paddedUnits(market.trades[0]?.amount ?? storedLastAmount, baseScale),
    ...bestLevels(market),
  };
}

/** Of the last few minutes' trades, or else the last price. The view must have its latest trades. */
export function averagePrice(market: MarketView, now: number): { price: string; closeTime: number } {
  const { baseScale, quoteScale } = market.rules;
  const figures = figuresOf(market, now, AVERAGE_MINUTES * MINUTE_MS);
  return {
    price: paddedUnits(meanPrice(figures, baseScale) ?? figures.close, quoteScale),
    closeTime: market.trades[0]?.time ?? 0,
  };
}
