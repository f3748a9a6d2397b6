import { asUnits, formatUnits, ZERO, type OfferSetting, type Units } from '@partbook/contracts';
import type { Match } from '../book/match';
import type { MarketRecord } from '../listings/records';
import { lesser, minus, plus, shareOf, turnoverOf } from '../money';
import { accept, type Outcome } from '../outcome';
import type { CommandContext } from '../state';
import type { Admission } from '../trading/place-order';
import { planFills } from '../trading/plan-fills';
import type { OrderRecord } from '../trading/records';
import { mapSlice, offeredOf, refusedOffer, type OfferOutcome } from './offer-outcome';
import { OwnAsks } from './own-asks';
import { MEETS_OWN_BID, planOffer } from './plan-offer';

/** By symbol: the pieces that the list's earlier offers would sell, whose bids are gone for the later ones. */
export type SoldPieces = Record<string, string>;

export interface PreviewOfferSlice {
  memberId: number;
  offers: OfferSetting[];
  sold: SoldPieces;
}

export interface PreviewedSlice {
  outcomes: OfferOutcome[];
  sold: SoldPieces;
}

/** What `setOffers` would do with the first of these offers. It changes nothing. */
export function previewOffers(context: CommandContext, input: PreviewOfferSlice): Outcome<PreviewedSlice> {
  const { memberId } = input;
  const ownAsks = new OwnAsks(context.state, memberId);
  const sold = { ...input.sold };
  const outcomes = mapSlice(context, input.offers, (setting): OfferOutcome => {
    const offered = offeredOf(context, memberId, setting.lotId);
    const planned = planOffer(context, ownAsks, setting);
    if (!planned.ok) return refusedOffer(planned, offered);
    const plan = planned.value;
    if (plan.status !== 'OFFERED') {
      return { status: plan.status, offered: plan.status === 'WITHDRAWN' ? '0' : offered };
    }
    return previewSale(context, memberId, plan.admission, sold) ?? refusedOffer(MEETS_OWN_BID, offered);
  });
  return accept({ outcomes, sold });
}

/** Null if, with the bids that earlier offers take gone, it would meet its seller's own. */
function previewSale(
  { state, changes }: CommandContext,
  memberId: number,
  { market, terms }: Admission,
  soldPieces: SoldPieces,
): OfferOutcome | null {
  const { rules } = market;
  const earlier = asUnits(BigInt(soldPieces[rules.symbol] ?? 0));
  // Every sale takes the best bids first, so this one gets what a larger one would get after the earlier pieces.
  const taker = { ...terms, memberId, limit: terms.price, amount: plus(earlier, terms.amount) };
  const match = planFills(state.warehouse, market, taker);
  changes.plannedFills += match.fills.length;
  if (match.end === 'OWN_ORDER') return null;
  if (match.amount <= earlier) return { status: 'OFFERED', offered: String(terms.amount) };

  const sold = minus(match.amount, earlier);
  soldPieces[rules.symbol] = String(match.amount);
  const proceeds = formatUnits(proceedsAfter(earlier, match, rules), rules.quoteScale);
  const outcome = { status: 'OFFERED', sold: String(sold), proceeds } as const;
  if (match.end === 'FILL_LIMIT') return { ...outcome, offered: '0', message: { key: 'offerCutShort' } };
  return { ...outcome, offered: String(terms.amount - sold) };
}

function proceedsAfter(skipped: Units, { fills }: Match<OrderRecord>, rules: MarketRecord): Units {
  let toSkip = skipped;
  let proceeds = ZERO;
  for (const { maker, amount } of fills) {
    const passed = lesser(toSkip, amount);
    toSkip = minus(toSkip, passed);
    const turnover = turnoverOf(maker.level.price, minus(amount, passed), rules.baseScale);
    proceeds = plus(proceeds, minus(turnover, shareOf(turnover, rules.takerFee)));
  }
  return proceeds;
}
