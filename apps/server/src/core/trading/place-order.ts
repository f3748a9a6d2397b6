import { LIMITS, ZERO, type CancelReason, type NewOrder, type Units } from '@partbook/contracts';
import { checkAllowed } from '../accounts/restrictions';
import type { Match } from '../book/match';
import { queueTradeDigests } from '../digests';
import { freeShares, totalOf } from '../inventory/holdings';
import { notEnoughOfLot } from '../inventory/named-lot';
import { availableOf } from '../ledger/ledger';
import type { MarketRecord } from '../listings/records';
import { plus, turnoverOf, type Price } from '../money';
import { accept, refuse, type Outcome, type Refusal } from '../outcome';
import type { CommandContext } from '../state';
import { paidUnit, withHigherFee } from './holds';
import type { MarketState } from './market-state';
import { findMarket } from './markets';
import { checkLimits, marketOrderLimit } from './order-limits';
import { readTerms, type OrderTerms } from './order-terms';
import { bestPriceFor, planFills } from './plan-fills';
import type { OrderRecord, TradeRecord } from './records';
import { closeOrder, rest } from './resting';
import { settleFill } from './settle';

export interface PlaceOrder {
  memberId: number;
  order: NewOrder;
}

export interface PlacedOrder {
  order: OrderRecord;
  trades: TradeRecord[];
}

/** An order that has passed every check. Nothing has changed yet. */
export interface Admission {
  market: MarketState;
  terms: OrderTerms;
  match: Match<OrderRecord>;
}

/** For the ask of an offer: what the caller takes off the book between admitting and placing it. */
export interface Replaced {
  pieces: Units;
  orders: number;
}

export function placeOrder(context: CommandContext, input: PlaceOrder): Outcome<PlacedOrder> {
  const admission = admit(context, input);
  if (!admission.ok) return admission;
  const placed = placeAdmitted(context, input, admission.value);
  return accept(placed, String(placed.order.id));
}

/** Nothing may have changed since the order was admitted. */
export function placeAdmitted(
  context: CommandContext,
  input: PlaceOrder,
  { market, terms, match }: Admission,
): PlacedOrder {
  const order = openOrder(context, input, terms, market.rules);
  const killed = terms.timeInForce === 'FOK' && match.end !== 'FILLED';
  const trades = killed
    ? []
    : match.fills.map((fill) => settleFill(context, market, order, fill, terms.conditions));
  if (trades[0]?.lots.length) queueTradeDigests(context, trades);
  if (wouldRest(terms, match)) rest(context, market, order);
  else closeOrder(context, order, cancelReasonOf(terms, match));
  return { order: { ...order }, trades };
}

export function admit(
  context: CommandContext,
  { memberId, order }: PlaceOrder,
  replaced?: Replaced,
): Outcome<Admission> {
  const { state } = context;
  const found = findMarket(state, order.symbol);
  if (!found.ok) return found;
  const market = found.value;
  const { rules } = market;
  const barred = checkAllowed(context, memberId, 'trade') ?? checkOpen(rules, order);
  if (barred) return barred;
  const read = readTerms(state, order, rules);
  if (!read.ok) return read;
  const terms = read.value;

  const { direction, amount, amountIn, conditions } = terms;
  const limit = terms.price ?? bandLimit(context, market, terms);
  const match = planFills(state.warehouse, market, {
    memberId,
    direction,
    limit,
    amount,
    amountIn,
    conditions,
  });

  context.changes.plannedFills += match.fills.length + match.passedOver;
  const fault =
    checkLimits(rules, terms, match) ??
    checkFunds(context, memberId, rules, terms, fundsNeeded(rules, terms, match), replaced);
  if (fault) return fault;
  const crosses = match.fills.length > 0 || match.end === 'OWN_ORDER';
  if (terms.timeInForce === 'POST_ONLY' && crosses) return refuse('WOULD_CROSS');
  const crowded = wouldRest(terms, match) && checkRoom(context, memberId, rules, replaced);
  return crowded || accept({ market, terms, match });
}

