import { LIMITS, ZERO, type NewOrder, type Units } from '@partbook/contracts';
import { checkAllowed } from '../accounts/restrictions';
import type { Match } from '../book/match';
import { freeShares, totalOf } from '../inventory/holdings';
import { notEnoughOfLot } from '../inventory/named-lot';
import { availableOf } from '../ledger/ledger';
import type { MarketRecord } from '../listings/records';
import { plus, turnoverOf } from '../money';
import { accept, refuse, type Outcome, type Refusal } from '../outcome';
import type { CommandContext } from '../state';
import { executeOrder, planOrder, wouldRest } from './execute-order';
import { holdOf, paidUnit, withHigherFee } from './holds';
import type { MarketState } from './market-state';
import { findMarket } from './markets';
import { checkLimits, checkStopLimits } from './order-limits';
import { readTerms, type OrderTerms } from './order-terms';
import type { OrderRecord, TradeRecord } from './records';
import { beginWaiting, checkNotReached } from './waiting-stops';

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

/** What the caller frees between admitting an order and placing it. */
export interface Replaced {
  /** Of the asset that the order pays with. */
  funds: Units;
  /** Of the lot that the order sells from. */
  pieces: Units;
  orders: number;
  /** An order on the other side, which the new one must not meet. */
  leavingId?: number;
}

const NO_MATCH: Match<OrderRecord> = {
  fills: [],
  amount: ZERO,
  turnover: ZERO,
  passedOver: 0,
  end: 'NO_MORE_MAKERS',
};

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
  if (terms.stopPrice !== null) {
    beginWaiting(context, market, order);
    return { order: { ...order }, trades: [] };
  }
  const trades = executeOrder(context, market, order, terms, match);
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

  if (terms.stopPrice !== null) {
    const refusal =
      checkStopLimits(rules, terms, terms.stopPrice) ??
      checkNotReached(market, terms, terms.stopPrice) ??
      checkFunds(
        context,
        memberId,
        rules,
        terms,
        holdOf({ ...rules, ...terms, tradedAmount: ZERO }, rules),
        replaced,
      ) ??
      checkRoom(context, memberId, rules, replaced);
    return refusal ?? accept({ market, terms, match: NO_MATCH });
  }

  const match = planOrder(context, market, memberId, terms, replaced?.leavingId);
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
  // A replacement adds no order, and offers are bounded by the lots in the warehouse. So only a tightened limit counts.
  if (replaced && maxOpenOrders >= LIMITS.openOrdersInMarket) return null;
  if (state.openOrders.count(memberId, symbol) - (replaced?.orders ?? 0) < maxOpenOrders) return null;
  return refuse('OUT_OF_LIMITS', { key: 'tooManyOpenOrders', values: { limit: maxOpenOrders } });
}

function checkOpen(rules: MarketRecord, order: NewOrder): Refusal | null {
  if (rules.halted) return refuse('MARKET_HALTED');
  const takesMarketOrders = order.direction === 'BUY' ? rules.enableMarketBuy : rules.enableMarketSell;
  return order.type === 'MARKET_PRICE' && !takesMarketOrders ? refuse('MARKET_ORDERS_OFF') : null;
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
  const available = availableOf(context, memberId, paidUnit(rules, direction));
  return (replaced ? available + replaced.funds : available) < needed ? refuse('INSUFFICIENT_FUNDS') : null;
}

/** The most that the order can take from its owner. Where it names no such figure, its fills do. */
function fundsNeeded(rules: MarketRecord, terms: OrderTerms, match: Match<OrderRecord>): Units {
  if (terms.direction === 'SELL') return terms.amountIn === 'BASE' ? terms.amount : match.amount;
  if (terms.price !== null)
    return withHigherFee(turnoverOf(terms.price, terms.amount, rules.baseScale), rules);
  return withHigherFee(terms.amountIn === 'QUOTE' ? terms.amount : match.turnover, rules);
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
    sequence: null,
    stopPrice: terms.stopPrice,
    stopKind: terms.stopKind,
    priceCap: terms.priceCap,
    afterTradeId: terms.stopPrice === null ? null : context.state.lastIds.trade,
    triggeredTime: null,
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
