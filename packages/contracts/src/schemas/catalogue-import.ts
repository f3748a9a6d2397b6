import * as z from 'zod';
import { columnChoiceSchema, fromJsonText, tableOptionsSchema } from './table-file';

/** Columns that describe a chip passive. For any other part, their cells become free attributes. */
export const CATALOGUE_PARAMETER_FIELDS = [
  'kind',
  'value',
  'resistance',
  'capacitance',
  'inductance',
  'size',
  'tolerance',
  'voltage',
  'power',
  'current',
  'dielectric',
] as const;
export type CatalogueParameterField = (typeof CATALOGUE_PARAMETER_FIELDS)[number];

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
  'rohs',
  'msl',
  'lifecycle',
  'photo',
  'attributes',
  ...CATALOGUE_PARAMETER_FIELDS,
] as const;
export type CatalogueField = (typeof CATALOGUE_FIELDS)[number];

export const catalogueFileOptionsSchema = tableOptionsSchema.extend({
  /** An object or its JSON text. Fields that it leaves out are guessed. */
  mapping: z
    .preprocess(fromJsonText, z.partialRecord(z.enum(CATALOGUE_FIELDS), columnChoiceSchema))
    .optional(),
});
export type CatalogueFileOptions = z.output<typeof catalogueFileOptionsSchema>;