function checkRoom(
  { state }: CommandContext,
  memberId: number,
  { symbol, maxOpenOrders }: MarketRecord,
  replaced?: Replaced,
): Refusal | null {
  if (maxOpenOrders === null) return null;
  // An offer is one ask for a lot in the warehouse, which bounds their number. So only a tightened limit counts.
  if (replaced && maxOpenOrders >= LIMITS.openOrdersInMarket) return null;
  if (state.openOrders.count(memberId, symbol) - (replaced?.orders ?? 0) < maxOpenOrders) return null;
  return refuse('OUT_OF_LIMITS', { key: 'tooManyOpenOrders', values: { limit: maxOpenOrders } });
}

function checkOpen(rules: MarketRecord, order: NewOrder): Refusal | null {
  if (rules.halted) return refuse('MARKET_HALTED');
  const takesMarketOrders = order.direction === 'BUY' ? rules.enableMarketBuy : rules.enableMarketSell;
  return order.type === 'MARKET_PRICE' && !takesMarketOrders ? refuse('MARKET_ORDERS_OFF') : null;
}

/** A market order's band starts from the best price that it would take. */
function bandLimit({ state }: CommandContext, market: MarketState, terms: OrderTerms): Price | null {
  const best = bestPriceFor(state.warehouse, market, terms);
  return best === undefined ? null : marketOrderLimit(market.rules, terms.direction, best);
}

function checkFunds(
  context: CommandContext,
  memberId: number,
  rules: MarketRecord,
  { direction, lotId }: OrderTerms,
  needed: Units,
  replaced?: Replaced,
): Refusal | null {
  if (direction === 'SELL' && lotId !== null) {
    const shares = freeShares(context.state.warehouse, memberId, rules.base, lotId);
    const free = plus(totalOf(shares), replaced?.pieces ?? ZERO);
    return free < needed ? notEnoughOfLot(lotId, free) : null;
  }
  return availableOf(context, memberId, paidUnit(rules, direction)) < needed
    ? refuse('INSUFFICIENT_FUNDS')
    : null;
}

/** The most that the order can take from its owner. Where it names no such figure, its fills do. */
function fundsNeeded(rules: MarketRecord, terms: OrderTerms, match: Match<OrderRecord>): Units {
  if (terms.direction === 'SELL') return terms.amountIn === 'BASE' ? terms.amount : match.amount;
  if (terms.price !== null)
    return withHigherFee(turnoverOf(terms.price, terms.amount, rules.baseScale), rules);
  return withHigherFee(terms.amountIn === 'QUOTE' ? terms.amount : match.turnover, rules);
}

function wouldRest({ timeInForce }: OrderTerms, { end }: Match<OrderRecord>): boolean {
  const mayRest = timeInForce === 'GTC' || timeInForce === 'POST_ONLY';
  return mayRest && (end === 'NO_MORE_MAKERS' || end === 'BEYOND_LIMIT');
}

function cancelReasonOf(terms: OrderTerms, match: Match<OrderRecord>): CancelReason | null {
  if (match.end === 'FILLED' && match.amount > 0n) return null;
  if (match.end === 'OWN_ORDER') return 'SELF_TRADE';
  if (match.end === 'FILL_LIMIT') return 'FILL_LIMIT';
  return match.end === 'BEYOND_LIMIT' && terms.type === 'MARKET_PRICE' ? 'PRICE_BAND' : 'UNFILLED';
}

function openOrder(
  context: CommandContext,
  input: PlaceOrder,
  terms: OrderTerms,
  rules: MarketRecord,
): OrderRecord {
  context.state.lastIds.order += 1;
  const order: OrderRecord = {
    id: context.state.lastIds.order,
    memberId: input.memberId,
    clientOrderId: input.order.clientOrderId ?? null,
    symbol: rules.symbol,
    direction: terms.direction,
    type: terms.type,
    timeInForce: terms.timeInForce,
    price: terms.price,
    amount: terms.amount,
    amountIn: terms.amountIn,
    lotId: terms.lotId,
    minDateCode: terms.minDateCode,
    makerFee: rules.makerFee,
    takerFee: rules.takerFee,
    tradedAmount: ZERO,
    turnover: ZERO,
    fee: ZERO,
    status: 'TRADING',
    open: true,
    cancelReason: null,
    time: context.now,
    updatedTime: context.now,
  };
  context.changes.orders.add(order);
  return order;
}
