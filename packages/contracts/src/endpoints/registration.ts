import * as z from 'zod';
import {
  registerByLinkSchema,
  registerSchema,
  resetPasswordByLinkSchema,
  resetPasswordSchema,
} from '../schemas/account';
import { captchaChallengeSchema, sendCodeSchema } from '../schemas/codes';
import { countrySchema } from '../schemas/contact';
import { signedInSchema } from '../schemas/member';
import { noInput } from '../schemas/primitives';
import type { EndpointGroup } from './endpoint';

/** Getting an account, and getting back into one. */
export const registrationEndpoints = {
  countries: {
    method: 'GET',
    path: '/api/uc/support/country',
    access: 'public',
    summary: 'Countries and regions with their calling codes',
    input: noInput,
    output: z.array(countrySchema),
  },
  captcha: {
    method: 'GET',
    path: '/api/uc/start/captcha',
    access: 'public',
    summary: 'An ALTCHA challenge, whose solution works once',
    input: noInput,
    output: captchaChallengeSchema,
    requestsPerMinute: 60,
  },
  sendCode: {
    method: 'POST',
    path: '/api/uc/code/send',
    access: 'public',
    summary: 'Send a code by mail or SMS. A visitor needs a captcha',
    input: sendCodeSchema,
    output: z.null(),
  },
  register: {
    method: 'POST',
    path: '/api/uc/register',
    access: 'public',
    summary: 'Open an account with an e-mail or a phone and its REGISTER code, and sign in',
    input: registerSchema,
    output: signedInSchema,
    requestsPerMinute: 30,
  },
  registerByLink: {
    method: 'POST',
    path: '/api/uc/register/link',
    access: 'public',
    summary: "Open an account with an operator's one-time link, and sign in",
    input: registerByLinkSchema,
    output: signedInSchema,
    requestsPerMinute: 30,
  },
  resetPassword: {
    method: 'POST',
    path: '/api/uc/password/reset',
    access: 'public',
    summary: 'Set a new login password with a RESET code. Every session ends',
    input: resetPasswordSchema,
    output: z.null(),
    requestsPerMinute: 30,
  },
  resetPasswordByLink: {
    method: 'POST',
    path: '/api/uc/password/reset/link',
    access: 'public',
    summary: "Set a new login password with an operator's one-time link. Every session ends",
    input: resetPasswordByLinkSchema,
    output: z.null(),
    requestsPerMinute: 30,
  },
  invitation: {
    method: 'GET',
    path: '/api/uc/member/invitation',
    access: 'member',
    summary: "The member's invitation code, and how many registered with it",
    input: noInput,
    output: z.object({ code: z.string(), invited: z.int() }),
  },
} as const satisfies EndpointGroup;
