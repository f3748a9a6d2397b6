import type { NewMarket } from '@partbook/contracts';
import { expect } from 'vitest';
import { toChangeSet } from '../../src/core/change-set';
import {
  applyCommand,
  beginBatch,
  type Command,
  type CommandInput,
  type CommandType,
  type CommandValue,
} from '../../src/core/commands';
import type { Outcome } from '../../src/core/outcome';
import { emptyState, type ExchangeState } from '../../src/core/state';
import { restingOrders, waitingStops } from '../../src/core/trading/market-state';

/** The core alone, one command to a batch. */
export function bareCore() {
  const state = emptyState();
  let now = 0;
  function run<Type extends CommandType>(type: Type, input: CommandInput<Type>) {
    const context = beginBatch(state, (now += 1000));
    const outcome = applyCommand(context, { type, input } as Command) as Outcome<CommandValue<Type>>;
    return { outcome, changes: toChangeSet(context.changes) };
  }
  function must<Type extends CommandType>(type: Type, input: CommandInput<Type>) {
    const { outcome, changes } = run(type, input);
    expect(outcome).toMatchObject({ ok: true });
    return changes;
  }
  return {
    state,
    run,
    must,
    addMarket(market: NewMarket, scales: { base: number; quote: number }) {
      must('saveAsset', { unit: market.base, kind: 'DIGITAL', scale: scales.base });
      must('saveAsset', { unit: market.quote, kind: 'DIGITAL', scale: scales.quote });
      must('createMarket', market);
    },
    /** Returns the transfers that funded the member. */
    addMember(memberId: number, balances: Record<string, string>) {
      must('changeAccountStatus', { memberId, verified: true });
      return Object.entries(balances).flatMap(
        ([unit, amount]) => must('grantFunds', { memberId, unit, amount }).transfers,
      );
    },
  };
}

/** A deep copy of a state, with each book as its queue of orders, for comparing two states. */
export function plainState({ markets, openOrders: _index, prefetched: _prefetched, ...rest }: ExchangeState) {
  const plainMarkets = Array.from(markets, ([symbol, market]) => {
    const book = Array.from(restingOrders(market), ({ order, remaining, level }) => ({
      order,
      remaining,
      total: level.total,
    }));
    const waiting = Array.from(waitingStops(market), ({ order, remaining }) => ({ order, remaining }));
    return [symbol, { ...market, book, stops: { waiting, triggers: market.stops.triggers } }] as const;
  });
  return structuredClone({ ...rest, markets: new Map(plainMarkets) });
}

/** Repeatable choices, from a xorshift generator. */
export function seededChoices(seed: number) {
  let bits = seed;
  function below(limit: number) {
    bits ^= bits << 13;
    bits ^= bits >>> 17;
    bits ^= bits << 5;
    return (bits >>> 0) % limit;
  }
  return { below, pick: <const Item>(items: readonly Item[]) => items[below(items.length)] as Item };
}
