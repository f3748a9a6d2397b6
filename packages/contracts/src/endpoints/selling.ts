import * as z from 'zod';
import { LIMITS } from '../limits';
import { newLineSchema } from '../schemas/consignment';
import { figureSchema, noInput } from '../schemas/primitives';
import { offerListSchema, offerPreviewSchema, offerResultSchema, setOffersSchema } from '../schemas/selling';
import { priceSheetOptionsSchema, priceSheetSchema, stockRowSchema } from '../schemas/stock-sheet';
import type { EndpointGroup } from './endpoint';

export const sellingEndpoints = {
  setOffers: {
    method: 'POST',
    path: '/api/exchange/offer/set',
    access: 'member',
    keyScope: 'TRADE',
    summary: "Replace the member's asks on each of these lots, with a result for each",
    requestsPerMinute: 300,
    input: setOffersSchema,
    output: z.object({ results: z.array(offerResultSchema) }),
  },
  previewOffers: {
    method: 'POST',
    path: '/api/exchange/offer/preview',
    access: 'member',
    keyScope: 'READ',
    summary: 'What `offer/set` would do now. Nothing changes',
    requestsPerMinute: 120,
    safeToRepeat: true,
    input: offerListSchema,
    output: z.object({ results: z.array(offerPreviewSchema) }),
  },
  stockSheet: {
    method: 'GET',
    path: '/api/exchange/offer/stock',
    access: 'member',
    keyScope: 'READ',
    summary: "Each of the member's lots with their price, its market's prices, demand and storage cost",
    requestsPerMinute: 120,
    input: noInput,
    output: z.array(stockRowSchema),
  },
  exportStock: {
    method: 'GET',
    path: '/api/exchange/offer/stock/export',
    access: 'member',
    keyScope: 'READ',
    summary: 'The same as CSV, in the language of the request',
    requestsPerMinute: 60,
    input: noInput,
    output: z.file(),
  },
  readPriceSheet: {
    method: 'POST',
    path: '/api/exchange/offer/parse',
    access: 'member',
    summary: 'Read a price sheet (CSV, TSV, .xlsx or .xls) into offers for `offer/set`. Nothing changes',
    uploadBytes: LIMITS.tableFileBytes,
    requestsPerMinute: 60,
    safeToRepeat: true,
    input: priceSheetOptionsSchema.extend({ file: z.file() }),
    output: priceSheetSchema,
  },
  packSizes: {
    method: 'POST',
    path: '/api/uc/consignment/pack-sizes',
    access: 'member',
    keyScope: 'READ',
    summary: 'For each part, the pieces in a grade A pack, or null if that is not known',
    requestsPerMinute: 300,
    safeToRepeat: true,
    input: z.object({
      parts: z.array(newLineSchema.pick({ mpn: true, manufacturer: true })).max(LIMITS.tableLines),
    }),
    output: z.array(figureSchema.nullable()),
  },
} as const satisfies EndpointGroup;
