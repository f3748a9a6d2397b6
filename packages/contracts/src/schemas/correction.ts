import * as z from 'zod';
import { LIMITS } from '../limits';
import { says } from '../validation';
import { reasonSchema } from './funding';
import { freeDaysSchema, lotDetailsSchema, pieceCountSchema, positivePiecesSchema } from './lot';
import { gradeSchema } from './part';
import {
  decimalSchema,
  figureSchema,
  idSchema,
  positiveDecimalSchema,
  timeSchema,
  unitSchema,
} from './primitives';

/** What notices and finance records call a correction. */
export function correctionNumber(id: number | string): string {
  return `R${String(id).padStart(6, '0')}`;
}

/** `LINE_COUNT` recounts a consigned line before its inspection, and `LINE_RETURN` after it. The rest change a lot. */
export const correctionKindSchema = z.enum([
  'LINE_COUNT',
  'LINE_RETURN',
  'RECOUNT',
  'STOCK_TAKE',
  'WRITE_OFF',
  'REGRADE',
  'DETAILS',
  'MOVE',
]);
export type CorrectionKind = z.infer<typeof correctionKindSchema>;

export const binSchema = lotDetailsSchema.shape.bin.unwrap();

/** What can be changed of a lot, apart from its pieces and its bin. */
export const editableLotSchema = lotDetailsSchema
  .omit({ bin: true })
  .extend({ storageFeePerDay: decimalSchema, freeDays: freeDaysSchema });
export type EditableLot = z.output<typeof editableLotSchema>;

export const lotFieldSchema = lotDetailsSchema.keyof();
export type LotField = z.infer<typeof lotFieldSchema>;

export const lotEditSchema = z.object({ field: lotFieldSchema, before: z.string(), after: z.string() });
export type LotEdit = z.infer<typeof lotEditSchema>;

export const lineRecountSchema = z.object({
  lineId: idSchema,
  /** Before inspection, 0 puts the line back among those to count. */
  counted: pieceCountSchema,
  grade: gradeSchema,
  /** For a grade A market that this opens. */
  packSize: positivePiecesSchema.optional(),
  /** The line as the operator saw it. */
  seen: z.object({ counted: pieceCountSchema, grade: gradeSchema, isInspected: z.boolean() }),
  reason: reasonSchema,
});
export type LineRecount = z.output<typeof lineRecountSchema>;

export const pieceChangeSchema = z.object({
  lotId: idSchema,
  kind: correctionKindSchema.extract(['RECOUNT', 'WRITE_OFF', 'REGRADE']),
  /** What is really there for a recount, and otherwise the pieces to write off or regrade. */
  quantity: pieceCountSchema,
  /** For a grade A market that a regrade opens. */
  packSize: positivePiecesSchema.optional(),
});
export type PieceChange = z.output<typeof pieceChangeSchema>;

const pieces = z.string().regex(/^\d{1,20}$/);
const uncovered = z.object({ id: idSchema, memberId: z.int() });

/** All that a change of a lot's pieces would do. The operator confirms it by sending it back. */
export const correctionPlanSchema = z.object({
  lotId: idSchema,
  /** The lot's pieces in the warehouse. */
  before: pieces,
  after: pieces,
  /** The pieces that become a new lot of the other grade. */
  regraded: pieces,
  /** Those whose holdings change, in the order of their ids. */
  shares: z.array(
    z.object({ memberId: z.int(), held: pieces, lost: pieces, found: pieces, regraded: pieces }),
  ),
  asks: z.array(uncovered),
  shipments: z.array(uncovered),
});
export type CorrectionPlan = z.infer<typeof correctionPlanSchema>;

export const binCountSchema = z.object({
  bin: binSchema,
  /** Only the lots that differ. `expected` is what the records said when the lot was counted. */
  differences: z
    .array(z.object({ lotId: idSchema, expected: pieces, counted: pieceCountSchema }))
    .max(LIMITS.stockTakeDifferences, says('tooManyDifferences')),
});
export type BinCount = z.output<typeof binCountSchema>;

export const compensationSchema = z.object({
  correctionId: idSchema,
  /** `pieces` is the loss that the operator saw. */
  payments: z
    .array(z.object({ memberId: z.int().min(1), pieces, amount: positiveDecimalSchema }))
    .min(1)
    .max(LIMITS.compensationsAtOnce),
});
export type Compensation = z.output<typeof compensationSchema>;

export const correctionShareSchema = z.object({
  lost: figureSchema,
  found: figureSchema,
  regraded: figureSchema,
  /** The part of `lost` that later counts gave back. */
  restored: figureSchema,
  /** In the site's currency. */
  compensation: figureSchema,
});
export type CorrectionShare = z.infer<typeof correctionShareSchema>;

export const correctionSchema = z.object({
  id: idSchema,
  number: z.string(),
  kind: correctionKindSchema,
  unit: unitSchema,
  lotId: idSchema.nullable(),
  /** A recounted line's consignment, and its count before and after. */
  line: z.object({ consignment: z.string(), before: figureSchema, after: figureSchema }).nullable(),
  /** The other grade, if pieces went to it, and their lot there. */
  newUnit: unitSchema.nullable(),
  newLotId: idSchema.nullable(),
  edits: z.array(lotEditSchema),
  reason: z.string(),
  time: timeSchema,
});
export type Correction = z.infer<typeof correctionSchema>;

/** A correction with what it did to one member. */
export const ownCorrectionSchema = correctionSchema.extend(correctionShareSchema.shape);
export type OwnCorrection = z.infer<typeof ownCorrectionSchema>;
