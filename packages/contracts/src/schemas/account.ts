import * as z from 'zod';
import { says } from '../validation';
import { codeSchema } from './codes';
import { contactSchema, countryCodeSchema, DEFAULT_COUNTRY, emailSchema, phoneSchema } from './contact';
import { faultOn } from './form-fields';
import { fundPasswordSchema, passwordSchema, usernameSchema } from './member';
import { plainText } from './primitives';

function repeats(confirmation: string, original: string): z.core.$ZodCheck<Record<string, unknown>> {
  return z.refine(
    (values) => values[confirmation] === values[original],
    faultOn(confirmation, 'passwordsDiffer', []),
  );
}

const confirmationSchema = z.string(says('confirmRequired')).min(1, says('confirmRequired'));

const newPassword = { password: passwordSchema, confirmPassword: confirmationSchema };
const passwordsMatch = repeats('confirmPassword', 'password');

const newFundPassword = { fundPassword: fundPasswordSchema, confirmFundPassword: confirmationSchema };
const fundPasswordsMatch = repeats('confirmFundPassword', 'fundPassword');

const newAccount = {
  username: usernameSchema,
  country: countryCodeSchema,
  ...newPassword,
  agreed: z.literal(true, says('agreementRequired')),
  invitationCode: plainText(32).normalize('NFKC').trim().toUpperCase().optional(),
};

const linkTokenSchema = z.string(says('linkExpired')).regex(/^[\w-]{1,64}$/, says('linkExpired'));

export const registerSchema = z
  .object({ ...newAccount, email: emailSchema.optional(), phone: phoneSchema.optional(), code: codeSchema })
  .check(passwordsMatch)
  .refine(
    ({ email, phone }) => (email === undefined) !== (phone === undefined),
    faultOn('email', 'oneContact', ['phone']),
  );

export const registerByLinkSchema = z.object({ ...newAccount, link: linkTokenSchema }).check(passwordsMatch);

const codeAtContact = {
  to: contactSchema,
  country: countryCodeSchema.default(DEFAULT_COUNTRY),
  code: codeSchema,
};

export const resetPasswordSchema = z.object({ ...codeAtContact, ...newPassword }).check(passwordsMatch);

export const resetPasswordByLinkSchema = z
  .object({ link: linkTokenSchema, ...newPassword })
  .check(passwordsMatch);

export const changePasswordSchema = z
  .object({ oldPassword: passwordSchema, ...newPassword })
  .check(passwordsMatch);

/** The login password, and the second proof that the member's `proofBy` names. */
export const identitySchema = z.object({ password: passwordSchema, proof: codeSchema.optional() });
export type Identity = z.output<typeof identitySchema>;

export const setFundPasswordSchema = z
  .object({ password: passwordSchema, ...newFundPassword })
  .check(fundPasswordsMatch);

export const changeFundPasswordSchema = z
  .object({ oldFundPassword: fundPasswordSchema, ...newFundPassword })
  .check(fundPasswordsMatch);

export const resetFundPasswordSchema = identitySchema.extend(newFundPassword).check(fundPasswordsMatch);

export const bindContactSchema = identitySchema.extend(codeAtContact);

export const confirmTotpSchema = z.object({ code: codeSchema });

export const totpSetupSchema = z.object({
  /** In base 32, for typing into an authenticator app. */
  secret: z.string(),
  /** The `otpauth:` address for a QR code. */
  uri: z.string(),
});
export type TotpSetup = z.infer<typeof totpSetupSchema>;
