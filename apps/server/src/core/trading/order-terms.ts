import {
  canonicalDecimal,
  type AmountIn,
  type Direction,
  type NewOrder,
  type OrderType,
  type TimeInForce,
  type Units,
} from '@partbook/contracts';
import type { MarketRecord } from '../listings/records';
import { asPrice, readUnits, type Price } from '../money';
import { accept, type Outcome } from '../outcome';

/** What an order asks for, in exact units and with its defaults filled in. */
export interface OrderTerms {
  direction: Direction;
  type: OrderType;
  timeInForce: TimeInForce;
  price: Price | null;
  amount: Units;
  amountIn: AmountIn;
}

function amountInOf(order: NewOrder): AmountIn {
  const isMarketBuy = order.type === 'MARKET_PRICE' && order.direction === 'BUY';
  return order.amountIn ?? (isMarketBuy ? 'QUOTE' : 'BASE');
}

function timeInForceOf(order: NewOrder): TimeInForce {
  return order.timeInForce ?? (order.type === 'MARKET_PRICE' ? 'IOC' : 'GTC');
}

/** Equal for two requests that ask for the same thing, however they spell it. */
export function orderContents(order: NewOrder): string[] {
  const { symbol, direction, type } = order;
  const price = canonicalDecimal(order.price ?? '');
  return [
    symbol,
    direction,
    type,
    timeInForceOf(order),
    price,
    canonicalDecimal(order.amount),
    amountInOf(order),
  ];
}

export function readTerms(order: NewOrder, market: MarketRecord): Outcome<OrderTerms> {
  const price = order.price ? readUnits('price', order.price, market.quoteScale, market.priceScale) : null;
  if (price && !price.ok) return price;

  const amountIn = amountInOf(order);
  const amount =
    amountIn === 'BASE'
      ? readUnits('amount', order.amount, market.baseScale, market.amountScale)
      : readUnits('amount', order.amount, market.quoteScale);
  if (!amount.ok) return amount;

  return accept({
    direction: order.direction,
    type: order.type,
    timeInForce: timeInForceOf(order),
    price: price ? asPrice(price.value) : null,
    amount: amount.value,
    amountIn,
  });
}
