import * as z from 'zod';
import { says } from '../validation';
import { requiredText, typedNumber } from './form-fields';
import { idSchema } from './primitives';

export const postalAddressFieldsSchema = z.object({
  recipient: requiredText('recipientRequired', 60),
  /** A courier also calls landlines, so any plausible number will do. */
  phone: typedNumber('recipientPhoneRequired')
    .overwrite((phone) => phone.replace(/[()]/g, '').replace(/^\+86(?=1\d{10}$)/, ''))
    .refine((phone) => /^\+?\d{7,17}$/.test(phone), says('recipientPhoneWrong')),
  province: requiredText('regionRequired', 40),
  city: requiredText('regionRequired', 40),
  district: requiredText('regionRequired', 40),
  detail: requiredText('addressDetailRequired', 200),
});
export type PostalAddressFields = z.output<typeof postalAddressFieldsSchema>;

export const postalAddressSchema = postalAddressFieldsSchema.extend({ id: idSchema });
export type PostalAddress = z.output<typeof postalAddressSchema>;
