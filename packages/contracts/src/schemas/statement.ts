import * as z from 'zod';
import { says } from '../validation';
import { transferKindSchema } from './finance-record';
import { directionSchema } from './market';
import { figureSchema, idSchema, symbolSchema, timeSchema, unitSchema } from './primitives';

/** The site's page, which notices link to. */
export const STATEMENTS_PATH = '/selling/statements';

/** YYYY-MM, in the exchange's timezone. */
export const monthSchema = z.string().regex(/^[2-9]\d{3}-(0[1-9]|1[0-2])$/, says('monthFormat'));

/** What a member had of one asset, in all their accounts and less any debt: opening + incoming - outgoing = closing. */
export const statementBalanceSchema = z.object({
  unit: unitSchema,
  opening: figureSchema,
  incoming: figureSchema,
  outgoing: figureSchema,
  closing: figureSchema,
});
export type StatementBalance = z.infer<typeof statementBalanceSchema>;

export const statementMonthsSchema = z.object({
  timezone: z.string(),
  /** The month of the member's first record. */
  first: monthSchema,
  current: monthSchema,
});
export type StatementMonths = z.infer<typeof statementMonthsSchema>;

export const statementSchema = statementBalanceSchema.extend({
  month: monthSchema,
  timezone: z.string(),
  /** The month's first moment, and the next month's. */
  from: timeSchema,
  to: timeSchema,
  /** The month's lines added up by kind. One with both directions, such as trades, has two totals. */
  totals: z.array(z.object({ kind: transferKindSchema, count: z.int(), amount: figureSchema })),
});
export type Statement = z.infer<typeof statementSchema>;

const statementTradeSchema = z.object({
  symbol: symbolSchema,
  /** The member's side, and their order. */
  direction: directionSchema,
  orderId: idSchema,
  price: figureSchema,
  amount: figureSchema,
  turnover: figureSchema,
  /** Empty for an asset that is no part, and for a trade from before asks had lots. */
  lots: z.array(z.object({ lotId: idSchema, dateCode: z.string(), quantity: figureSchema })),
});
export type StatementTrade = z.infer<typeof statementTradeSchema>;

/** One transfer that changed what the member has. */
export const statementLineSchema = z.object({
  /** That of its finance record. */
  id: idSchema,
  time: timeSchema,
  kind: transferKindSchema,
  reference: z.string(),
  /** Negative when it goes out. */
  amount: figureSchema,
  /** After this line. */
  balance: figureSchema,
  /** Of a trade and of its fee. */
  trade: statementTradeSchema.nullable(),
});
export type StatementLine = z.infer<typeof statementLineSchema>;
