import * as z from 'zod';
import { LIMITS } from '../limits';
import { says } from '../validation';
import { requiredText } from './form-fields';
import { isUploadedPhoto } from '../part-photo';
import { passiveParametersSchema } from './parameters';
import {
  decimalSchema,
  figureSchema,
  fractionSchema,
  idSchema,
  plainText,
  symbolSchema,
  unitSchema,
} from './primitives';

export const PART_PRICE_SCALE = 6;
export const MPN_CHARACTERS = 80;

/** A: factory-sealed packs, traded whole. B: unused but opened. */
export const GRADES = ['A', 'B'] as const;
export const gradeSchema = z.enum(GRADES);
export type Grade = z.infer<typeof gradeSchema>;

/** What an exact match compares: it folds letter case, full width, surrounding spaces and invisible marks. */
export function exactKey(text: string): string {
  if (/^[ -~]*$/.test(text)) return text.trim().toUpperCase();
  return text
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/[\uFF01-\uFF5E\u3000\u00A0]/g, (wide) => wide.normalize('NFKC'))
    .trim()
    .toUpperCase();
}

const hasSubstance = (text: string): boolean => /[\p{L}\p{N}]/u.test(exactKey(text));

export const mpnSchema = requiredText('mpnRequired', MPN_CHARACTERS).refine(
  hasSubstance,
  says('mpnRequired'),
);
export const makerNameSchema = requiredText('makerRequired', 80).refine(hasSubstance, says('makerRequired'));
export const piecesSchema = z.int().min(1).max(LIMITS.tableQuantity);

const optionalLine = (maxCharacters: number): z.ZodString => plainText(maxCharacters).trim();

const webAddressSchema = z.url({ protocol: /^https?$/ });
const isWebAddress = (address: string): boolean => webAddressSchema.safeParse(address).success;

/** The moisture sensitivity levels of J-STD-020. */
export const MOISTURE_LEVELS = ['1', '2', '2a', '3', '4', '5', '5a', '6'] as const;
/** NRND is "not recommended for new designs". EOL means that the end of production has been announced. */
export const LIFECYCLES = ['ACTIVE', 'NRND', 'EOL', 'OBSOLETE'] as const;

/** An empty string is "not known". */
export const partDetailsSchema = z.object({
  genreZh: optionalLine(40),
  genreEn: optionalLine(60),
  package: optionalLine(60),
  descriptionZh: optionalLine(300),
  descriptionEn: optionalLine(300),
  datasheet: optionalLine(500).refine(
    (address) => address === '' || isWebAddress(address),
    says('datasheetAddress'),
  ),
  /** The pieces in a factory-sealed pack. */
  packSize: piecesSchema.nullable(),
  distributorCodes: z.array(optionalLine(60).min(1)).max(LIMITS.distributorCodes),
  attributes: z
    .array(z.object({ name: optionalLine(80).min(1), value: optionalLine(200).min(1) }))
    .max(LIMITS.partAttributes),
  rohs: z.boolean().nullable(),
  msl: z.enum(['', ...MOISTURE_LEVELS]),
  lifecycle: z.enum(['', ...LIFECYCLES]),
  /** An upload's id, or an address. */
  photo: optionalLine(500).refine(
    (photo) => photo === '' || isUploadedPhoto(photo) || isWebAddress(photo),
    says('datasheetAddress'),
  ),
  /** Left out of searches and quotes. */
  hidden: z.boolean(),
});
export type PartDetails = z.infer<typeof partDetailsSchema>;

export const partFieldsSchema = partDetailsSchema
  .partial()
  .extend({ manufacturer: makerNameSchema, mpn: mpnSchema });
export type PartFields = z.infer<typeof partFieldsSchema>;

export const makerFieldsSchema = z.object({
  name: makerNameSchema,
  nameZh: optionalLine(80),
  aliases: z.array(makerNameSchema).max(30),
});
export type MakerFields = z.infer<typeof makerFieldsSchema>;

export const partSettingsSchema = z.object({
  /** The fees that a part's market starts with. */
  makerFee: fractionSchema.regex(/^\d+(\.\d{1,8})?$/).default('0'),
  takerFee: fractionSchema.regex(/^\d+(\.\d{1,8})?$/).default('0'),
  /** The least that an order in a new market must come to. With 0, there is no minimum. */
  minTurnover: decimalSchema.regex(/^\d{1,9}(\.\d{1,2}0*)?$/, says('feeOutOfShape')).default('0'),
  pricesIncludeVat: z.boolean().default(true),
  /** Only shown, and never added to a trade. */
  vatRate: fractionSchema.regex(/^\d+(\.\d{1,8})?$/).default('0.13'),
});
export type PartSettings = z.output<typeof partSettingsSchema>;

/** One grade of a part, and what its book offers now. */
export const offerSchema = z.object({
  grade: gradeSchema,
  unit: unitSchema,
  symbol: symbolSchema,
  amountStep: figureSchema,
  bestAsk: figureSchema.nullable(),
  offered: figureSchema,
});
export type Offer = z.infer<typeof offerSchema>;

/** `genre` and `description` are in the caller's language where the catalogue has it. */
export const partSchema = z.object({
  id: idSchema,
  mpn: z.string(),
  brand: z.string(),
  brandZh: z.string(),
  genre: z.string(),
  package: z.string(),
  description: z.string(),
  datasheet: z.string(),
  packSize: z.int().nullable(),
  distributorCodes: z.array(z.string()),
  /** Null unless it is a chip resistor, ceramic capacitor or chip inductor. */
  parameters: passiveParametersSchema.nullable(),
  attributes: z.array(z.object({ name: z.string(), value: z.string() })),
  ...partDetailsSchema.pick({ rohs: true, msl: true, lifecycle: true }).shape,
  /** An upload's id, an address, or empty. */
  photo: z.string(),
  markets: z.array(symbolSchema),
  offers: z.array(offerSchema),
});
export type Part = z.infer<typeof partSchema>;

/** What people call an asset that is a part, in place of its unit. */
export const listingNameSchema = z.object({
  unit: unitSchema,
  partId: idSchema,
  ...partSchema.pick({ mpn: true, brand: true, brandZh: true }).shape,
  grade: gradeSchema,
});
export type ListingName = z.infer<typeof listingNameSchema>;

/** What an asset that is a part adds. Date codes, providers and storage terms are those of the lots on offer. */
export const partAssetSchema = z.object({
  ...partSchema.pick({ mpn: true, brand: true, brandZh: true, genre: true, package: true, datasheet: true })
    .shape,
  partId: idSchema,
  grade: gradeSchema,
  providers: z.array(z.string()),
  dateCodes: z.array(z.string()),
  /** For one piece, in the dearest lot. */
  storageFeePerDay: figureSchema,
  /** The free days that are left, and the first day that is billed, of the lot that is charged for soonest. */
  freeDays: z.int(),
  billedFrom: z.string().nullable(),
  pricesIncludeVat: z.boolean(),
});
export type PartAsset = z.infer<typeof partAssetSchema>;

export const partMatchSchema = z.enum(['EXACT', 'SUGGESTED', 'AMBIGUOUS', 'NONE']);
export type PartMatch = z.infer<typeof partMatchSchema>;
