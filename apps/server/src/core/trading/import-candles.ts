import { asUnits, periodStart } from '@partbook/contracts';
import { asPrice, turnoverOf } from '../money';
import { accept, refuse, refuseField, type Outcome } from '../outcome';
import { assertPrefetched } from '../prefetch';
import type { CommandContext } from '../state';
import { addToCandles } from './candles';
import { restingOrders, waitingStops } from './market-state';
import { findMarket } from './markets';
import { changedLevels } from './resting';

/** One minute's trading. Prices and the volume are in smallest units. */
export interface ImportedCandle extends Record<'open' | 'high' | 'low' | 'close' | 'volume', string> {
  time: number;
  trades: number;
}

/** Adds candles with no trades behind them, oldest first, and sets the last price. Only the sandbox sends this. */
export function importCandles(
  context: CommandContext,
  { symbol, candles }: { symbol: string; candles: ImportedCandle[] },
): Outcome<null> {
  const found = findMarket(context.state, symbol);
  if (!found.ok) return found;
  const market = found.value;
  assertPrefetched(context, 'latestCandlesOf', symbol);
  let lastMinute = market.candles['1m']?.time ?? -1;
  for (const [index, { time }] of candles.entries()) {
    const minute = periodStart(time, '1m');
    if (time > context.now) return refuseField(`candles.${index}.time`, { key: 'candleInFuture' });
    if (minute <= lastMinute && index === 0) return refuse('CONFLICT', { key: 'historyOverlaps' });
    if (minute <= lastMinute) return refuseField(`candles.${index}.time`, { key: 'candlesOutOfOrder' });
    lastMinute = minute;
  }
  // A price that moved with no trade would leave orders unfilled and stops untriggered behind it.
  const hasOrders = !restingOrders(market).next().done || !waitingStops(market).next().done;
  if (hasOrders && candles.at(-1)?.close !== String(market.head.lastPrice))
    return refuse('CONFLICT', { key: 'historyMovesPrice' });

  for (const { time, trades, ...figures } of candles) {
    const [open, close] = [asPrice(BigInt(figures.open)), asPrice(BigInt(figures.close))];
    const [high, low] = [asPrice(BigInt(figures.high)), asPrice(BigInt(figures.low))];
    const volume = asUnits(BigInt(figures.volume));
    const turnover = turnoverOf(close, volume, market.rules.baseScale);
    addToCandles(context, market, { time, open, high, low, close, volume, turnover, trades });
  }
  // The last price is stored with the book's changes.
  changedLevels(context, market);
  return accept(null);
}
