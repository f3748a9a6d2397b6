import { canonicalDecimal, type Language, type OfferResult, type SetOffers } from '@partbook/contracts';
import type { OfferOutcome } from '../../../core/selling/offer-outcome';
import type { SetOfferSlice } from '../../../core/selling/set-offers';
import { AppError } from '../../../platform/app-error';
import { mapInSlices } from '../../../platform/time-slices';
import { sha256 } from '../../../platform/tokens';
import type { Services } from '../../services';
import { sendBulkCommands } from '../part-lists/bulk-work';
import { presentOutcome, requireDistinctLots, SLICE_OFFERS } from './offer-lists';

/**
 * Each slice has an idempotency key of its own, and stores its results in its commit. So a repeat reads the
 * results of the slices that were done, whatever has sold since, and carries out only the others.
 */
export async function setOffers(
  services: Services,
  memberId: number,
  { requestId, offers }: SetOffers,
  language: Language,
): Promise<OfferResult[]> {
  await requireDistinctLots(offers);
  const digest = await digestOf(offers);
  const results: OfferResult[] = [];
  while (results.length < offers.length) {
    const position = results.length;
    const slice = { memberId, requestId, position, offers: offers.slice(position, position + SLICE_OFFERS) };
    const outcomes = await setSlice(services, slice, digest);
    for (const [index, { lotId }] of slice.offers.entries()) {
      const outcome = outcomes[index];
      if (!outcome) break;
      const orderId = outcome.orderId === undefined ? null : String(outcome.orderId);
      results.push({ ...presentOutcome(lotId, outcome, language), orderId });
    }
  }
  return results;
}

async function setSlice(
  { commands, database }: Services,
  slice: SetOfferSlice,
  digest: string,
): Promise<OfferOutcome[]> {
  const { memberId, requestId, position } = slice;
  const identity = { scope: `offers:${memberId}:${position}`, id: requestId, contents: [digest] };
  const once = await sendBulkCommands(() => commands.sendOnce('setOffers', slice, identity));
  if (!once.repeated) return once.value;

  const where = { memberId_requestId_position: { memberId, requestId, position } };
  const stored = await database.prisma.offerSlice.findUnique({ where });
  if (!stored) throw new AppError('CONFLICT', { message: { key: 'offerResultsExpired' } });
  return JSON.parse(stored.results);
}

/** Equal for two lists that ask for the same thing, however they spell it. */
async function digestOf(offers: SetOffers['offers']): Promise<string> {
  const lines = await mapInSlices(offers, ({ lotId, price, quantity }) =>
    [lotId, price, quantity].map((figure) => canonicalDecimal(figure ?? '')).join(' '),
  );
  return sha256(lines.join('\n'));
}
