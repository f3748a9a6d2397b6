import { asUnits, LIMITS, type Direction, type Units } from '@partbook/contracts';
import { planMatch, type Match, type Taker } from '../book/match';
import { totalOf } from '../inventory/holdings';
import { eligibleOffers, type Conditions, type Taken } from '../inventory/offers';
import type { WarehouseState } from '../inventory/warehouse-state';
import type { Price } from '../money';
import { opposite, type MarketState, type RestingOrder } from './market-state';
import type { OrderRecord } from './records';

interface Choice {
  direction: Direction;
  /** Only a buy has any. */
  conditions: Conditions | null;
}

/** What a taker would fill now. It changes nothing, and checks neither funds nor the market's limits. */
export function planFills(
  warehouse: WarehouseState,
  market: MarketState,
  taker: Taker & Choice,
  taken?: Taken,
): Match<OrderRecord> {
  const { direction, conditions } = taker;
  const makers = market.book[opposite(direction)];
  if (conditions === null && !taken?.size) return planMatch(makers, taker, market.rules);
  return planMatch(makers, taker, market.rules, (ask) =>
    eligibleAmount(warehouse, market, ask, conditions, taken),
  );
}

/** The price of the first maker that has anything for a taker, as far as a taker looks. */
export function bestPriceFor(
  warehouse: WarehouseState,
  market: MarketState,
  { direction, conditions }: Choice,
  leavingId?: number,
): Price | undefined {
  const makers = market.book[opposite(direction)];
  let maker = makers.front();
  for (let passedOver = 0; maker && passedOver < LIMITS.fillsOfAnOrder; passedOver += 1) {
    const hasAny = conditions === null || eligibleAmount(warehouse, market, maker, conditions) > 0n;
    if (hasAny && maker.order.id !== leavingId) return maker.level.price;
    maker = makers.behind(maker);
  }
  return undefined;
}

/** Rounded down to the step, so that what is left of the ask can still be filled. */
function eligibleAmount(
  warehouse: WarehouseState,
  { rules }: MarketState,
  ask: RestingOrder,
  conditions: Conditions | null,
  taken?: Taken,
): Units {
  const pieces = totalOf(eligibleOffers(warehouse, ask.order.id, conditions, taken));
  return asUnits(pieces - (pieces % rules.amountStep));
}
