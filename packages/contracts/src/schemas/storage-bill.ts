import * as z from 'zod';
import { figureSchema, idSchema, timeSchema, unitSchema } from './primitives';

/** The reference of a storage fee that pays for earlier days, which the member's money did not cover. */
export const ARREARS_REFERENCE = 'arrears';

/** As YYYY-MM-DD in the exchange's timezone. Both days count. */
const days = { firstDay: z.string(), lastDay: z.string() };

/** One day's storage of all a member's lots, or the days of a delivery that had to pay for them after all. */
export const storageBillSchema = z.object({
  /** Its day, or its delivery's number. */
  id: z.string(),
  ...days,
  shipmentId: idSchema.nullable(),
  lots: z.int(),
  pieces: figureSchema,
  amount: figureSchema,
  /** The part of `amount` that the balance did not cover when it was due, and what of that is still owed. */
  arrears: figureSchema,
  unpaid: figureSchema,
  /** The finance records that paid it, each with its share. */
  payments: z.array(z.object({ recordId: idSchema, time: timeSchema, amount: figureSchema })),
});
export type StorageBill = z.infer<typeof storageBillSchema>;

export const storageBillPageSchema = z.object({
  content: z.array(storageBillSchema),
  totalElements: z.int(),
  pageNo: z.int(),
  pageSize: z.int(),
  /** Of all the bills that match, on every page. */
  amount: figureSchema,
  unpaid: figureSchema,
});
export type StorageBillPage = z.infer<typeof storageBillPageSchema>;

/** Days × pieces × rate. A charge from before lots' charges were recorded has only its part, days and amount. */
export const storageLineSchema = z.object({
  unit: unitSchema,
  lotId: idSchema.nullable(),
  ...days,
  days: z.int(),
  pieces: figureSchema.nullable(),
  rate: figureSchema.nullable(),
  amount: figureSchema,
  shipmentId: idSchema.nullable(),
});
export type StorageLine = z.infer<typeof storageLineSchema>;
