import * as z from 'zod';
import { ERROR_STATUS, type ErrorName } from '../errors';
import { LIMITS } from '../limits';
import { pieceCountSchema } from './lot';
import { clientIdSchema, decimalSchema, figureSchema, idSchema } from './primitives';

export const offerSettingSchema = z.object({
  lotId: idSchema,
  /** For one piece. Null withdraws the lot from sale. */
  price: decimalSchema.nullable(),
  /** By default all that is free or already offered, in whole steps. With 0, the lot is withdrawn. */
  quantity: pieceCountSchema.nullish(),
});
export type OfferSetting = z.output<typeof offerSettingSchema>;

export const offerListSchema = z.object({
  offers: z.array(offerSettingSchema).min(1).max(LIMITS.tableLines),
});

export const setOffersSchema = offerListSchema.extend({ requestId: clientIdSchema });
export type SetOffers = z.output<typeof setOffersSchema>;

const offerStatusSchema = z.enum(['OFFERED', 'UNCHANGED', 'WITHDRAWN', 'REFUSED']);
export type OfferStatus = z.infer<typeof offerStatusSchema>;

export const offerResultSchema = z.object({
  lotId: idSchema,
  status: offerStatusSchema,
  /** The new ask, or the oldest of those that were left unchanged. */
  orderId: idSchema.nullable(),
  /** The pieces of the lot that are on offer afterwards. */
  offered: figureSchema,
  /** The pieces that waiting bids took at once. */
  sold: figureSchema,
  /** What those pieces brought in, after the fee. */
  proceeds: figureSchema,
  error: z.enum(Object.keys(ERROR_STATUS) as [ErrorName, ...ErrorName[]]).nullable(),
  message: z.string().nullable(),
});
export type OfferResult = z.infer<typeof offerResultSchema>;

export const offerPreviewSchema = offerResultSchema.omit({ orderId: true }).extend({
  /** The market's price, if the new one is at most half of it or at least twice it. */
  farFrom: figureSchema.nullable(),
});
export type OfferPreview = z.infer<typeof offerPreviewSchema>;
