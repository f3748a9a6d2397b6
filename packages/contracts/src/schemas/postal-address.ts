import * as z from 'zod';
import { foldTyped } from '../typed-text';
import { says } from '../validation';
import { countryCodeSchema, foldDigits } from './contact';
import { faultOn, optionalText, requiredText } from './form-fields';
import { idSchema } from './primitives';

export const CHINA = 'CN';

const LONGEST_TYPED_PHONE = 60;
const MARKED_EXTENSION = /^(.+?)[\s,(]*(?:[转轉]?分[机機]号?|[转轉]|ext\.?|x|#|,)[\s:]*(\d{1,6})\)?$/i;
const LAST_GROUP = /^(.+?)[\s\p{Pd}]+(\d{1,6})$/u;
/** A mainland mobile, a landline with its area code, or a 400 or 800 number. */
const WHOLE_NUMBER = /^(\+86)?(1[3-9]\d{9}|[48]00\d{7})$|^(0|\+860?)((10|2\d)\d{8}|[3-9]\d{9,10})$/;
/** Its first seven or eight digits would pass for a local number. */
const SERVICE_NUMBER = /^[48]00\d{7}$/;
/** In `+49 (0)30 …`, the 0 is dialled only without the country's code. */
const HOME_PREFIX = /^(\+\d{1,3})\s*\(0\)/;
const LOCAL_NUMBER = /^[2-9]\d{6,7}$/;

/** A dash also groups digits, so it sets off an extension only after a whole number. */
function splitExtension(text: string): [number: string, extension?: string] {
  const [, marked, markedExtension] = MARKED_EXTENSION.exec(text) ?? [];
  if (marked) return [marked, markedExtension];
  if (SERVICE_NUMBER.test(foldDigits(text))) return [text];
  const [, head = '', lastGroup] = LAST_GROUP.exec(text) ?? [];
  return WHOLE_NUMBER.test(foldDigits(head)) || LOCAL_NUMBER.test(head) ? [head, lastGroup] : [text];
}

/** Plain digits, and any extension after 转, as a courier reads it. */
function foldPhone(typed: string): string {
  const text = foldTyped(typed).trim();
  // The patterns backtrack, and text this long is refused anyway.
  if (text.length > LONGEST_TYPED_PHONE) return text;
  const [number, extension] = splitExtension(text.replace(HOME_PREFIX, '$1'));
  const digits = foldDigits(number).replace(/^\+86(?=1\d{10}$)/, '');
  return extension ? `${digits}转${extension}` : digits;
}

export const postalAddressFieldsSchema = z
  .object({
    recipient: requiredText('recipientRequired', 60),
    /** A courier also calls landlines, so any plausible number will do. */
    phone: z
      .string(says('recipientPhoneRequired'))
      .overwrite(foldPhone)
      .min(1, says('recipientPhoneRequired'))
      .regex(/^\+?\d{7,17}(转\d{1,6})?$/, says('recipientPhoneWrong')),
    country: countryCodeSchema.default(CHINA),
    /** Outside China, a state or county where one is used. */
    province: optionalText(40),
    city: requiredText('cityRequired', 40),
    district: optionalText(40),
    detail: requiredText('addressDetailRequired', 200),
    /** Some countries have none. */
    postcode: z
      .string()
      .overwrite((typed) => foldTyped(typed).trim().toUpperCase())
      .regex(/^([A-Z\d][A-Z\d -]{0,10}[A-Z\d])?$/, says('postcodeWrong'))
      .default(''),
  })
  .refine(
    ({ country, province }) => country !== CHINA || province !== '',
    faultOn('province', 'regionRequired', ['country']),
  )
  .refine(
    ({ country, district }) => country !== CHINA || district !== '',
    faultOn('district', 'regionRequired', ['country']),
  );
export type PostalAddressFields = z.output<typeof postalAddressFieldsSchema>;

export const postalAddressSchema = postalAddressFieldsSchema.safeExtend({ id: idSchema });
export type PostalAddress = z.output<typeof postalAddressSchema>;
