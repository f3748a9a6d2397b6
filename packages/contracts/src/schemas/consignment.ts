import * as z from 'zod';
import { LIMITS } from '../limits';
import { reasonSchema } from './funding';
import { dateCodeSchema, lotDetailsSchema, pieceCountSchema, positivePiecesSchema } from './lot';
import { gradeSchema, makerNameSchema, mpnSchema } from './part';
import {
  clientIdSchema,
  figureSchema,
  idSchema,
  plainText,
  positiveDecimalSchema,
  timeSchema,
  unitSchema,
} from './primitives';
import {
  columnChoiceSchema,
  fromJsonText,
  tableLayoutSchema,
  tableOptionsSchema,
  warningSchema,
} from './table-file';

/** What a label and a notice call a consignment. */
export function consignmentNumber(id: number | string): string {
  return `C${String(id).padStart(6, '0')}`;
}

/** `PROPOSED` names a part that the catalogue lacks. `DECLINED` also covers goods that never came. */
export const lineStatusSchema = z.enum([
  'PROPOSED',
  'ANNOUNCED',
  'RECEIVED',
  'INSPECTED',
  'DECLINED',
  'CANCELED',
]);
export type LineStatus = z.infer<typeof lineStatusSchema>;

export const newLineSchema = z.object({
  mpn: mpnSchema,
  manufacturer: makerNameSchema,
  grade: gradeSchema,
  quantity: positivePiecesSchema,
  dateCode: dateCodeSchema.default(''),
  /** For one piece. With it, the pieces are offered as soon as they pass inspection. */
  price: positiveDecimalSchema.nullish(),
  packaging: plainText(60).trim().optional(),
  package: plainText(60).trim().optional(),
});
export type NewLine = z.output<typeof newLineSchema>;

export const newConsignmentSchema = z.object({
  lines: z.array(newLineSchema).min(1).max(LIMITS.tableLines),
  remark: plainText(200).trim().optional(),
  requestId: clientIdSchema,
});
export type NewConsignment = z.output<typeof newConsignmentSchema>;

export const consignmentLineSchema = z.object({
  id: idSchema,
  mpn: z.string(),
  manufacturer: z.string(),
  grade: gradeSchema,
  dateCode: z.string(),
  status: lineStatusSchema,
  unit: unitSchema.nullable(),
  announced: figureSchema,
  counted: figureSchema,
  accepted: figureSchema,
  returned: figureSchema,
  lotId: idSchema.nullable(),
  /** Why it was declined, or why pieces went back. */
  reason: z.string().nullable(),
  price: figureSchema.nullable(),
  /** Why the accepted pieces could not be offered at `price`. */
  offerRefusal: warningSchema.nullable(),
  packaging: z.string(),
  package: z.string(),
});
export type ConsignmentLine = z.infer<typeof consignmentLineSchema>;

export const consignmentSchema = z.object({
  id: idSchema,
  number: z.string(),
  remark: z.string().nullable(),
  time: timeSchema,
  lines: z.array(consignmentLineSchema),
});
export type Consignment = z.infer<typeof consignmentSchema>;

export const consignmentSummarySchema = consignmentSchema.omit({ lines: true }).extend({
  /** How many lines have each status. A status that none has is left out. */
  lineCounts: z.partialRecord(lineStatusSchema, z.int()),
});
export type ConsignmentSummary = z.infer<typeof consignmentSummarySchema>;

/** What is left out is as it was announced. */
export const countSchema = z.object({
  lineId: idSchema,
  counted: positivePiecesSchema.optional(),
  grade: gradeSchema.optional(),
  /** For a market that this opens: the size of a grade A pack, or the step of grade B. */
  amountStep: positivePiecesSchema.optional(),
});
export type Count = z.output<typeof countSchema>;

/** Without a date code, the lot takes the announced one. */
export const inspectionSchema = lotDetailsSchema.extend({
  lineId: idSchema,
  accepted: pieceCountSchema,
  dateCode: dateCodeSchema.default(''),
  reason: reasonSchema.optional(),
});
export type LineInspection = z.output<typeof inspectionSchema>;

export const stockFieldSchema = z.enum([
  'mpn',
  'manufacturer',
  'quantity',
  'dateCode',
  'grade',
  'packaging',
  'package',
  'price',
]);
export type StockField = z.infer<typeof stockFieldSchema>;

export const stockListOptionsSchema = tableOptionsSchema.extend({
  /** An object or its JSON text. Fields that it leaves out are guessed. */
  mapping: z.preprocess(fromJsonText, z.partialRecord(stockFieldSchema, columnChoiceSchema)).optional(),
});
export type StockListOptions = z.output<typeof stockListOptionsSchema>;

/** A cell that is missing or unreadable is empty, for the member to fill in. */
const stockLineSchema = z.object({
  row: z.int(),
  sheet: z.string().nullable(),
  mpn: z.string(),
  manufacturer: z.string(),
  grade: gradeSchema,
  quantity: z.string(),
  dateCode: z.string(),
  packaging: z.string(),
  package: z.string(),
  /** For one piece, in whatever currency the list uses. */
  price: z.string(),
  warnings: z.array(warningSchema),
});
export type StockLine = z.output<typeof stockLineSchema>;

export const stockListSchema = tableLayoutSchema.extend({
  mapping: z.record(stockFieldSchema, columnChoiceSchema),
  warnings: z.array(warningSchema),
  lines: z.array(stockLineSchema),
});
export type StockList = z.output<typeof stockListSchema>;
