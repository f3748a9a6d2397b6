import * as z from 'zod';
import { LANGUAGES } from '../language';
import { LIMITS } from '../limits';
import { says } from '../validation';
import { countryCodeSchema, DEFAULT_COUNTRY } from './contact';
import { MIN_PASSWORD_CHARACTERS } from './member';
import { plainText, uploadIdSchema } from './primitives';

function isTimeZone(name: string): boolean {
  try {
    return new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone !== '';
  } catch {
    return false;
  }
}

export const timeZoneSchema = plainText(60).refine(isTimeZone);

/** An empty string is "not set". */
const webAddress = z.union([z.url({ protocol: /^https?$/ }).max(500), z.literal('')]).default('');
const emailAddress = z.union([z.email().max(254), z.literal('')]).default('');

/** The operator's settings that every visitor may see. */
export const publicSettingsSchema = z.object({
  nameZh: plainText(40).min(1).default('芯市'),
  nameEn: plainText(40).min(1).default('Partbook'),
  /** Shown in place of the built-in mark. */
  logoImage: uploadIdSchema.nullable().default(null),
  /** As #rrggbb. Each skin makes it lighter or darker as far as reading needs. */
  accentColour: z
    .string()
    .regex(/^(#[\da-fA-F]{6})?$/, says('colourFormat'))
    .default(''),
  /** The home page's. */
  headlineZh: plainText(80).default(''),
  headlineEn: plainText(80).default(''),
  /** For a visitor who has not chosen one. */
  defaultLanguage: z.enum(LANGUAGES).default('zh'),
  /** Where members reach the site, for links in mail. */
  publicUrl: webAddress,
  /** Where the operator is, which forms offer first. */
  country: countryCodeSchema.default(DEFAULT_COUNTRY),
  /** Whose midnight ends the exchange's day. */
  timezone: timeZoneSchema.default('Asia/Shanghai'),
  icpNumber: plainText(60).default(''),
  contactEmail: emailAddress,
  contactLabelZh: plainText(60).default('联系我们'),
  contactLabelEn: plainText(60).default('Contact us'),
  contactQrImage: uploadIdSchema.nullable().default(null),
  iosAppUrl: webAddress,
  androidAppUrl: webAddress,
  minPasswordLength: z
    .int()
    .min(MIN_PASSWORD_CHARACTERS)
    .max(LIMITS.passwordCharacters)
    .default(MIN_PASSWORD_CHARACTERS),
});

export const siteSettingsSchema = publicSettingsSchema.extend({
  /** Where operators' alerts are mailed. */
  alertEmail: emailAddress,
});
export type SiteSettings = z.output<typeof siteSettingsSchema>;
