import {
  canonicalDecimal,
  comparableWeek,
  pow10,
  RATE_SCALE,
  type AmountIn,
  type Direction,
  type NewOrder,
  type OrderType,
  type StopKind,
  type TimeInForce,
  type Units,
} from '@partbook/contracts';
import type { MarketRecord } from '../listings/records';
import { asPrice, asRate, readUnits, shareOf, type Price } from '../money';
import { accept, type Outcome } from '../outcome';
import type { ExchangeState } from '../state';
import { readLotChoice, type LotChoice } from './lot-choice';

/** What an order asks for, in exact units and with its defaults filled in. */
export interface OrderTerms extends LotChoice {
  direction: Direction;
  type: OrderType;
  timeInForce: TimeInForce;
  price: Price | null;
  amount: Units;
  amountIn: AmountIn;
  stopPrice: Price | null;
  stopKind: StopKind | null;
  priceCap: Price | null;
}

/** A stop cannot hold enough for any price, so in a market without a band it takes this one: 5%. */
const FALLBACK_BAND = asRate(5n * pow10(RATE_SCALE - 2));

function priceCapOf({ marketBand }: MarketRecord, stopPrice: Price): Price {
  return asPrice(stopPrice + shareOf(stopPrice, marketBand ?? FALLBACK_BAND));
}

function amountInOf(order: NewOrder): AmountIn {
  const isMarketBuy = order.type === 'MARKET_PRICE' && order.direction === 'BUY';
  return order.amountIn ?? (isMarketBuy ? 'QUOTE' : 'BASE');
}

function timeInForceOf(order: NewOrder): TimeInForce {
  return order.timeInForce ?? (order.type === 'MARKET_PRICE' ? 'IOC' : 'GTC');
}

function stopKindOf(order: NewOrder): StopKind | null {
  return order.stopPrice ? (order.stopKind ?? 'STOP_LOSS') : null;
}

/** Equal for two requests that ask for the same thing, however they spell it. */
export function orderContents(order: NewOrder): string[] {
  const { symbol, direction, type, lotId, minDateCode } = order;
  const price = canonicalDecimal(order.price ?? '');
  const contents = [
    symbol,
    direction,
    type,
    timeInForceOf(order),
    price,
    canonicalDecimal(order.amount),
    amountInOf(order),
  ];
  // Stored idempotency keys of orders without these must still match.
  if (lotId) contents.push(`lot ${Number(lotId)}`);
  if (minDateCode) contents.push(`from week ${comparableWeek(minDateCode)}`);
  if (order.stopPrice) contents.push(`${stopKindOf(order)} at ${canonicalDecimal(order.stopPrice)}`);
  return contents;
}

export function readTerms(state: ExchangeState, order: NewOrder, market: MarketRecord): Outcome<OrderTerms> {
  const price = order.price ? readUnits('price', order.price, market.quoteScale, market.priceScale) : null;
  if (price && !price.ok) return price;

  const stop = order.stopPrice
    ? readUnits('stopPrice', order.stopPrice, market.quoteScale, market.priceScale)
    : null;
  if (stop && !stop.ok) return stop;
  const stopPrice = stop ? asPrice(stop.value) : null;

  const amountIn = amountInOf(order);
  const amount =
    amountIn === 'BASE'
      ? readUnits('amount', order.amount, market.baseScale, market.amountScale)
      : readUnits('amount', order.amount, market.quoteScale);
  if (!amount.ok) return amount;

  const timeInForce = timeInForceOf(order);
  const choice = readLotChoice(state, order, market.base, timeInForce);
  if (!choice.ok) return choice;
  const { lotId, minDateCode, conditions } = choice.value;

  const needsCap = order.type === 'MARKET_PRICE' && order.direction === 'BUY' && amountIn === 'BASE';
  return accept({
    direction: order.direction,
    type: order.type,
    timeInForce,
    price: price ? asPrice(price.value) : null,
    amount: amount.value,
    amountIn,
    lotId,
    minDateCode,
    conditions,
    stopPrice,
    stopKind: stopKindOf(order),
    priceCap: stopPrice !== null && needsCap ? priceCapOf(market, stopPrice) : null,
  });
}
