import type { CancelReason } from '@partbook/contracts';
import type { Match } from '../book/match';
import { queueTradeDigests } from '../digests';
import { lesser, type Price } from '../money';
import type { CommandContext } from '../state';
import type { MarketState } from './market-state';
import { marketOrderLimit } from './order-limits';
import type { OrderTerms } from './order-terms';
import { bestPriceFor, planFills } from './plan-fills';
import type { OrderRecord, TradeRecord } from './records';
import { closeOrder, rest } from './resting';
import { settleFill } from './settle';

/** What an order would fill now. It changes nothing. */
export function planOrder(
  context: CommandContext,
  market: MarketState,
  memberId: number,
  terms: OrderTerms,
  leavingId?: number,
): Match<OrderRecord> {
  const { direction, amount, amountIn, conditions } = terms;
  const limit = terms.price ?? bandLimit(context, market, terms, leavingId);
  const match = planFills(context.state.warehouse, market, {
    memberId,
    direction,
    limit,
    amount,
    amountIn,
    conditions,
    leavingId,
  });
  context.changes.plannedFills += match.fills.length + match.passedOver;
  return match;
}

/** Makes the planned trades. What is left of the order then rests or is cancelled. */
export function executeOrder(
  context: CommandContext,
  market: MarketState,
  order: OrderRecord,
  terms: OrderTerms,
  match: Match<OrderRecord>,
): TradeRecord[] {
  const killed = terms.timeInForce === 'FOK' && match.end !== 'FILLED';
  const trades = killed
    ? []
    : match.fills.map((fill) => settleFill(context, market, order, fill, terms.conditions));
  if (trades[0]?.lots.length) queueTradeDigests(context, order, trades);
  if (wouldRest(terms, match)) rest(context, market, order);
  else closeOrder(context, order, cancelReasonOf(terms, match));
  return trades;
}

/** A market order's band starts from the best price that it would take. */
function bandLimit(
  { state }: CommandContext,
  market: MarketState,
  terms: OrderTerms,
  leavingId?: number,
): Price | null {
  const best = bestPriceFor(state.warehouse, market, terms, leavingId);
  if (best === undefined) return null;
  const limit = marketOrderLimit(market.rules, terms.direction, best);
  return terms.priceCap === null ? limit : lesser(terms.priceCap, limit ?? terms.priceCap);
}

export function wouldRest({ timeInForce }: OrderTerms, { end }: Match<OrderRecord>): boolean {
  const mayRest = timeInForce === 'GTC' || timeInForce === 'POST_ONLY';
  return mayRest && (end === 'NO_MORE_MAKERS' || end === 'BEYOND_LIMIT');
}

function cancelReasonOf(terms: OrderTerms, match: Match<OrderRecord>): CancelReason | null {
  if (match.end === 'FILLED' && match.amount > 0n) return null;
  if (match.end === 'OWN_ORDER') return 'SELF_TRADE';
  if (match.end === 'FILL_LIMIT') return 'FILL_LIMIT';
  return match.end === 'BEYOND_LIMIT' && terms.type === 'MARKET_PRICE' ? 'PRICE_BAND' : 'UNFILLED';
}
