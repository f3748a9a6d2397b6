import { asUnits, type Units } from '@partbook/contracts';
import { takeFirst, totalOf } from '../inventory/holdings';
import { offersOf, releaseOffered } from '../inventory/offers';
import { minus } from '../money';
import type { CommandContext, ExchangeState } from '../state';
import type { RestingOrder } from '../trading/market-state';
import { cancelResting, marketOf, shrinkResting } from '../trading/resting';

/** What an ask can still sell without one of its lots: the other pieces, in whole steps. */
export function piecesWithout(state: ExchangeState, { order }: RestingOrder, lotId: number): Units {
  const others = totalOf(offersOf(state.warehouse, order.id).filter((offer) => offer.lotId !== lotId));
  return asUnits(others - (others % marketOf(state, order.symbol).rules.amountStep));
}

/** Takes one lot out of an ask. An ask that has other lots shrinks, and keeps its place in the queue. */
export function withdrawPieces(context: CommandContext, entry: RestingOrder, lotId: number): void {
  const { state } = context;
  const { order } = entry;
  const kept = piecesWithout(state, entry, lotId);
  if (kept === 0n) {
    cancelResting(context, entry, 'REQUESTED');
    return;
  }

  const withdrawn = minus(entry.remaining, kept);
  const offers = offersOf(state.warehouse, order.id);
  const ofLot = offers.filter((offer) => offer.lotId === lotId);
  const newestOthers = offers.filter((offer) => offer.lotId !== lotId).reverse();
  releaseOffered(context, order, takeFirst([...ofLot, ...newestOthers], withdrawn));
  shrinkResting(context, entry, withdrawn);
}
