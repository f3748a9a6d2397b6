import {
  gradeOptionSchema,
  partNameSchema,
  purchaseResultSchema,
  purchaseSchema,
  quoteDocumentSchema,
  quoteHistorySchema,
  savedLineSchema,
  warningSchema,
  type QuoteContents,
  type SavedLine,
} from '@partbook/contracts';
import * as z from 'zod';

export const NAME_CHARACTERS = 100;
/** The lines of the largest BOM must fit in one request. */
const CELL_CHARACTERS = 100;
/** A distributor's description may end with the size. */
export const DESCRIPTION_CHARACTERS = 160;

const draftLineSchema = savedLineSchema.extend({
  /** Stays with a line while others come and go. */
  key: z.int(),
  warnings: z.array(warningSchema).optional(),
});
export type DraftLine = z.output<typeof draftLineSchema>;
export type NewLine = Omit<DraftLine, 'key'>;

/** A matched part that the buyer chose, as it was quoted. */
const wantedPartSchema = z.object({
  part: partNameSchema,
  needed: z.string(),
  book: gradeOptionSchema.pick({ grade: true, unit: true, symbol: true, amountStep: true }).nullable(),
  worstPrice: z.string().nullable(),
  bidFeeRate: z.string(),
  /** Whether it asked for a date code or a lot, which a bid cannot. */
  hasConditions: z.boolean(),
  /** Its place among the lines of the purchase. Null if none of it was on offer. */
  position: z.int().nullable(),
  /** The keys of its lines. */
  keys: z.array(z.int()),
});
export type WantedPart = z.output<typeof wantedPartSchema>;

const attemptSchema = z.object({
  /** It never has the fund password. */
  request: purchaseSchema,
  wants: z.array(wantedPartSchema),
  time: z.number(),
  /** Null until the server has answered. */
  result: purchaseResultSchema.nullable(),
});
export type PurchaseAttempt = z.output<typeof attemptSchema>;

/** A quote as this browser holds it. */
export const draftSchema = quoteDocumentSchema.extend({
  lines: z.array(draftLineSchema),
  history: quoteHistorySchema,
  /** Changes with every edit. */
  revision: z.string(),
  /** The revision that the account is known to have. */
  savedRevision: z.string().nullable(),
  /** The latest revisions that were read or sent here. Saving over one of them loses nobody's work. */
  knownRevisions: z.array(z.string()),
  /** Changes with whatever changes the price. */
  version: z.string(),
  /** The member whose quote it is. Nobody else at this browser is shown it. */
  ownerId: z.string().nullable(),
  /** Made by "Buy now" and not worked on since, so not worth a place among the saved quotes. */
  isTemporary: z.boolean(),
  changedTime: z.number(),
  /** The latest purchase that was sent from this browser. */
  attempt: attemptSchema.nullable(),
});
export type Draft = z.output<typeof draftSchema>;

export function isSaved({ revision, savedRevision }: Draft): boolean {
  return revision === savedRevision;
}

export function numbered<Line extends SavedLine>(lines: Line[]): (Line & { key: number })[] {
  return lines.map((line, key) => ({ ...line, key }));
}

/** What the server is sent of a draft's contents. */
export function contentsOf(draft: Pick<Draft, keyof QuoteContents>): QuoteContents {
  const { name, kind, boards, sparePercent, minDateCode, singleLot } = draft;
  const lines = draft.lines.map(({ key: _key, warnings: _warnings, ...line }) => line);
  return { name, kind, boards, sparePercent, minDateCode, singleLot, preferCheaper: true, lines };
}

/** A cell's text as one short line that any database can store. An empty cell gives no value. */
export function cellText(
  text: string | null | undefined,
  maxCharacters = CELL_CHARACTERS,
): string | undefined {
  const line = (text ?? '').slice(0, maxCharacters).replace(/[\p{Cc}\p{Cs}]+/gu, ' ');
  return line.trim() || undefined;
}
