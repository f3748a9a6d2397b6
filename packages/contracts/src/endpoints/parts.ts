import * as z from 'zod';
import { LIMITS } from '../limits';
import { chipSizeSchema, passiveKindSchema } from '../schemas/parameters';
import { gradeSchema, listingNameSchema, offerSchema, partSchema } from '../schemas/part';
import { idSchema, noInput, pageQuerySchema, plainText, unitSchema } from '../schemas/primitives';
import type { EndpointGroup } from './endpoint';

const ratingSchema = z
  .union([
    z.number(),
    z
      .string()
      .regex(/^\d+(\.\d+)?$/)
      .transform(Number),
  ])
  .pipe(z.number().positive().max(1_000_000));

export const partQuerySchema = pageQuerySchema.extend({
  /**
   * Words, each of which must be in the MPN, maker, genre, package or description, or be a distributor code.
   * Values such as "100nF 0603" also find chip passives by their parameters.
   */
  q: z
    .string()
    .overwrite((text) => text.replace(/\s+/g, ' '))
    .pipe(plainText(200))
    .default(''),
  brand: plainText(80).optional(),
  genre: plainText(60).optional(),
  package: plainText(60).optional(),
  kind: passiveKindSchema.optional(),
  /** As engineers write it, such as 4K7 or 100nF. A bare number needs `kind`. */
  value: plainText(30).optional(),
  size: chipSizeSchema.optional(),
  dielectric: plainText(8).optional(),
  /** At most this many percent. */
  tolerance: ratingSchema.optional(),
  /** At least this many volts. */
  voltage: ratingSchema.optional(),
  /** At least this many watts. */
  power: ratingSchema.optional(),
  /** At least this many amperes. */
  current: ratingSchema.optional(),
  /** Only parts that somebody is selling now. */
  inStock: z.union([z.boolean(), z.stringbool()]).default(false),
});
export type PartQuery = z.output<typeof partQuerySchema>;

const foundPartsSchema = z.object({
  content: z.array(partSchema),
  totalElements: z.int(),
  pageNo: z.int(),
  pageSize: z.int(),
  /** When no part is exactly `q`: those that differ from it in punctuation or a suffix. */
  suggestions: z.array(partSchema),
});

const choicesSchema = z.array(z.object({ name: z.string(), parts: z.int() }));
const partFiltersSchema = z.object({
  brand: choicesSchema,
  genre: choicesSchema,
  package: choicesSchema,
  kind: choicesSchema,
  size: choicesSchema,
  dielectric: choicesSchema,
});
export type PartFilters = z.infer<typeof partFiltersSchema>;

export const partEndpoints = {
  parts: {
    method: 'GET',
    path: '/market/parts',
    access: 'public',
    summary: 'Search the catalogue. Exact matches come first, then parts in stock',
    input: partQuerySchema,
    output: foundPartsSchema,
  },
  partFilters: {
    method: 'GET',
    path: '/market/part-filters',
    access: 'public',
    summary:
      "The catalogue's commonest makers, genres and packages, and its passives' kinds, sizes and dielectrics",
    input: noInput,
    output: partFiltersSchema,
  },
  part: {
    method: 'GET',
    path: '/market/part-info',
    access: 'public',
    summary: 'One part',
    input: z.object({ id: idSchema }),
    output: partSchema,
  },
  partNames: {
    method: 'GET',
    path: '/market/part-names',
    access: 'public',
    summary: "The MPN, maker and grade of each comma-separated unit. One that is not a part's is left out",
    input: z.object({
      units: z
        .string()
        .transform((list) => list.split(',').filter((unit) => unit !== ''))
        .pipe(z.array(unitSchema).max(LIMITS.partNames)),
    }),
    output: z.array(listingNameSchema),
  },
  openPartBook: {
    method: 'POST',
    path: '/api/exchange/part/open-book',
    access: 'member',
    keyScope: 'TRADE',
    summary: 'Open the book of a catalogue part that has none yet, to leave a bid. Repeating is harmless',
    requestsPerMinute: 120,
    input: z.object({ partId: idSchema, grade: gradeSchema }),
    output: offerSchema,
  },
} as const satisfies EndpointGroup;
