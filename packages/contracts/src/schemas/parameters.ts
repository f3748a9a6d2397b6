import * as z from 'zod';

/** Chip resistors, ceramic chip capacitors and chip inductors. No other part has a kind. */
export const PASSIVE_KINDS = ['RESISTOR', 'CAPACITOR', 'INDUCTOR'] as const;
export const passiveKindSchema = z.enum(PASSIVE_KINDS);
export type PassiveKind = z.infer<typeof passiveKindSchema>;

/** Length and width in hundredths of an inch, smallest first. */
export const CHIP_SIZES = [
  '01005',
  '0201',
  '0402',
  '0603',
  '0805',
  '0806',
  '1008',
  '1206',
  '1210',
  '1218',
  '1806',
  '1808',
  '1812',
  '1825',
  '2010',
  '2220',
  '2225',
  '2512',
] as const;
export const chipSizeSchema = z.enum(CHIP_SIZES);
export type ChipSize = z.infer<typeof chipSizeSchema>;

/** Null is "not known". Every figure has passed through `roundValue`, so equal figures compare as equal. */
export const passiveParametersSchema = z.object({
  kind: passiveKindSchema,
  /** In ohms, farads or henries. */
  value: z.number().min(0).nullable(),
  size: chipSizeSchema.nullable(),
  /** In percent. One given in picofarads or nanohenries is turned into a percentage of the value. */
  tolerance: z.number().min(0).nullable(),
  /** In volts. */
  voltage: z.number().positive().nullable(),
  /** In watts. */
  power: z.number().positive().nullable(),
  /** In amperes. */
  current: z.number().positive().nullable(),
  /** Such as X7R. NP0 is written C0G. */
  dielectric: z.string().max(8).nullable(),
});
export type PassiveParameters = z.infer<typeof passiveParametersSchema>;
