import * as z from 'zod';
import { PASSIVE_KINDS } from './parameters';
import { partFieldsSchema } from './part';
import { plainText } from './primitives';

/** Typed in place of a figure, it says that the catalogue's is wrong and the true one is not known. */
export const UNKNOWN_PARAMETER = '?';

const typedSchema = plainText(40);

/** An operator's corrections as engineers write them, such as "4K7". What is blank is not overruled. */
export const typedParametersSchema = z.object({
  /** `NONE` is "not a chip passive". */
  kind: z.enum(['', ...PASSIVE_KINDS, 'NONE']),
  value: typedSchema,
  size: typedSchema,
  tolerance: typedSchema,
  voltage: typedSchema,
  power: typedSchema,
  current: typedSchema,
  dielectric: typedSchema,
});
export type TypedParameters = z.infer<typeof typedParametersSchema>;

/** What is left out stays as it is. */
export const editedPartSchema = partFieldsSchema.extend(typedParametersSchema.partial().shape);
export type EditedPart = z.infer<typeof editedPartSchema>;
