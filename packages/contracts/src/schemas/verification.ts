import * as z from 'zod';
import { says } from '../validation';
import { isPrcIdNumber, isSocialCreditCode } from './check-digits';
import { faultOn, requiredImage, requiredText, typedNumber } from './form-fields';
import { CHINA } from './postal-address';
import { plainText, timeSchema } from './primitives';

export const verificationKindSchema = z.enum(['PERSONAL', 'BUSINESS']);
export type VerificationKind = z.infer<typeof verificationKindSchema>;

export const verificationStatusSchema = z.enum(['NONE', 'REVIEWING', 'VERIFIED', 'FAILED']);
export type VerificationStatus = z.infer<typeof verificationStatusSchema>;

export const verificationSchema = z.object({
  status: verificationStatusSchema,
  /** Why it failed. */
  reason: z.string().nullable(),
  /** The person's or the company's. */
  name: z.string().nullable(),
  country: z.string().nullable(),
  maskedNumber: z.string().nullable(),
  submittedTime: timeSchema.nullable(),
});
export type Verification = z.infer<typeof verificationSchema>;

/** Where the document was issued. */
const issuingCountrySchema = z
  .string()
  .regex(/^[A-Z]{2}$/)
  .default(CHINA);

/** Formats outside China are too many to check, so an operator compares the number with the photo. */
const FOREIGN_NUMBER = /^(?=.*\d)[\p{L}\d.()/&*]{4,}$/u;

export const personalApplicationSchema = z
  .object({
    country: issuingCountrySchema,
    realName: requiredText('realNameRequired', 100),
    idNumber: typedNumber('idNumberRequired').refine((id) => FOREIGN_NUMBER.test(id), says('idNumberWrong')),
    frontPhoto: requiredImage('photoRequired'),
    backPhoto: requiredImage('photoRequired'),
    handHeldPhoto: requiredImage('photoRequired'),
  })
  .refine(
    ({ country, idNumber }) => country !== CHINA || isPrcIdNumber(idNumber),
    faultOn('idNumber', 'idNumberWrong', ['country']),
  );

export const businessApplicationSchema = z
  .object({
    country: issuingCountrySchema,
    companyName: requiredText('companyNameRequired', 200),
    licenceNumber: typedNumber('licenceNumberRequired').refine(
      (number) => FOREIGN_NUMBER.test(number),
      says('licenceNumberWrong'),
    ),
    licencePhoto: requiredImage('photoRequired'),
  })
  .refine(
    ({ country, licenceNumber }) => country !== CHINA || isSocialCreditCode(licenceNumber),
    faultOn('licenceNumber', 'licenceNumberWrong', ['country']),
  );

export const verificationDecisionSchema = z.object({
  approve: z.boolean(),
  /** Shown to the member with a refusal. */
  reason: plainText(300).trim().default(''),
});
export type VerificationDecision = z.output<typeof verificationDecisionSchema>;
