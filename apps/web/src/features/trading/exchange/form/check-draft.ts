import {
  decimalsOf,
  newOrderSchema,
  validate,
  waitsForFall,
  type Market,
  type Message,
  type MessageKey,
  type NewOrder,
} from '@partbook/contracts';
import { exact } from '@/shared/format/exact';
import { normaliseDecimal } from '@/shared/forms/normalise';
import { sizeField, type Draft } from '../state/order-draft';
import { costOf, turnoverOf } from './order-size';

export interface DraftError {
  field: 'stopPrice' | 'price' | 'amount' | 'total';
  message: Message;
}

export function orderOf(draft: Draft, market: Market): NewOrder {
  const { direction, type, isStop, stopKind } = draft;
  const timeInForce = isStop ? 'GTC' : draft.timeInForce;
  const stop = isStop && { stopPrice: normaliseDecimal(draft.stopPrice), stopKind };
  const amount = normaliseDecimal(draft[sizeField(draft)]);
  const lot = direction === 'SELL' && draft.lotId !== null && { lotId: draft.lotId };
  const order = { symbol: market.symbol, direction, type, amount, ...lot, ...stop };
  return type === 'MARKET_PRICE' ? order : { ...order, timeInForce, price: normaliseDecimal(draft.price) };
}

/** Why this market takes no such order at all. */
export function marketClosedReason({ type, direction }: Draft, market: Market): Message | null {
  if (market.halted) return { key: 'MARKET_HALTED' };
  const isOffered = direction === 'BUY' ? market.enableMarketBuy : market.enableMarketSell;
  return type === 'MARKET_PRICE' && !isOffered ? { key: 'MARKET_ORDERS_OFF' } : null;
}

/** The first reason that the server would give for refusing the draft, in the server's words. */
export function checkDraft(
  draft: Draft,
  market: Market,
  available: bigint | null,
  lastPrice: string | null = null,
): DraftError | null {
  const order = orderOf(draft, market);
  const checked = validate(newOrderSchema, order);
  const malformed = checked.ok ? {} : checked.fields;

  const stopFault =
    malformed.stopPrice ??
    (order.stopPrice ? checkStopPrice(order.stopPrice, draft, market, lastPrice) : null);
  if (stopFault) return { field: 'stopPrice', message: stopFault };

  const priceFault = malformed.price ?? (order.price ? checkPrice(order.price, draft, market) : null);
  if (priceFault) return { field: 'price', message: priceFault };

  const field = sizeField(draft);
  const sizeFault =
    malformed.amount ??
    (field === 'amount' ? checkAmount(order.amount, market) : checkDecimals(order.amount, market.quoteScale));
  if (sizeFault) return { field, message: sizeFault };

  const turnoverFault = atLeast(turnoverOf(draft), market.minTurnover, 'turnoverBelowMinimum');
  if (turnoverFault) return { field: 'total', message: turnoverFault };

  const isAffordable = available === null || (costOf(draft, market) ?? 0n) <= available;
  return isAffordable ? null : { field, message: { key: 'INSUFFICIENT_FUNDS' } };
}

export function priceLimits(
  { direction }: Draft,
  market: Market,
): { min: string | null; max: string | null } {
  if (direction === 'BUY') return { min: null, max: market.maxBuyPrice };
  return { min: market.minSellPrice, max: market.maxSellPrice };
}

function checkPrice(price: string, draft: Draft, market: Market): Message | null {
  const { min, max } = priceLimits(draft, market);
  return (
    checkDecimals(price, market.priceScale) ??
    atLeast(exact(price), min, 'priceBelowMinimum') ??
    atMost(exact(price), max, 'priceAboveMaximum')
  );
}

function checkStopPrice(
  stopPrice: string,
  draft: Draft,
  market: Market,
  lastPrice: string | null,
): Message | null {
  const fault = checkPrice(stopPrice, draft, market);
  if (fault || lastPrice === null) return fault;
  const falls = waitsForFall(draft.direction, draft.stopKind);
  const isAhead = falls ? exact(stopPrice) < exact(lastPrice) : exact(stopPrice) > exact(lastPrice);
  return isAhead
    ? null
    : { key: falls ? 'stopMustBeBelow' : 'stopMustBeAbove', values: { price: lastPrice } };
}

function checkAmount(amount: string, market: Market): Message | null {
  const isOnStep = exact(amount) % exact(market.amountStep) === 0n;
  return (
    checkDecimals(amount, market.amountScale) ??
    atLeast(exact(amount), market.minAmount, 'amountBelowMinimum') ??
    atMost(exact(amount), market.maxAmount, 'amountAboveMaximum') ??
    (isOnStep ? null : { key: 'amountOffStep', values: { limit: market.amountStep } })
  );
}

function checkDecimals(text: string, limit: number): Message | null {
  if (decimalsOf(text) <= limit) return null;
  return limit === 0 ? { key: 'wholeNumber' } : { key: 'tooManyDecimals', values: { limit } };
}

function atLeast(value: bigint | null, limit: string | null, key: MessageKey): Message | null {
  return value !== null && limit !== null && value < exact(limit) ? { key, values: { limit } } : null;
}

function atMost(value: bigint, limit: string | null, key: MessageKey): Message | null {
  return limit !== null && value > exact(limit) ? { key, values: { limit } } : null;
}
