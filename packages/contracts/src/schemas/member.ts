import * as z from 'zod';
import { LANGUAGES } from '../language';
import { LIMITS } from '../limits';
import type { Message } from '../messages/catalogue';
import { says } from '../validation';
import { captchaSchema } from './codes';
import { idSchema, plainText, timeSchema } from './primitives';

export const MIN_PASSWORD_CHARACTERS = 6;

function hasUsernameLength(name: string): boolean {
  const characters = Array.from(name).length;
  return characters >= 3 && characters <= 15;
}

/** Any script. It needs a letter and has no "@", so that it is never mistaken for a phone or an e-mail. */
export const usernameSchema = z
  .string(says('usernameLength'))
  .trim()
  .refine(hasUsernameLength, says('usernameLength'))
  .regex(/^(?=.*\p{L})[\p{L}\p{M}\p{N}_.-]+$/u, says('usernameCharacters'));

export const passwordSchema = z
  .string(says('passwordRequired'))
  .min(1, says('passwordRequired'))
  .min(MIN_PASSWORD_CHARACTERS, says('passwordTooShort'))
  .pipe(plainText(LIMITS.passwordCharacters));

/** The operator's minimum is a setting, so forms and routes check it beside the schema. */
export function passwordLengthFault(password: string, limit: number): Message | undefined {
  return password.length < limit ? { key: 'passwordBelowMinimum', values: { limit } } : undefined;
}

export const fundPasswordSchema = z
  .string(says('fundPasswordRequired'))
  .min(1, says('fundPasswordRequired'))
  .min(MIN_PASSWORD_CHARACTERS, says('fundPasswordTooShort'))
  .pipe(plainText(LIMITS.passwordCharacters));

export const loginSchema = z.object({
  /** An e-mail, a phone or a username. */
  account: z.string(says('accountRequired')).trim().min(1, says('accountRequired')).pipe(plainText(254)),
  password: passwordSchema,
  /** From the member's authenticator, or a recovery code. */
  totp: plainText(32).optional(),
  captcha: captchaSchema,
});

export const memberSchema = z.object({
  id: idSchema,
  username: z.string(),
  email: z.string().nullable(),
  phone: z.string().nullable(),
  /** Whether a personal or business verification has passed, which trading needs. */
  verified: z.boolean(),
  suspended: z.boolean(),
  createdTime: timeSchema,
  country: z.string().nullable(),
  /** Of the member's mail and SMS. */
  language: z.enum(LANGUAGES),
  hasFundPassword: z.boolean(),
  totpEnabled: z.boolean(),
  securityLevel: z.enum(['LOW', 'MEDIUM', 'HIGH']),
  /** What a sensitive change asks for besides the login password. Null if no code can reach the member. */
  proofBy: z.enum(['TOTP', 'CODE']).nullable(),
});
export type Member = z.infer<typeof memberSchema>;

export const signedInSchema = memberSchema.extend({ token: z.string() });
export type SignedIn = z.infer<typeof signedInSchema>;
