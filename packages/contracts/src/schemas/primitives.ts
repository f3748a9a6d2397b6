import * as z from 'zod';
import { DECIMAL_PATTERN } from '../decimal';
import { LIMITS } from '../limits';
import { says } from '../validation';

/** Control characters, and halves of surrogate pairs, which no database stores faithfully. */
const UNSTORABLE = /[\p{Cc}\p{Cs}]/u;

/** One line of a user's text. */
export function plainText(maxCharacters: number): z.ZodString {
  return z
    .string()
    .max(maxCharacters)
    .refine((text) => !UNSTORABLE.test(text), says('controlCharacters'));
}

export const decimalSchema = z
  .string({
    error: ({ code, input }) => (code === 'invalid_type' && input !== undefined ? 'decimal' : undefined),
  })
  .min(1)
  .max(LIMITS.decimalCharacters)
  .regex(DECIMAL_PATTERN, says('decimal'));

export const positiveDecimalSchema = decimalSchema.regex(/[1-9]/, says('positive'));

export const fractionSchema = decimalSchema.regex(/^0+(\.|$)/, says('belowOne'));

/** A figure that the server computed, which may be negative and is not limited in length. */
export const figureSchema = z.string().regex(/^-?\d+(\.\d+)?$/);

export const idSchema = z
  .string()
  .regex(/^\d{1,16}$/)
  .refine((id) => Number.isSafeInteger(Number(id)));

/** A caller's own id for a request that moves money, which makes repeating the request safe. */
export const clientIdSchema = plainText(LIMITS.clientIdCharacters).min(1);

export const uploadIdSchema = z.string().regex(/^[0-9a-f]{32}$/);

export const timeSchema = z.int().min(0);

export const unitSchema = z
  .string()
  .max(LIMITS.unitCharacters)
  .regex(/^[A-Z0-9][A-Z0-9.-]*$/, says('unitFormat'));

export const symbolSchema = z
  .string()
  .max(2 * LIMITS.unitCharacters + 1)
  .regex(/^[A-Z0-9][A-Z0-9.-]*\/[A-Z0-9][A-Z0-9.-]*$/, says('symbolFormat'));

/** An integer in a query string, where it arrives as text. */
export function queryInteger(min: number, max: number): z.ZodCoercedNumber<number | string> {
  return z.coerce.number<number | string>().int().min(min).max(max);
}

export const queryTimeSchema = queryInteger(0, Number.MAX_SAFE_INTEGER);

export const noInput = z.object({});

export const pageQuerySchema = z.object({
  pageNo: queryInteger(1, 1_000_000).default(1),
  pageSize: queryInteger(1, LIMITS.pageSize).default(20),
});
export type PageQuery = z.output<typeof pageQuerySchema>;

export interface Page<Row> {
  content: Row[];
  totalElements: number;
  pageNo: number;
  pageSize: number;
}

export function pageOf<Row>(row: z.ZodType<Row>): z.ZodType<Page<Row>> {
  return z.object({ content: z.array(row), totalElements: z.int(), pageNo: z.int(), pageSize: z.int() });
}
