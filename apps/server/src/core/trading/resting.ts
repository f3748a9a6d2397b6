import type { CancelReason, Direction, Units } from '@partbook/contracts';
import { releaseBound, sellableShares } from '../inventory/bound-lots';
import { takeFirst } from '../inventory/holdings';
import { openOffers, releaseOffered } from '../inventory/offers';
import { freeze, unfreeze } from '../ledger/ledger';
import { minus, type Price } from '../money';
import { invariant } from '../outcome';
import type { CommandContext, ExchangeState } from '../state';
import { holdOf, paidUnit } from './holds';
import type { MarketState, RestingOrder } from './market-state';
import { isWaiting, type OrderRecord } from './records';

export function marketOf(state: ExchangeState, symbol: string): MarketState {
  const market = state.markets.get(symbol);
  invariant(market, `the market ${symbol} exists`);
  return market;
}

/** Puts an order at the back of its level's queue. Its funds are the caller's business. */
export function enterBook(state: ExchangeState, order: OrderRecord): RestingOrder {
  invariant(order.price !== null, 'only a limit order rests');
  const side = marketOf(state, order.symbol).book[order.direction];
  const entry = side.add(order, order.price, minus(order.amount, order.tradedAmount));
  state.openOrders.add(entry);
  return entry;
}

/** Puts an order in the book, and sets aside its funds or its particular pieces. */
export function rest(context: CommandContext, market: MarketState, order: OrderRecord): void {
  freeze(context, order.memberId, paidUnit(market.rules, order.direction), holdOf(order, market.rules));
  const entry = enterBook(context.state, order);
  // Only orders at one price are ever compared, so each queue numbers its own.
  order.sequence = (entry.earlier?.order.sequence ?? 0) + 1;
  noteLevel(context, market, entry);

  const { warehouse } = context.state;
  const { base } = market.rules;
  if (order.direction === 'BUY' || !warehouse.holders.has(base)) return;
  const shares = takeFirst(sellableShares(warehouse, order, base), entry.remaining);
  releaseBound(context, order);
  openOffers(context, order, entry.level.price, shares);
}

/** Takes an amount off a resting order, or off a waiting stop, of which the public book shows nothing. */
export function takeFromBook(
  context: CommandContext,
  market: MarketState,
  entry: RestingOrder,
  amount: Units,
): void {
  const { order } = entry;
  if (isWaiting(order)) {
    market.stops.sideOf(order).reduce(entry, amount);
  } else {
    market.book[order.direction].reduce(entry, amount);
    noteLevel(context, market, entry);
  }
  if (entry.remaining === 0n) context.state.openOrders.remove(entry);
}

/** Cancels a resting order or a waiting stop, and releases its funds and its pieces. Returns a copy of it. */
export function cancelResting(
  context: CommandContext,
  entry: RestingOrder,
  reason: CancelReason,
): OrderRecord {
  const { order } = entry;
  const market = marketOf(context.state, order.symbol);
  unfreeze(context, order.memberId, paidUnit(market.rules, order.direction), holdOf(order, market.rules));
  const offers = context.state.warehouse.offers.get(order.id);
  if (offers) releaseOffered(context, order, offers);
  else if (order.stopPrice !== null) releaseBound(context, order);
  takeFromBook(context, market, entry, entry.remaining);
  closeOrder(context, order, reason);
  return { ...order };
}

/** Lowers an open order's amount, and releases funds to match. It keeps its place. Its pieces are the caller's business. */
export function shrinkResting(context: CommandContext, entry: RestingOrder, loweredBy: Units): void {
  const { state, changes, now } = context;
  const { order } = entry;
  const market = marketOf(state, order.symbol);
  const { rules } = market;
  const heldBefore = holdOf(order, rules);
  order.amount = minus(order.amount, loweredBy);
  order.updatedTime = now;
  unfreeze(
    context,
    order.memberId,
    paidUnit(rules, order.direction),
    minus(heldBefore, holdOf(order, rules)),
  );
  takeFromBook(context, market, entry, loweredBy);
  changes.orders.add(order);
  changes.orderSteps.push({
    kind: 'AMENDED',
    orderId: order.id,
    afterTradeId: state.lastIds.trade,
    time: now,
    loweredBy,
    formerClientOrderId: order.clientOrderId,
  });
}

/** With no reason, the order is complete. */
export function closeOrder(context: CommandContext, order: OrderRecord, reason: CancelReason | null): void {
  order.status = reason === null ? 'COMPLETED' : 'CANCELED';
  order.open = false;
  order.cancelReason = reason;
  order.updatedTime = context.now;
  context.changes.orders.add(order);
}

function noteLevel(context: CommandContext, market: MarketState, entry: RestingOrder): void {
  changedLevels(context, market)[entry.order.direction].add(entry.level.price);
}

/** The prices whose levels the batch has changed. Asking puts the market's book among its changes. */
export function changedLevels(
  { changes }: CommandContext,
  market: MarketState,
): Record<Direction, Set<Price>> {
  let prices = changes.books.get(market);
  if (!prices) {
    prices = { BUY: new Set(), SELL: new Set() };
    changes.books.set(market, prices);
  }
  return prices;
}
