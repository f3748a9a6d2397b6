import * as z from 'zod';
import { comparableWeek } from '../date-code';
import { says } from '../validation';
import { withdrawalStatusSchema } from './funding';
import {
  decimalSchema,
  figureSchema,
  idSchema,
  plainText,
  timeSchema,
  unitSchema,
  uploadIdSchema,
} from './primitives';

/** Whole pieces, as text like every other amount. */
export const pieceCountSchema = z.string(says('wholePieces')).regex(/^\d{1,12}$/, says('wholePieces'));
export const positivePiecesSchema = pieceCountSchema.regex(/[1-9]/, says('positive'));

const label = (maxCharacters: number): z.ZodString => plainText(maxCharacters).trim();

export const dateCodeSchema = label(20).normalize('NFKC');

/** The oldest date code that a buyer accepts, such as 2440 or 24+. */
export const minDateCodeSchema = dateCodeSchema.refine(
  (text) => comparableWeek(text) !== null,
  says('minDateCodeFormat'),
);

export const freeDaysSchema = z.int().min(0).max(36_500);

/** What an inspector records about a lot. Storage terms that are left out are the published ones. */
export const lotDetailsSchema = z.object({
  dateCode: dateCodeSchema.min(1),
  makerLotCode: label(60).default(''),
  packaging: label(60).default(''),
  bin: label(40).default(''),
  provider: label(60).default(''),
  photos: z.array(uploadIdSchema).max(8).default([]),
  storageFeePerDay: decimalSchema.optional(),
  freeDays: freeDaysSchema.optional(),
});
export type LotDetails = z.output<typeof lotDetailsSchema>;

export const lotStatusSchema = z.enum(['AVAILABLE', 'QUARANTINED', 'WRITTEN_OFF']);
export type LotStatus = z.infer<typeof lotStatusSchema>;

/** A member's share of a lot. */
export const holdingSchema = z.object({
  lotId: idSchema,
  unit: unitSchema,
  dateCode: z.string(),
  quantity: figureSchema,
  /** The part of `quantity` that unsent shipments have set aside. */
  reserved: figureSchema,
  /** The part of `quantity` that is behind the member's asks. It pays storage. */
  offered: figureSchema,
  /** The part of `quantity` that the member's waiting sell stops have set aside. It pays storage too. */
  bound: figureSchema,
  status: lotStatusSchema,
  /** Why it is in quarantine. */
  reason: z.string().nullable(),
  makerLotCode: z.string(),
  packaging: z.string(),
  /** What the inspector typed, or else the consignor's trade name. Empty for neither. */
  provider: z.string(),
  photos: z.array(uploadIdSchema),
  storageFeePerDay: figureSchema,
  /** The first day that is billed, as YYYY-MM-DD in the exchange's timezone. */
  billedFrom: z.string(),
  receivedTime: timeSchema,
});
export type Holding = z.infer<typeof holdingSchema>;

/** The pieces of one lot that are for sale at one price. */
export const lotOfferSchema = holdingSchema
  .pick({
    lotId: true,
    dateCode: true,
    quantity: true,
    makerLotCode: true,
    packaging: true,
    provider: true,
    photos: true,
    storageFeePerDay: true,
    billedFrom: true,
    receivedTime: true,
  })
  .extend({
    price: figureSchema,
    /** The days until `billedFrom`. With none, whoever holds the pieces tonight pays. */
    freeDaysLeft: z.int(),
  });
export type LotOffer = z.infer<typeof lotOfferSchema>;

const traceEntry = { memberId: idSchema, username: z.string(), quantity: figureSchema };

/** Who holds a lot, and which shipments have named it. */
export const lotTraceSchema = z.object({
  lotId: idSchema,
  status: lotStatusSchema,
  holders: z.array(z.object(traceEntry)),
  shipments: z.array(
    z.object({
      ...traceEntry,
      id: idSchema,
      number: z.string(),
      status: withdrawalStatusSchema,
      carrier: z.string().nullable(),
      trackingNumber: z.string().nullable(),
    }),
  ),
});
export type LotTrace = z.infer<typeof lotTraceSchema>;

const feeSchema = (decimals: number): z.ZodString =>
  decimalSchema.regex(new RegExp(`^\\d{1,9}(\\.\\d{1,${decimals}}0*)?$`), says('feeOutOfShape'));

/** What the warehouse charges. A lot keeps the storage terms that it was accepted under. */
export const warehouseTermsSchema = z.object({
  /** For one shipment. */
  deliveryFee: feeSchema(2).default('0'),
  /** A sum on top of that, for each lot that is picked. */
  deliveryFeePerLot: feeSchema(2).default('0'),
  /** For one piece. */
  storageFeePerDay: feeSchema(8).default('0'),
  freeDays: freeDaysSchema.default(90),
  /** A shipment of fewer pieces than this needs no review on account of its size. */
  autoShipBelow: pieceCountSchema.default('0'),
  /** For how many days after a shipment is sent its buyer can report pieces. With 0, nobody can. */
  claimDays: z.int().min(0).max(3650).default(30),
  /** Where consignments are sent. It is printed on their labels. */
  address: label(300).default(''),
});
