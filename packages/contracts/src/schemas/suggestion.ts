import * as z from 'zod';
import { LIMITS } from '../limits';
import { passiveParametersSchema } from './parameters';
import { figureSchema, idSchema, symbolSchema } from './primitives';

/** Why a part is suggested for a line. docs/bom-quote.md explains each. */
export const suggestionReasonSchema = z.enum([
  'REMEMBERED',
  'NAMED',
  'ELSEWHERE',
  'ALTERNATE',
  'EQUIVALENT',
  'VALUE',
  'SIMILAR',
]);
export type SuggestionReason = z.infer<typeof suggestionReasonSchema>;

export const differenceSchema = z.object({
  parameter: passiveParametersSchema.keyof(),
  /** `ASSUMED`: the line does not state it. `UNKNOWN`: the line does, and the catalogue does not. */
  verdict: z.enum(['BETTER', 'ASSUMED', 'UNKNOWN', 'WORSE', 'DIFFERENT']),
});
export type Difference = z.infer<typeof differenceSchema>;

/** What the line would buy of a candidate if it were the only line for that part. `cost` is before `fee`. */
export const candidateOfferSchema = z.object({
  symbol: symbolSchema,
  buy: figureSchema,
  shortfall: figureSchema,
  cost: figureSchema,
  fee: figureSchema,
  worstPrice: figureSchema,
});
export type CandidateOffer = z.infer<typeof candidateOfferSchema>;

/** Stands for what a line asks for, so that the same line of another BOM has the same key. */
export const choiceKeySchema = z.string().regex(/^[\w-]{1,32}$/);

/** A null part forgets the choice. */
const partChoiceSchema = z.object({ key: choiceKeySchema, partId: idSchema.nullable() });
export type PartChoice = z.infer<typeof partChoiceSchema>;

export const partChoicesSchema = z.array(partChoiceSchema).max(LIMITS.partChoices);
