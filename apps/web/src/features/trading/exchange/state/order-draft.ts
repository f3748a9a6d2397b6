import type { Direction, Market, OrderType, StopKind, TimeInForce } from '@partbook/contracts';
import { divide, exact, multiply, parseExact, plain, roundDown } from '@/shared/format/exact';
import { normaliseDecimal } from '@/shared/forms/normalise';

/** The order form's contents, as typed. */
export interface Draft {
  direction: Direction;
  type: OrderType;
  timeInForce: TimeInForce;
  isStop: boolean;
  stopPrice: string;
  /** Chosen as the stop price is typed, so that a price that moves later cannot turn one kind into the other. */
  stopKind: StopKind;
  price: string;
  amount: string;
  total: string;
  /** The lot that a sell is from. Null takes the oldest free pieces. */
  lotId: string | null;
  /** Where the slider was left, until something else is edited. */
  percent: number | null;
}

export const EMPTY_DRAFT: Draft = {
  direction: 'BUY',
  type: 'LIMIT_PRICE',
  timeInForce: 'GTC',
  isStop: false,
  stopPrice: '',
  stopKind: 'STOP_LOSS',
  price: '',
  amount: '',
  total: '',
  lotId: null,
  percent: null,
};

export function parseDraftField(typed: string): bigint | null {
  return parseExact(normaliseDecimal(typed));
}

/** A market buy names the money to spend; every other order names an amount. */
export function sizeField({ type, direction }: Draft): 'amount' | 'total' {
  return type === 'MARKET_PRICE' && direction === 'BUY' ? 'total' : 'amount';
}

/** A stop price on the side where the order would gain is a take-profit. */
function stopKindOf({ direction, stopPrice }: Draft, lastPrice: string | null): StopKind {
  const stop = parseDraftField(stopPrice);
  if (stop === null || lastPrice === null) return 'STOP_LOSS';
  const gains = direction === 'SELL' ? stop > exact(lastPrice) : stop < exact(lastPrice);
  return gains ? 'TAKE_PROFIT' : 'STOP_LOSS';
}

/** Applies an edit, and keeps a limit order's amount and total in step. */
export function editDraft(
  draft: Draft,
  change: Partial<Draft>,
  market: Market,
  lastPrice: string | null = null,
): Draft {
  const next = { ...draft, percent: null, ...change };
  if (change.stopPrice !== undefined || change.direction !== undefined)
    next.stopKind = stopKindOf(next, lastPrice);
  if (next.type === 'MARKET_PRICE') return next;

  const price = parseDraftField(next.price);
  if (change.total !== undefined && change.amount === undefined) {
    const total = parseDraftField(next.total);
    if (!price) return next;
    return { ...next, amount: total ? plain(roundDown(divide(total, price), exact(market.amountStep))) : '' };
  }
  const amount = parseDraftField(next.amount);
  return { ...next, total: price && amount ? plain(multiply(price, amount)) : '' };
}
