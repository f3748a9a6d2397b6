import { periodStart, RESOLUTIONS, ZERO, type Resolution } from '@partbook/contracts';
import { greater, lesser, plus } from '../money';
import type { CommandContext } from '../state';
import type { MarketState } from './market-state';
import type { CandleRecord, TradeRecord } from './records';

/** Some trading within one minute. */
type Trading = Omit<CandleRecord, 'symbol' | 'resolution' | 'previousClose'>;

export function recordPrice(context: CommandContext, market: MarketState, trade: TradeRecord): void {
  const { time, price, amount: volume, turnover } = trade;
  const trading = { time, open: price, high: price, low: price, close: price, volume, turnover, trades: 1 };
  addToCandles(context, market, trading);
}

export function addToCandles(context: CommandContext, market: MarketState, trading: Trading): void {
  for (const resolution of RESOLUTIONS) {
    const candle = candleFor(market, resolution, trading);
    addTrading(candle, trading);
    context.changes.candles.add(candle);
  }
  market.head.lastPrice = trading.close;
}

export function addTrading(candle: CandleRecord, trading: Trading): void {
  candle.high = greater(candle.high, trading.high);
  candle.low = lesser(candle.low, trading.low);
  candle.close = trading.close;
  candle.volume = plus(candle.volume, trading.volume);
  candle.turnover = plus(candle.turnover, trading.turnover);
  candle.trades += trading.trades;
}

function candleFor(market: MarketState, resolution: Resolution, trading: Trading): CandleRecord {
  const time = periodStart(trading.time, resolution);
  const latest = market.candles[resolution];
  if (latest?.time === time) return latest;

  const { open } = trading;
  const candle: CandleRecord = {
    symbol: market.rules.symbol,
    resolution,
    time,
    open,
    high: open,
    low: open,
    close: open,
    previousClose: market.head.lastPrice,
    volume: ZERO,
    turnover: ZERO,
    trades: 0,
  };
  market.candles[resolution] = candle;
  return candle;
}
