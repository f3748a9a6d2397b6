import * as z from 'zod';
import { columnChoiceSchema, fromJsonText, tableOptionsSchema } from './table-file';

export const CATALOGUE_FIELDS = [
  'mpn',
  'manufacturer',
  'manufacturerZh',
  'genre',
  'genreZh',
  'package',
  'description',
  'descriptionZh',
  'datasheet',
  'packSize',
  'distributorCodes',
] as const;
export type CatalogueField = (typeof CATALOGUE_FIELDS)[number];

export const catalogueFileOptionsSchema = tableOptionsSchema.extend({
  /** An object or its JSON text. Fields that it leaves out are guessed. */
  mapping: z
    .preprocess(fromJsonText, z.partialRecord(z.enum(CATALOGUE_FIELDS), columnChoiceSchema))
    .optional(),
});
export type CatalogueFileOptions = z.output<typeof catalogueFileOptionsSchema>;
