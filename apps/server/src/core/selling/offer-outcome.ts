import { ZERO, type ErrorName, type Message, type OfferStatus } from '@partbook/contracts';
import { findHolding } from '../inventory/holdings';
import { messageOf, type Refusal } from '../outcome';
import { workInRows, type CommandContext } from '../state';

/** What became of one offer. It is stored as JSON, so figures are text, and what does not apply is left out. */
export interface OfferOutcome {
  status: OfferStatus;
  offered: string;
  orderId?: number;
  sold?: string;
  proceeds?: string;
  error?: ErrorName;
  message?: Message;
}

/** A slice ends with the offer that takes it past this, which only one that meets many bids does. */
const SLICE_ROWS = 1500;

export function offeredOf({ state }: CommandContext, memberId: number, lotId: string): string {
  return String(findHolding(state.warehouse, memberId, Number(lotId))?.offered ?? ZERO);
}

export function refusedOffer(refusal: Refusal, offered: string): OfferOutcome {
  return { status: 'REFUSED', offered, error: refusal.error, message: messageOf(refusal) };
}

/** The outcomes of the first offers, as many as one command's work allows. It always takes at least one. */
export function mapSlice<Offer>(
  { changes }: CommandContext,
  offers: Offer[],
  outcomeOf: (offer: Offer) => OfferOutcome,
): OfferOutcome[] {
  const workBefore = workInRows(changes);
  const outcomes: OfferOutcome[] = [];
  for (const offer of offers) {
    outcomes.push(outcomeOf(offer));
    if (workInRows(changes) - workBefore >= SLICE_ROWS) break;
  }
  return outcomes;
}
