import * as z from 'zod';
import { says } from '../validation';
import { contactSchema, countryCodeSchema, DEFAULT_COUNTRY, foldDigits } from './contact';
import { plainText } from './primitives';

export const CODE_MINUTES = 10;
export const CODE_RESEND_SECONDS = 60;

/** These go to a member's own e-mail or phone, and stand in for TOTP. */
export const PROOF_PURPOSES = ['CHANGE_CONTACT', 'RESET_FUND_PASSWORD', 'ENABLE_TOTP'] as const;
export type ProofPurpose = (typeof PROOF_PURPOSES)[number];

/** `REGISTER` and `RESET` are for visitors. `BIND` goes to a member's new e-mail or phone. */
export const codePurposeSchema = z.enum(['REGISTER', 'RESET', 'BIND', ...PROOF_PURPOSES]);
export type CodePurpose = z.infer<typeof codePurposeSchema>;

export const codeSchema = z
  .string(says('codeRequired'))
  .overwrite(foldDigits)
  .min(1, says('codeRequired'))
  .pipe(plainText(32));

/** An ALTCHA payload: the challenge and its solution, as JSON in base 64. */
export const captchaSchema = z.string().max(2000).optional();

export const captchaChallengeSchema = z.object({
  parameters: z.object({
    algorithm: z.string(),
    cost: z.int(),
    expiresAt: z.int().optional(),
    keyLength: z.int(),
    keyPrefix: z.string(),
    nonce: z.string(),
    salt: z.string(),
  }),
  signature: z.string().optional(),
});
export type CaptchaChallenge = z.infer<typeof captchaChallengeSchema>;

export const sendCodeSchema = z.object({
  to: contactSchema,
  /** Where a phone number without a "+" is. */
  country: countryCodeSchema.default(DEFAULT_COUNTRY),
  purpose: codePurposeSchema,
  captcha: captchaSchema,
});
