import { periodStart, RESOLUTIONS, ZERO, type Resolution } from '@partbook/contracts';
import { greater, lesser, plus } from '../money';
import type { CommandContext } from '../state';
import type { MarketState } from './market-state';
import type { CandleRecord, TradeRecord } from './records';

export function recordPrice(context: CommandContext, market: MarketState, trade: TradeRecord): void {
  for (const resolution of RESOLUTIONS) {
    const candle = candleFor(market, resolution, trade);
    candle.high = greater(candle.high, trade.price);
    candle.low = lesser(candle.low, trade.price);
    candle.close = trade.price;
    candle.volume = plus(candle.volume, trade.amount);
    candle.turnover = plus(candle.turnover, trade.turnover);
    candle.trades += 1;
    context.changes.candles.add(candle);
  }
  market.head.lastPrice = trade.price;
}

function candleFor(market: MarketState, resolution: Resolution, trade: TradeRecord): CandleRecord {
  const time = periodStart(trade.time, resolution);
  const latest = market.candles[resolution];
  if (latest?.time === time) return latest;

  const { symbol, price } = trade;
  const candle: CandleRecord = {
    symbol,
    resolution,
    time,
    open: price,
    high: price,
    low: price,
    close: price,
    previousClose: market.head.lastPrice,
    volume: ZERO,
    turnover: ZERO,
    trades: 0,
  };
  market.candles[resolution] = candle;
  return candle;
}
