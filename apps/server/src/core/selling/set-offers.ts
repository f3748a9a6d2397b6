import { formatUnits, type OfferSetting } from '@partbook/contracts';
import { accept, type Outcome } from '../outcome';
import type { CommandContext } from '../state';
import { placeAdmitted } from '../trading/place-order';
import { mapSlice, offeredOf, refusedOffer, type OfferOutcome } from './offer-outcome';
import { OwnAsks } from './own-asks';
import { planOffer } from './plan-offer';
import { withdrawPieces } from './withdraw-pieces';

export interface SetOfferSlice {
  memberId: number;
  requestId: string;
  /** Where in the request these offers begin. */
  position: number;
  /** No lot is named twice. */
  offers: OfferSetting[];
}

/** Sets the first of these offers, and stores their outcomes for a repeat. The caller sends the rest again. */
export function setOffers(
  context: CommandContext,
  { memberId, requestId, position, offers }: SetOfferSlice,
): Outcome<OfferOutcome[]> {
  const ownAsks = new OwnAsks(context.state, memberId);
  const outcomes = mapSlice(context, offers, (offer) => setOffer(context, ownAsks, offer));
  const results = JSON.stringify(outcomes);
  context.changes.offerSlices.push({ memberId, requestId, position, results, time: context.now });
  return accept(outcomes);
}

export function setOffer(context: CommandContext, ownAsks: OwnAsks, setting: OfferSetting): OfferOutcome {
  const offered = (): string => offeredOf(context, ownAsks.memberId, setting.lotId);
  const planned = planOffer(context, ownAsks, setting);
  if (!planned.ok) return refusedOffer(planned, offered());
  const plan = planned.value;
  const { status, asks } = plan;
  if (status === 'UNCHANGED') return { status, offered: offered(), orderId: asks[0]?.order.id };

  for (const ask of asks) withdrawPieces(context, ask, Number(setting.lotId));
  if (plan.status !== 'OFFERED') return { status, offered: offered() };
  const { order } = placeAdmitted(context, plan.input, plan.admission);
  const outcome: OfferOutcome = { status, offered: offered(), orderId: order.id };
  if (order.tradedAmount > 0n) {
    outcome.sold = String(order.tradedAmount);
    outcome.proceeds = formatUnits(order.turnover - order.fee, plan.admission.market.rules.quoteScale);
  }
  if (order.cancelReason === 'FILL_LIMIT') outcome.message = { key: 'offerCutShort' };
  return outcome;
}
