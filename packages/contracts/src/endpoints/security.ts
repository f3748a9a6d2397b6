import * as z from 'zod';
import { LANGUAGES } from '../language';
import {
  bindContactSchema,
  changeFundPasswordSchema,
  changePasswordSchema,
  confirmTotpSchema,
  identitySchema,
  resetFundPasswordSchema,
  setFundPasswordSchema,
  totpSetupSchema,
} from '../schemas/account';
import type { EndpointGroup } from './endpoint';

const recoveryCodesSchema = z.object({ recoveryCodes: z.array(z.string()) });

export const securityEndpoints = {
  changePassword: {
    method: 'POST',
    path: '/api/uc/password/change',
    access: 'member',
    summary: 'Change the login password. Every session ends, and a new token comes in x-auth-token',
    input: changePasswordSchema,
    output: z.null(),
  },
  setFundPassword: {
    method: 'POST',
    path: '/api/uc/fund-password/set',
    access: 'member',
    summary: 'Set the first fund password',
    input: setFundPasswordSchema,
    output: z.null(),
  },
  changeFundPassword: {
    method: 'POST',
    path: '/api/uc/fund-password/change',
    access: 'member',
    summary: 'Change the fund password',
    input: changeFundPasswordSchema,
    output: z.null(),
  },
  resetFundPassword: {
    method: 'POST',
    path: '/api/uc/fund-password/reset',
    access: 'member',
    summary: 'Replace a forgotten fund password. The proof is TOTP or a RESET_FUND_PASSWORD code',
    input: resetFundPasswordSchema,
    output: z.null(),
  },
  bindContact: {
    method: 'POST',
    path: '/api/uc/contact/bind',
    access: 'member',
    summary:
      'Bind or change the e-mail or phone with its BIND code. The proof is TOTP or a CHANGE_CONTACT code',
    input: bindContactSchema,
    output: z.null(),
  },
  beginTotp: {
    method: 'POST',
    path: '/api/uc/totp/begin',
    access: 'member',
    summary: 'Get a TOTP seed. The proof is an ENABLE_TOTP code',
    input: identitySchema,
    output: totpSetupSchema,
  },
  confirmTotp: {
    method: 'POST',
    path: '/api/uc/totp/confirm',
    access: 'member',
    summary: "Turn TOTP on with the new seed's code, and get recovery codes",
    input: confirmTotpSchema,
    output: recoveryCodesSchema,
  },
  renewRecoveryCodes: {
    method: 'POST',
    path: '/api/uc/totp/recovery-codes',
    access: 'member',
    summary: 'Replace the recovery codes',
    input: identitySchema,
    output: recoveryCodesSchema,
  },
  disableTotp: {
    method: 'POST',
    path: '/api/uc/totp/disable',
    access: 'member',
    summary: 'Turn TOTP off',
    input: identitySchema,
    output: z.null(),
  },
  setMailLanguage: {
    method: 'POST',
    path: '/api/uc/member/language',
    access: 'member',
    summary: "Choose the language of the member's mail and SMS",
    input: z.object({ language: z.enum(LANGUAGES) }),
    output: z.null(),
  },
} as const satisfies EndpointGroup;
