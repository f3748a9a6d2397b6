import * as z from 'zod';
import { LIMITS } from '../limits';
import { clientIdSchema, decimalSchema, idSchema, plainText, timeSchema } from './primitives';
import { demandSchema, quoteRequestSchema } from './quote';

const ownIdSchema = clientIdSchema.regex(/^[\w-]+$/);

export const linkTokenSchema = z.string().regex(/^[\w-]{1,64}$/);

/** A `BOM` counts pieces for one board. `PARTS` and the shopping `LIST` count them outright. */
export const quoteKindSchema = z.enum(['BOM', 'PARTS', 'LIST']);

export const savedLineSchema = demandSchema.extend({
  /** A line that is not fitted is kept, and not priced. */
  fitted: z.boolean().default(true),
  /** False for a line that the buyer unticked. It is priced, and counts in no total. */
  chosen: z.boolean().optional(),
});
export type SavedLine = z.output<typeof savedLineSchema>;

/** What a quote asks for: all that its export and its read-only link show. */
export const quoteContentsSchema = quoteRequestSchema.omit({ choices: true }).extend({
  name: plainText(100).default(''),
  kind: quoteKindSchema.default('BOM'),
  lines: z.array(savedLineSchema).max(LIMITS.tableLines),
});
export type QuoteContents = z.output<typeof quoteContentsSchema>;

const pastPurchaseSchema = z.object({
  purchaseId: idSchema,
  number: plainText(20),
  total: decimalSchema,
  time: timeSchema,
});

const pastBidSchema = z.object({
  partId: idSchema,
  amount: decimalSchema,
  price: decimalSchema,
  time: timeSchema,
});
export type PastBid = z.output<typeof pastBidSchema>;

/** What was ordered from a quote, the oldest first. It has the latest bid for each part. */
export const quoteHistorySchema = z.object({
  purchases: z.array(pastPurchaseSchema).max(LIMITS.quotePurchases),
  bids: z.array(pastBidSchema).max(LIMITS.tableLines),
});
export type QuoteHistory = z.output<typeof quoteHistorySchema>;

const checkoutChoicesSchema = z.object({
  keepInWarehouse: z.boolean().optional(),
  addressId: idSchema.optional(),
  allOrNothing: z.boolean().optional(),
  /** The deposit that was announced to pay for this quote. */
  depositId: idSchema.optional(),
});

export const quoteDocumentSchema = quoteContentsSchema.extend({
  id: ownIdSchema,
  name: plainText(100),
  checkout: checkoutChoicesSchema.optional(),
  /** A save that leaves it out keeps the stored one. */
  history: quoteHistorySchema.optional(),
  /** Names this state of the quote. A save that leaves it out is given one. */
  revision: ownIdSchema.optional(),
});
export type QuoteDocument = z.output<typeof quoteDocumentSchema>;

export const quoteSaveSchema = quoteDocumentSchema.extend({
  /**
   * The revisions that this save may overwrite: the one that was read, and any sent since whose reply never came.
   * Any other stored revision is a `CONFLICT`. Left out, the save overwrites whatever is stored.
   */
  replaces: z.array(ownIdSchema).max(LIMITS.quoteRevisions).optional(),
});
export type QuoteSave = z.output<typeof quoteSaveSchema>;

export const savedQuoteSchema = z.object({
  id: z.string(),
  name: z.string(),
  kind: quoteKindSchema,
  lineCount: z.int(),
  updatedTime: timeSchema,
  revision: z.string(),
  /** Null while it has no read-only link. */
  linkToken: linkTokenSchema.nullable(),
});
export type SavedQuote = z.infer<typeof savedQuoteSchema>;

export const sharedQuoteSchema = quoteContentsSchema.extend({ updatedTime: timeSchema });
export type SharedQuote = z.output<typeof sharedQuoteSchema>;
