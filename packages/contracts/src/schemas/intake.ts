import * as z from 'zod';
import { LIMITS } from '../limits';
import { reasonSchema } from './funding';
import { dateCodeSchema, lotDetailsSchema, pieceCountSchema, positivePiecesSchema } from './lot';
import { gradeSchema } from './part';
import { figureSchema, idSchema } from './primitives';

/** The code on a lot's label. */
export function lotNumber(id: number | string): string {
  return `L${String(id).padStart(6, '0')}`;
}

/** The lot that a label's code or a typed #123 names. Bare digits could be any barcode on a reel. */
export function readLotNumber(text: string): number | null {
  const [, scanned, typed] = /^(?:L(\d{6,15})|#(\d{1,15}))$/i.exec(text.normalize('NFKC').trim()) ?? [];
  const digits = scanned ?? typed;
  return digits === undefined ? null : Number(digits);
}

/** What a scanner typed. Unlike other text it may hold control characters. */
export const scanSchema = z.object({ id: idSchema, text: z.string().min(1).max(LIMITS.scanCharacters) });

/** What was found of a line, ahead of the steps that take a whole consignment. Null is as announced. */
export const findingSchema = z.object({
  /** With 0 the goods have not come, and the line stays open. */
  counted: pieceCountSchema.nullable().default(null),
  grade: gradeSchema.nullable().default(null),
  packSize: positivePiecesSchema.nullable().default(null),
  /** Null is all that were counted. */
  accepted: pieceCountSchema.nullable().default(null),
  reason: reasonSchema.nullable().default(null),
  dateCode: dateCodeSchema.min(1).nullable().default(null),
  makerLotCode: lotDetailsSchema.shape.makerLotCode.unwrap().nullable().default(null),
  bin: lotDetailsSchema.shape.bin.unwrap().nullable().default(null),
  /** The scanned labels whose quantities make up `counted`. */
  labels: z.int().min(0).max(LIMITS.tableQuantity).default(0),
});
export type Finding = z.output<typeof findingSchema>;

/** `CHECKED` takes only the lines that have a finding. */
export const stepScopeSchema = z.enum(['ALL', 'CHECKED']);
export type StepScope = z.infer<typeof stepScopeSchema>;

export const wholeStepSchema = z.object({
  id: idSchema,
  scope: stepScopeSchema.default('ALL'),
  /** How many lines the operator vouches for. If more are waiting by now, the step is refused. */
  confirmedLines: z.int().min(1),
  /** Their pieces. The step is refused if a colleague has changed a count since. */
  confirmedPieces: figureSchema.optional(),
});

/** For the lines that have none of their own. */
export const lotDefaultsSchema = lotDetailsSchema
  .pick({ bin: true, packaging: true })
  .extend({ dateCode: dateCodeSchema.default('') });
export type LotDefaults = z.output<typeof lotDefaultsSchema>;
