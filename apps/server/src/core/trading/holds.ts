import type { Direction, Units } from '@partbook/contracts';
import type { MarketRecord } from '../listings/records';
import { greater, minus, plus, shareOf, turnoverOf, type Rate } from '../money';
import { invariant } from '../outcome';
import type { OrderRecord } from './records';

/** The asset that an order pays with. */
export function paidUnit(market: MarketRecord, direction: Direction): string {
  return direction === 'BUY' ? market.quote : market.base;
}

/** A buy may end up as maker or taker, so it sets aside the higher fee. */
export function withHigherFee(turnover: Units, rates: { makerFee: Rate; takerFee: Rate }): Units {
  return plus(turnover, shareOf(turnover, greater(rates.makerFee, rates.takerFee)));
}

type Held = Pick<
  OrderRecord,
  'direction' | 'price' | 'priceCap' | 'amount' | 'amountIn' | 'tradedAmount' | 'makerFee' | 'takerFee'
>;

/** What an open order keeps frozen for the amount that it has not yet traded. */
export function holdOf(order: Held, market: MarketRecord): Units {
  if (order.amountIn === 'QUOTE') return withHigherFee(order.amount, order);
  const remaining = minus(order.amount, order.tradedAmount);
  if (order.direction === 'SELL') return remaining;
  const price = order.price ?? order.priceCap;
  invariant(price !== null, 'an open buy has a highest price');
  return withHigherFee(turnoverOf(price, remaining, market.baseScale), order);
}
