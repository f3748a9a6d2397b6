import { formatUnits, type Direction, type MessageKey, type Units } from '@partbook/contracts';
import type { Match } from '../book/match';
import type { MarketRecord } from '../listings/records';
import { asPrice, greater, lesser, shareOf, turnoverOf, type Price } from '../money';
import { refuse, type Refusal } from '../outcome';
import type { OrderTerms } from './order-terms';
import type { OrderRecord } from './records';

/** The first of the market's limits that an order breaks, if any. */
export function checkLimits(
  market: MarketRecord,
  terms: OrderTerms,
  match: Match<OrderRecord>,
): Refusal | null {
  if (terms.amountIn === 'QUOTE') {
    // The base amount of such an order is known only from its fills.
    const amountFault = match.amount > 0n ? checkAmount(market, match.amount) : null;
    return checkTurnover(market, terms.amount) ?? amountFault;
  }
  const price = terms.price ?? match.fills[0]?.maker.level.price;
  return (
    checkAmount(market, terms.amount) ??
    (terms.price === null ? null : checkPrice(market, terms.direction, terms.price)) ??
    (price === undefined ? null : checkTurnover(market, turnoverOf(price, terms.amount, market.baseScale)))
  );
}

/** A stop has no fills yet, so a stop-market is judged at its stop price. */
export function checkStopLimits(market: MarketRecord, terms: OrderTerms, stopPrice: Price): Refusal | null {
  const { direction, price } = terms;
  return (
    checkSize(market, terms, price ?? stopPrice) ??
    (price === null ? null : checkPrice(market, direction, price)) ??
    checkPrice(market, direction, stopPrice)
  );
}

/** The limits on an amount and on its total. `unfilled` is the part that must fit the step. */
export function checkSize(
  market: MarketRecord,
  { amount, amountIn }: Pick<OrderTerms, 'amount' | 'amountIn'>,
  price: Price,
  unfilled: Units = amount,
): Refusal | null {
  if (amountIn === 'QUOTE') return checkTurnover(market, amount);
  return (
    checkAmount(market, amount, unfilled) ??
    checkTurnover(market, turnoverOf(price, amount, market.baseScale))
  );
}

/** How far a market order may go: the band from the best price on arrival, within the market's price limits. */
export function marketOrderLimit(market: MarketRecord, direction: Direction, best: Price): Price | null {
  const bound = direction === 'BUY' ? market.maxBuyPrice : market.minSellPrice;
  if (market.marketBand === null) return bound;

  const reach = shareOf(best, market.marketBand);
  const band = asPrice(direction === 'BUY' ? best + reach : best - reach);
  if (bound === null) return band;
  return direction === 'BUY' ? lesser(band, bound) : greater(band, bound);
}

export function outOfLimits(key: MessageKey, limit: Units, scale: number): Refusal {
  return refuse('OUT_OF_LIMITS', { key, values: { limit: formatUnits(limit, scale) } });
}

export function checkAmount(
  { minAmount, maxAmount, amountStep, baseScale }: MarketRecord,
  amount: Units,
  unfilled: Units = amount,
): Refusal | null {
  if (minAmount !== null && amount < minAmount)
    return outOfLimits('amountBelowMinimum', minAmount, baseScale);
  if (maxAmount !== null && amount > maxAmount)
    return outOfLimits('amountAboveMaximum', maxAmount, baseScale);
  if (unfilled % amountStep !== 0n) return outOfLimits('amountOffStep', amountStep, baseScale);
  return null;
}

export function checkPrice(market: MarketRecord, direction: Direction, price: Price): Refusal | null {
  const minimum = direction === 'SELL' ? market.minSellPrice : null;
  const maximum = direction === 'SELL' ? market.maxSellPrice : market.maxBuyPrice;
  if (minimum !== null && price < minimum)
    return outOfLimits('priceBelowMinimum', minimum, market.quoteScale);
  if (maximum !== null && price > maximum)
    return outOfLimits('priceAboveMaximum', maximum, market.quoteScale);
  return null;
}

export function checkTurnover({ minTurnover, quoteScale }: MarketRecord, turnover: Units): Refusal | null {
  if (minTurnover === null || turnover >= minTurnover) return null;
  return outOfLimits('turnoverBelowMinimum', minTurnover, quoteScale);
}
