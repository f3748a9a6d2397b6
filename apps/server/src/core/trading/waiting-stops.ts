import { formatUnits, waitsForFall } from '@partbook/contracts';
import { bindPieces } from '../inventory/bound-lots';
import { freeShares, takeFirst } from '../inventory/holdings';
import { freeze } from '../ledger/ledger';
import type { Price } from '../money';
import { invariant, refuse, type Refusal } from '../outcome';
import type { CommandContext, ExchangeState } from '../state';
import { holdOf, paidUnit } from './holds';
import type { MarketState } from './market-state';
import type { OrderTerms } from './order-terms';
import type { OrderRecord, TradeRecord } from './records';

/** In a market that has never traded, every stop price is still ahead. */
export function checkNotReached(
  { head: { lastPrice }, rules }: MarketState,
  { direction, stopKind }: OrderTerms,
  stopPrice: Price,
): Refusal | null {
  if (lastPrice === null) return null;
  const falls = waitsForFall(direction, stopKind);
  if (falls ? stopPrice < lastPrice : stopPrice > lastPrice) return null;
  const values = { price: formatUnits(lastPrice, rules.quoteScale) };
  return refuse('WOULD_TRIGGER', { key: falls ? 'stopMustBeBelow' : 'stopMustBeAbove', values });
}

/** Puts a stop behind the others at its stop price. Its funds are the caller's business. */
export function enterStopBook(state: ExchangeState, { stops }: MarketState, order: OrderRecord): void {
  invariant(order.stopPrice !== null, 'only a stop waits');
  state.openOrders.add(stops.sideOf(order).add(order, order.stopPrice, order.amount));
}

/** Sets aside a new stop's funds or its particular pieces, outside the book. */
export function beginWaiting(context: CommandContext, market: MarketState, order: OrderRecord): void {
  const { state } = context;
  const { rules } = market;
  freeze(context, order.memberId, paidUnit(rules, order.direction), holdOf(order, rules));
  enterStopBook(state, market, order);
  if (order.direction === 'BUY' || !state.warehouse.holders.has(rules.base)) return;
  const free = freeShares(state.warehouse, order.memberId, rules.base, order.lotId);
  bindPieces(context, order, takeFirst(free, order.amount));
}

/** Lets a trade trigger the stops that it reaches. They run after the command's own work. */
export function noteTrigger(
  { state, changes }: CommandContext,
  market: MarketState,
  trade: TradeRecord,
): void {
  const { stops } = market;
  if (stops.triggers.length === 0) {
    if (!stops.isReachedBy(trade.price)) return;
    state.cascades.add(market.rules.symbol);
    changes.newCascades.push(market);
  }
  stops.triggers.push({ tradeId: trade.id, price: trade.price });
}
