import * as z from 'zod';
import { decimalsOf } from '../decimal';
import { LIMITS } from '../limits';
import { says } from '../validation';
import { minDateCodeSchema, positivePiecesSchema } from './lot';
import { gradeSchema, MPN_CHARACTERS, PART_PRICE_SCALE, piecesSchema } from './part';
import {
  clientIdSchema,
  figureSchema,
  idSchema,
  pageQuerySchema,
  plainText,
  positiveDecimalSchema,
  symbolSchema,
  timeSchema,
} from './primitives';
import { partNameSchema } from './quote';

export const WANTED_TEXT_CHARACTERS = 300;
export const MY_WANTS_PATH = '/uc/wants';

const optional = (maxCharacters: number): z.ZodOptional<z.ZodNullable<z.ZodString>> =>
  plainText(maxCharacters).trim().nullish();

/** A BOM counts in numbers, and an order in text. Both are taken. */
const wantedPiecesSchema = z
  .union([z.number(), positivePiecesSchema.transform(Number)], says('wholePieces'))
  .pipe(piecesSchema);

const wantFieldsSchema = z.object({
  mpn: optional(MPN_CHARACTERS),
  /** Without one, any maker's part fits. */
  manufacturer: optional(80),
  quantity: wantedPiecesSchema,
  minDateCode: minDateCodeSchema.nullish(),
  /** The most that the member would pay for one piece. */
  targetPrice: positiveDecimalSchema
    .refine((price) => decimalsOf(price) <= PART_PRICE_SCALE, says('targetPriceDecimals'))
    .nullish(),
  /** These name a line that has no MPN, as a BOM does. */
  distributorCode: optional(MPN_CHARACTERS),
  value: optional(WANTED_TEXT_CHARACTERS),
  package: optional(WANTED_TEXT_CHARACTERS),
  description: optional(WANTED_TEXT_CHARACTERS),
  designators: optional(WANTED_TEXT_CHARACTERS),
});
export type WantLine = z.output<typeof wantFieldsSchema>;

/** Whether a text can name a part at all. */
export function isName(text: string | null | undefined): text is string {
  return /[\p{L}\p{N}]/u.test(text ?? '');
}

function namesPart({ mpn, distributorCode, value, description }: WantLine): boolean {
  return [mpn, distributorCode, value, description].some(isName);
}

const NAMELESS = { ...says('mpnRequired'), path: ['mpn'] };

export const wantLineSchema = wantFieldsSchema.refine(namesPart, NAMELESS);

export const newWantSchema = wantFieldsSchema
  .extend({ requestId: clientIdSchema })
  .refine(namesPart, NAMELESS);
export type NewWant = z.output<typeof newWantSchema>;

export const newWantsSchema = z.object({
  lines: z.array(wantLineSchema).min(1).max(LIMITS.tableLines),
  /** The quote that they are missing from. They replace its earlier wants for the same parts. */
  quoteId: clientIdSchema.optional(),
  requestId: clientIdSchema,
});
export type NewWants = z.output<typeof newWantsSchema>;

/** `leftOut` lines, the last of the list, would have passed the member's limit. */
export const addedWantsSchema = z.object({ added: z.int(), leftOut: z.int() });
export type AddedWants = z.infer<typeof addedWantsSchema>;

/** The cheapest book that has pieces which fit a want. */
const wantOfferSchema = z.object({
  part: partNameSchema,
  grade: gradeSchema,
  price: figureSchema,
  /** How many fit, up to what is still wanted. */
  quantity: z.int(),
  /** The path of the page that buys them. */
  link: z.string(),
});
export type WantOffer = z.infer<typeof wantOfferSchema>;

export const wantSchema = z.object({
  id: idSchema,
  mpn: z.string(),
  manufacturer: z.string().nullable(),
  /** Any chip passive of this value and size fits, if its ratings are no worse. */
  byValue: z.boolean(),
  quantity: figureSchema,
  remaining: figureSchema,
  minDateCode: z.string().nullable(),
  targetPrice: figureSchema.nullable(),
  status: z.enum(['OPEN', 'BOUGHT', 'WITHDRAWN', 'EXPIRED']),
  time: timeSchema,
  /** When it expires, or when it ended. */
  expiresTime: timeSchema,
  offer: wantOfferSchema.nullable(),
});
export type Want = z.infer<typeof wantSchema>;

export const wantQuerySchema = pageQuerySchema.extend({
  /** Those that were bought, were withdrawn or have expired, in place of the open ones. */
  ended: z.union([z.boolean(), z.stringbool()]).default(false),
  quoteId: clientIdSchema.optional(),
  /** Only those for this part, or for this value and size. */
  mpn: plainText(MPN_CHARACTERS).trim().refine(isName, says('mpnRequired')).optional(),
});
export type WantQuery = z.output<typeof wantQuerySchema>;

/** Open wants, added up. */
export const wantedTotalSchema = z.object({
  quantity: figureSchema,
  buyers: z.int(),
  /** The highest that any of them names. */
  targetPrice: figureSchema.nullable(),
});
export type WantedTotal = z.infer<typeof wantedTotalSchema>;

export const wantedPartSchema = wantedTotalSchema.extend({
  mpn: z.string(),
  byValue: z.boolean(),
  /** The makers that buyers name, and whether some take any. */
  manufacturers: z.array(z.string()),
  anyManufacturer: z.boolean(),
  /** The oldest that any of them takes. */
  minDateCode: z.string().nullable(),
  /** Of the newest want. */
  time: timeSchema,
});
export type WantedPart = z.infer<typeof wantedPartSchema>;

export const wantedQuerySchema = pageQuerySchema.extend({
  /** Words, each of which must be in the MPN or the maker. */
  q: z
    .string()
    .overwrite((text) => text.replace(/\s+/g, ' '))
    .pipe(plainText(200))
    .default(''),
});
export type WantedQuery = z.output<typeof wantedQuerySchema>;

const stockToCheckSchema = z.object({
  mpn: plainText(WANTED_TEXT_CHARACTERS),
  manufacturer: optional(WANTED_TEXT_CHARACTERS),
  /** With one, wants for newer pieces are left out. */
  dateCode: optional(WANTED_TEXT_CHARACTERS),
});
export type StockToCheck = z.output<typeof stockToCheckSchema>;

export const stockCheckSchema = z.object({ lines: z.array(stockToCheckSchema).max(LIMITS.tableLines) });

const checkedBookSchema = z.object({
  grade: gradeSchema,
  symbol: symbolSchema,
  bestBid: figureSchema.nullable(),
  /** The pieces of all bids, and of all asks. */
  bidQuantity: figureSchema,
  bestAsk: figureSchema.nullable(),
  askQuantity: figureSchema,
  lastPrice: figureSchema.nullable(),
});
export type CheckedBook = z.infer<typeof checkedBookSchema>;

export const checkedLineSchema = z.object({
  /** Null unless the line names exactly one part of the catalogue. */
  part: partNameSchema.nullable(),
  wanted: wantedTotalSchema,
  books: z.array(checkedBookSchema),
});
export type CheckedLine = z.infer<typeof checkedLineSchema>;
