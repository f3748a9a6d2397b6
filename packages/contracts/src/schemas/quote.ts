import * as z from 'zod';
import { LIMITS } from '../limits';
import { gradeSchema, partMatchSchema, partSchema } from './part';
import {
  clientIdSchema,
  decimalSchema,
  figureSchema,
  idSchema,
  plainText,
  positiveDecimalSchema,
  symbolSchema,
  timeSchema,
  unitSchema,
} from './primitives';

/** A cell of a file, which may have had line breaks. */
const cellSchema = z
  .string()
  .overwrite((cell) => cell.replace(/[\t\r\n]+/g, ' '))
  .pipe(plainText(2000))
  .nullish();

export const demandSchema = z.object({
  mpn: cellSchema,
  manufacturer: cellSchema,
  distributorCode: cellSchema,
  /** For one board. */
  quantity: z.int().min(0).max(LIMITS.tableQuantity),
  /** The part that the buyer confirmed or assigned. It overrides the line's own words. */
  partId: idSchema.optional(),
  /** Without one, the grade that covers the line for less. */
  grade: gradeSchema.optional(),
  designators: cellSchema,
  /** A value or description, by which the buyer knows a line that has no MPN. */
  note: cellSchema,
});
export type Demand = z.output<typeof demandSchema>;

export const quoteRequestSchema = z.object({
  lines: z.array(demandSchema).max(LIMITS.tableLines),
  boards: z.int().min(1).max(LIMITS.quoteBoards).default(1),
  sparePercent: z.number().min(0).max(LIMITS.quoteSparePercent).multipleOf(0.01).default(0),
});
export type QuoteRequest = z.output<typeof quoteRequestSchema>;

export const quoteDocumentSchema = quoteRequestSchema.extend({
  id: clientIdSchema.regex(/^[\w-]+$/),
  name: plainText(100),
  /** A line that is not `fitted` is kept, and not priced. */
  lines: z.array(demandSchema.extend({ fitted: z.boolean().default(true) })).max(LIMITS.tableLines),
});
export type QuoteDocument = z.output<typeof quoteDocumentSchema>;

export const savedQuoteSchema = z.object({
  id: z.string(),
  name: z.string(),
  lineCount: z.int(),
  updatedTime: timeSchema,
});
export type SavedQuote = z.infer<typeof savedQuoteSchema>;

/** What buying from one book would give. `cost` is before `fee`, and `maxCost` is what the order freezes. */
const pricingSchema = z.object({
  buy: figureSchema,
  shortfall: figureSchema,
  cost: figureSchema,
  fee: figureSchema,
  worstPrice: figureSchema.nullable(),
  maxCost: figureSchema,
});

export const gradeOptionSchema = pricingSchema.extend({
  grade: gradeSchema,
  unit: unitSchema,
  symbol: symbolSchema,
  amountStep: figureSchema,
  /** What ended the walk before the line was covered, if it was not the end of the book. */
  limitedBy: z.enum(['OWN_ASK', 'HALTED', 'MARKET_LIMITS']).nullable(),
  oldestDateCode: z.string().nullable(),
  /** CNY for one piece, in the dearest lot. */
  storageFeePerDay: figureSchema,
  freeDays: z.int(),
});
export type GradeOption = z.infer<typeof gradeOptionSchema>;

const partNameSchema = partSchema.pick({ id: true, mpn: true, brand: true, brandZh: true, package: true });
export type PartName = z.infer<typeof partNameSchema>;

export const quoteLineSchema = pricingSchema.extend({
  mpn: z.string().nullable(),
  match: partMatchSchema,
  /** The book that is priced; for a suggestion, the book that it would be. */
  symbol: symbolSchema.nullable(),
  needed: figureSchema,
  /** The positions, from 0, of the request's lines that were added up. */
  sources: z.array(z.int()),
  part: partNameSchema.nullable(),
  candidates: z.array(partNameSchema),
  /** Each listed grade, the better first. */
  options: z.array(gradeOptionSchema),
});
export type QuoteLine = z.infer<typeof quoteLineSchema>;

export const quoteSchema = z.object({
  lines: z.array(quoteLineSchema),
  total: figureSchema,
  maxCost: figureSchema,
  linesLeftOut: z.int(),
  pricesIncludeVat: z.boolean(),
  time: timeSchema,
});
export type Quote = z.infer<typeof quoteSchema>;

export const purchaseSchema = z.object({
  requestId: clientIdSchema,
  /** One limit order for each line. */
  lines: z
    .array(z.object({ symbol: symbolSchema, amount: positiveDecimalSchema, price: positiveDecimalSchema }))
    .min(1)
    .max(LIMITS.tableLines),
  /** The figure that the buyer confirmed. Nothing is ordered if the lines would now freeze more. */
  maxCost: decimalSchema.optional(),
});
export type Purchase = z.output<typeof purchaseSchema>;

export const purchasedLineSchema = z.object({
  symbol: symbolSchema,
  amount: figureSchema,
  bought: figureSchema,
  cost: figureSchema,
  fee: figureSchema,
  /** Null if the order was refused. */
  orderId: idSchema.nullable(),
  error: z.string().nullable(),
  message: z.string().nullable(),
});
export type PurchasedLine = z.infer<typeof purchasedLineSchema>;

export const purchaseResultSchema = z.object({ lines: z.array(purchasedLineSchema), total: figureSchema });
export type PurchaseResult = z.infer<typeof purchaseResultSchema>;
