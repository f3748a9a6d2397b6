import { translate, type Language, type OfferResult, type OfferSetting } from '@partbook/contracts';
import type { OfferOutcome } from '../../../core/selling/offer-outcome';
import { invalidField } from '../../../platform/app-error';
import { forEachInSlices } from '../../../platform/time-slices';

/** Other members' orders wait for the commit that these offers share. */
export const SLICE_OFFERS = 100;

/** Two prices for one lot are a mistake, and neither is the safe one to pick. */
export async function requireDistinctLots(offers: OfferSetting[]): Promise<void> {
  const seen = new Set<number>();
  await forEachInSlices(offers, ({ lotId }, position) => {
    if (seen.has(Number(lotId))) {
      throw invalidField(`offers.${position}.lotId`, { key: 'lotNamedTwice', values: { lotId } });
    }
    seen.add(Number(lotId));
  });
}

export function presentOutcome(
  lotId: string,
  { status, offered, sold = '0', proceeds = '0', error, message }: OfferOutcome,
  language: Language,
): Omit<OfferResult, 'orderId'> {
  return {
    lotId,
    status,
    offered,
    sold,
    proceeds,
    error: error ?? null,
    message: message ? translate(message, language) : null,
  };
}
