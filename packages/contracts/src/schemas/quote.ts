import * as z from 'zod';
import { LIMITS } from '../limits';
import { minDateCodeSchema } from './lot';
import { passiveParametersSchema } from './parameters';
import { gradeSchema, partMatchSchema, partSchema } from './part';
import { figureSchema, idSchema, plainText, symbolSchema, timeSchema, unitSchema } from './primitives';
import {
  candidateOfferSchema,
  choiceKeySchema,
  differenceSchema,
  partChoicesSchema,
  suggestionReasonSchema,
} from './suggestion';

/** A cell of a file, which may have had line breaks. */
const cellSchema = z
  .string()
  .overwrite((cell) => cell.replace(/[\t\r\n]+/g, ' '))
  .pipe(plainText(2000))
  .nullish();

const namingSchema = z.object({ mpn: cellSchema, manufacturer: cellSchema, distributorCode: cellSchema });

export const demandSchema = namingSchema.extend({
  /** For one board. */
  quantity: z.int().min(0).max(LIMITS.tableQuantity),
  /** The part that the buyer confirmed or assigned. It overrides the line's own words. */
  partId: idSchema.optional(),
  /** Without one, the grade that covers the line for less. */
  grade: gradeSchema.optional(),
  /** These two override the request's. A null date code takes any. */
  minDateCode: minDateCodeSchema.nullish(),
  singleLot: z.boolean().optional(),
  /** Price only this lot. */
  lotId: idSchema.nullish(),
  designators: cellSchema,
  value: cellSchema,
  package: cellSchema,
  description: cellSchema,
  /** The name of the line's symbol in a CAD library, such as Altium's `LibRef`. */
  symbolName: cellSchema,
  /** Other parts that the BOM allows. They are suggested, and never bought as well. */
  alternates: z.array(namingSchema).max(LIMITS.lineAlternates).nullish(),
  /** Read as the description, if the line has none. */
  note: cellSchema,
});
export type Demand = z.output<typeof demandSchema>;

export const quoteRequestSchema = z.object({
  lines: z.array(demandSchema).max(LIMITS.tableLines),
  boards: z.int().min(1).max(LIMITS.quoteBoards).default(1),
  sparePercent: z.number().min(0).max(LIMITS.quoteSparePercent).multipleOf(0.01).default(0),
  minDateCode: minDateCodeSchema.nullish(),
  /** Price each line from the cheapest lot that covers it. */
  singleLot: z.boolean().optional(),
  /** Where a line `isChoice`, price the cheaper part of it, and not the full cover with its surplus. */
  preferCheaper: z.boolean().optional(),
  /** Earlier choices that the caller keeps itself. They override those of a member's account. */
  choices: partChoicesSchema.optional(),
});
export type QuoteRequest = z.output<typeof quoteRequestSchema>;

/** Lines that are to be bought as one part. */
export const likelyPartsRequestSchema = quoteRequestSchema.extend({
  lines: quoteRequestSchema.shape.lines.min(1),
});

/** Pieces of one lot at one price. */
export const pricedLotSchema = z.object({
  lotId: idSchema,
  dateCode: z.string(),
  price: figureSchema,
  quantity: figureSchema,
});
export type PricedLot = z.infer<typeof pricedLotSchema>;

/** What buying from one book would give. `cost` is before `fee`, and `maxCost` is what the order freezes. */
const pricingSchema = z.object({
  buy: figureSchema,
  shortfall: figureSchema,
  cost: figureSchema,
  fee: figureSchema,
  worstPrice: figureSchema.nullable(),
  maxCost: figureSchema,
  lots: z.array(pricedLotSchema),
  /** The one lot that the line named, or that `singleLot` chose. */
  lotId: idSchema.nullable(),
});

export const gradeOptionSchema = pricingSchema.extend({
  grade: gradeSchema,
  unit: unitSchema,
  symbol: symbolSchema,
  amountStep: figureSchema,
  /** Why the line is not covered, unless it is only that no more is offered. */
  limitedBy: z.enum(['OWN_ASK', 'HALTED', 'MARKET_LIMITS', 'DATE_CODE', 'NO_SINGLE_LOT']).nullable(),
  /** The share of its price that a bid freezes for the fee. */
  bidFeeRate: figureSchema,
  oldestDateCode: z.string().nullable(),
  /** For one piece, in the dearest lot. */
  storageFeePerDay: figureSchema,
  freeDays: z.int(),
});
export type GradeOption = z.infer<typeof gradeOptionSchema>;

export const partNameSchema = partSchema.pick({
  id: true,
  mpn: true,
  brand: true,
  brandZh: true,
  package: true,
});
export type PartName = z.infer<typeof partNameSchema>;

const comparedPartSchema = partNameSchema.extend({
  parameters: passiveParametersSchema.nullable(),
  /** From the line's `asked`. Empty unless both are chip passives. */
  differences: z.array(differenceSchema),
});
export type ComparedPart = z.infer<typeof comparedPartSchema>;

const candidateSchema = comparedPartSchema.extend({
  description: z.string(),
  reason: suggestionReasonSchema,
  /** Null if none of it can be bought under the line's conditions. */
  offer: candidateOfferSchema.nullable(),
});
export type Candidate = z.infer<typeof candidateSchema>;

export const likelyPartsSchema = z.object({
  /** The chip passive that the line asks for, by its own words and by its MPN. */
  asked: passiveParametersSchema.nullable(),
  /** The best first. */
  candidates: z.array(candidateSchema),
});
export type LikelyParts = z.infer<typeof likelyPartsSchema>;

export const quoteLineSchema = pricingSchema.extend({
  mpn: z.string().nullable(),
  match: partMatchSchema,
  /** The book that is priced; for a suggestion, the book that it would be. */
  symbol: symbolSchema.nullable(),
  needed: figureSchema,
  /** The positions, from 0, of the request's lines that were added up. */
  sources: z.array(z.int()),
  /** The strictest conditions of those lines. */
  minDateCode: z.string().nullable(),
  singleLot: z.boolean(),
  /** Whether one grade leaves the line short, and the other covers more of it only with a costly surplus. */
  isChoice: z.boolean(),
  part: comparedPartSchema.nullable(),
  ...likelyPartsSchema.shape,
  /** That of the first candidate. */
  reason: suggestionReasonSchema.nullable(),
  /** The keys under which a choice for these lines is remembered. */
  choiceKeys: z.array(choiceKeySchema),
  /** Each listed grade, the better first. */
  options: z.array(gradeOptionSchema),
});
export type QuoteLine = z.infer<typeof quoteLineSchema>;

export const quoteSchema = z.object({
  lines: z.array(quoteLineSchema),
  goods: figureSchema,
  /** Trading fees. */
  fees: figureSchema,
  /** `goods` and `fees`. */
  total: figureSchema,
  maxCost: figureSchema,
  linesLeftOut: z.int(),
  pricesIncludeVat: z.boolean(),
  vatRate: figureSchema,
  /** Inside `total`, or on top of it and not charged where prices exclude VAT. */
  vat: figureSchema,
  /** What sending the purchase would add. */
  deliveryFee: figureSchema,
  /** On top of `deliveryFee`, for each lot in the parcel. */
  deliveryFeePerLot: figureSchema,
  /** An option's `bidFeeRate`, for a part that has no book yet. */
  newBookBidFeeRate: figureSchema,
  time: timeSchema,
});
export type Quote = z.infer<typeof quoteSchema>;
