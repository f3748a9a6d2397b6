import * as z from 'zod';
import { offerListSchema, offerPreviewSchema, offerResultSchema, setOffersSchema } from '../schemas/selling';
import type { EndpointGroup } from './endpoint';

export const sellingEndpoints = {
  setOffers: {
    method: 'POST',
    path: '/api/exchange/offer/set',
    access: 'member',
    summary: "Replace the member's asks on each of these lots, with a result for each",
    requestsPerMinute: 300,
    input: setOffersSchema,
    output: z.object({ results: z.array(offerResultSchema) }),
  },
  previewOffers: {
    method: 'POST',
    path: '/api/exchange/offer/preview',
    access: 'member',
    summary: 'What `offer/set` would do now. Nothing changes',
    requestsPerMinute: 120,
    safeToRepeat: true,
    input: offerListSchema,
    output: z.object({ results: z.array(offerPreviewSchema) }),
  },
} as const satisfies EndpointGroup;
