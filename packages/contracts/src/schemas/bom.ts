import * as z from 'zod';
import { gradeSchema } from './part';
import {
  columnChoiceSchema,
  fromJsonText,
  tableLayoutSchema,
  tableOptionsSchema,
  warningSchema,
} from './table-file';

export const BOM_FIELDS = [
  'mpn',
  'manufacturer',
  'distributorCode',
  'quantity',
  'designators',
  'value',
  'description',
  'package',
  'fitted',
  'notFitted',
  'alternates',
] as const;
export const bomFieldSchema = z.enum(BOM_FIELDS);
export type BomField = z.output<typeof bomFieldSchema>;

export const bomOptionsSchema = tableOptionsSchema.extend({
  /** An object or its JSON text. Fields that it leaves out are guessed. */
  mapping: z.preprocess(fromJsonText, z.partialRecord(bomFieldSchema, columnChoiceSchema)).optional(),
});
export type BomOptions = z.output<typeof bomOptionsSchema>;

/** Another part that the file allows for a line. It has an MPN, a distributor's code, or both. */
const bomAlternateSchema = z.object({
  mpn: z.string().nullable(),
  manufacturer: z.string().nullable(),
  distributorCode: z.string().nullable(),
});
export type BomAlternate = z.output<typeof bomAlternateSchema>;

export const bomLineSchema = z.object({
  row: z.int(),
  mpn: z.string().nullable(),
  manufacturer: z.string().nullable(),
  distributorCode: z.string().nullable(),
  quantity: z.int().min(0),
  fitted: z.boolean(),
  designators: z.string().nullable(),
  value: z.string().nullable(),
  description: z.string().nullable(),
  package: z.string().nullable(),
  /** The name of its symbol in a CAD library. Left out unless it could be a part number. */
  symbolName: z.string().optional(),
  /** Left out if the file gives none. */
  alternates: z.array(bomAlternateSchema).optional(),
  warnings: z.array(warningSchema),
  // Only a quote that was exported here has these.
  chosen: z.boolean().optional(),
  grade: gradeSchema.optional(),
  minDateCode: z.string().nullish(),
  singleLot: z.boolean().optional(),
});
export type BomLine = z.output<typeof bomLineSchema>;

export const parsedBomSchema = tableLayoutSchema.extend({
  mapping: z.record(bomFieldSchema, columnChoiceSchema),
  warnings: z.array(warningSchema),
  lines: z.array(bomLineSchema),
  /** The rest of the quote, if the file is one that was exported here. */
  quote: z
    .object({
      name: z.string(),
      boards: z.int(),
      sparePercent: z.number(),
      minDateCode: z.string().nullable(),
      singleLot: z.boolean(),
    })
    .optional(),
});
export type ParsedBom = z.output<typeof parsedBomSchema>;
