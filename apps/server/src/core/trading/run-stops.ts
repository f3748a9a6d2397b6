import { LIMITS } from '@partbook/contracts';
import { accountStatusOf } from '../accounts/account-status';
import { releaseBound } from '../inventory/bound-lots';
import { unfreeze } from '../ledger/ledger';
import { accept, type Outcome } from '../outcome';
import { workInRows, type CommandContext, type ExchangeState } from '../state';
import { executeOrder, planOrder } from './execute-order';
import { holdOf, paidUnit } from './holds';
import { conditionsOf } from './lot-choice';
import type { MarketState, RestingOrder } from './market-state';
import { findMarket } from './markets';
import { cancelResting, marketOf, takeFromBook } from './resting';
import type { Trigger } from './stop-book';

/** A step ends with the stop that takes it past this, which only stops with many fills do. */
const STEP_ROWS = 1500;

/** What one command may still do. */
interface Step {
  stopsLeft: number;
  lastRow: number;
}

/** The markets that need `runStops`. A halted market's triggered stops wait for it to open. */
export function marketsWithStopsToRun(state: ExchangeState): string[] {
  return [...state.cascades].filter((symbol) => !marketOf(state, symbol).rules.halted);
}

/** The next step of a market's cascade. */
export function runStops(
  context: CommandContext,
  { symbol }: { symbol: string },
): Outcome<{ hasMore: boolean }> {
  const market = findMarket(context.state, symbol);
  if (!market.ok) return market;
  if (context.state.cascades.has(symbol)) advanceCascade(context, market.value, beginStep(context));
  return accept({ hasMore: marketsWithStopsToRun(context.state).includes(symbol) });
}

/** The first step of the cascades that the command in hand has begun. Most need no other. */
export function runNewCascades(context: CommandContext): void {
  const { newCascades } = context.changes;
  if (newCascades.length === 0) return;
  const step = beginStep(context);
  for (const market of newCascades.splice(0)) advanceCascade(context, market, step);
}

function beginStep({ changes }: CommandContext): Step {
  return { stopsLeft: LIMITS.stopsInAStep, lastRow: workInRows(changes) + STEP_ROWS };
}

/** A stop's own trades join the end of the triggers, so the stops that they reach run after all earlier ones. */
function advanceCascade(context: CommandContext, market: MarketState, step: Step): void {
  const { state, changes } = context;
  const { symbol, halted } = market.rules;
  const { triggers } = market.stops;
  let spent = 0;
  for (let trigger = triggers[0]; trigger && workInRows(changes) < step.lastRow; trigger = triggers[spent]) {
    const stop = nextStop(context, market, trigger);
    if (!stop) {
      spent += 1;
      continue;
    }
    if (halted || step.stopsLeft === 0) break;
    step.stopsLeft -= 1;
    runStop(context, market, stop);
  }
  triggers.splice(0, spent);
  if (triggers.length === 0) state.cascades.delete(symbol);
  changes.cascades.set(symbol, { symbol, fromTradeId: triggers[0]?.tradeId ?? null });
}

/** It passes over the stops that were placed after the trade. */
function nextStop(
  { changes }: CommandContext,
  { stops }: MarketState,
  trigger: Trigger,
): RestingOrder | null {
  changes.plannedFills += 1;
  for (const stop of stops.reachedBy(trigger.price)) {
    if ((stop.order.afterTradeId ?? 0) < trigger.tradeId) return stop;
    changes.plannedFills += 1;
  }
  return null;
}

/** It was checked when it was placed, and its hold covers it. So nothing refuses it now. */
function runStop(context: CommandContext, market: MarketState, stop: RestingOrder): void {
  const { state, changes, now } = context;
  const { order } = stop;
  const { id: orderId, memberId } = order;
  // A suspension cancels in slices, and has not come to this one yet.
  if (accountStatusOf(state, memberId).suspended) {
    cancelResting(context, stop, 'SUSPENDED');
    return;
  }

  unfreeze(context, memberId, paidUnit(market.rules, order.direction), holdOf(order, market.rules));
  takeFromBook(context, market, stop, stop.remaining);
  order.triggeredTime = now;
  order.updatedTime = now;
  changes.orders.add(order);
  changes.orderSteps.push({ kind: 'TRIGGERED', orderId, afterTradeId: state.lastIds.trade, time: now });

  const terms = { ...order, conditions: conditionsOf(order) };
  executeOrder(context, market, order, terms, planOrder(context, market, memberId, terms));
  releaseBound(context, order);
}
