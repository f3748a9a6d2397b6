import * as z from 'zod';
import { figureSchema, idSchema, queryTimeSchema, timeSchema, unitSchema } from './primitives';
import { MEMBER_ACCOUNTS, TRANSFER_KINDS, type MemberAccount, type TransferKind } from './transfer-kinds';

export const transferKindSchema = z.enum(Object.keys(TRANSFER_KINDS) as TransferKind[]);

export const flowSchema = z.enum(['IN', 'OUT']);
export type Flow = z.infer<typeof flowSchema>;

/** A member's side of a transfer. One between two of their own accounts makes two records with one id. */
export const financeRecordSchema = z.object({
  id: idSchema,
  flow: flowSchema,
  account: z.enum(Object.keys(MEMBER_ACCOUNTS) as MemberAccount[]),
  kind: transferKindSchema,
  unit: unitSchema,
  /** Negative when it goes out. */
  amount: figureSchema,
  /** The id of the cause, such as the trade. */
  reference: z.string(),
  time: timeSchema,
});
export type FinanceRecord = z.infer<typeof financeRecordSchema>;

export const recordFilterSchema = z.object({
  unit: unitSchema.optional(),
  kind: transferKindSchema.optional(),
  flow: flowSchema.optional(),
  from: queryTimeSchema.optional(),
  to: queryTimeSchema.optional(),
});
export type RecordFilter = z.output<typeof recordFilterSchema>;

export const recordPageSchema = z.object({
  content: z.array(financeRecordSchema),
  totalElements: z.int(),
  pageNo: z.int(),
  pageSize: z.int(),
  /** Set if a search by asset or kind stopped at this time. An earlier `to` searches on. */
  searchedBackTo: timeSchema.nullable(),
});
export type RecordPage = z.infer<typeof recordPageSchema>;
