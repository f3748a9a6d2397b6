import { ZERO } from '@partbook/contracts';
import type { PlannedFill } from '../book/match';
import { releaseBound, sellableShares } from '../inventory/bound-lots';
import { changeHolding, takeFirst } from '../inventory/holdings';
import { pickOffered, releaseOffered, withDateCode, type Conditions } from '../inventory/offers';
import type { LotShare } from '../inventory/records';
import type { WarehouseState } from '../inventory/warehouse-state';
import { minus } from '../money';
import type { CommandContext } from '../state';
import { NO_LOTS, type OrderRecord, type TradeRecord } from './records';

/** The pieces that a fill moves. For an asset that is no part, it costs one look-up. */
export function lotsOfFill(
  warehouse: WarehouseState,
  unit: string,
  taker: OrderRecord,
  { maker, amount }: PlannedFill<OrderRecord>,
  conditions: Conditions | null,
): readonly LotShare[] {
  if (!warehouse.holders.has(unit)) return NO_LOTS;
  if (taker.direction === 'BUY') return pickOffered(warehouse, maker.order.id, amount, conditions);
  const sold = takeFirst(sellableShares(warehouse, taker, unit), amount);
  return sold.map((share) => withDateCode(warehouse, share));
}

/** Hands a trade's pieces to the buyer, and records whose they were. */
export function moveLots(
  context: CommandContext,
  unit: string,
  maker: OrderRecord,
  taker: OrderRecord,
  trade: TradeRecord,
): void {
  const { id: tradeId, makerId, takerId, price, lots } = trade;
  const [buyerId, sellerId] = trade.direction === 'BUY' ? [takerId, makerId] : [makerId, takerId];
  if (maker.direction === 'SELL') releaseOffered(context, maker, lots);
  else releaseBound(context, taker, lots);
  for (const { lotId, quantity } of lots) {
    changeHolding(context, buyerId, { lotId, unit }, { quantity });
    changeHolding(context, sellerId, { lotId, unit }, { quantity: minus(ZERO, quantity) });
    context.changes.tradeLots.push({ tradeId, lotId, buyerId, sellerId, price, quantity });
  }
}
