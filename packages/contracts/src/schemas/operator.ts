import * as z from 'zod';
import type { Language } from '../language';
import { LIMITS } from '../limits';
import { says } from '../validation';
import { faultOn, requiredText } from './form-fields';
import { assetKindSchema, assetRulesSchema, scaleSchema } from './market';
import { passwordSchema } from './member';
import { pageQuerySchema, plainText, unitSchema } from './primitives';

export const CONSOLE_API_PATH = '/trpc';

const MIN_OPERATOR_PASSWORD_CHARACTERS = 12;

export const operatorNameSchema = z
  .string(says('operatorName'))
  .trim()
  .regex(/^[\p{L}\p{N}][\p{L}\p{M}\p{N}_.-]{1,31}$/u, says('operatorName'));

export const ROLES = ['FINANCE', 'WAREHOUSE', 'SUPPORT', 'ADMIN'] as const;
export const roleSchema = z.enum(ROLES);
export type Role = z.infer<typeof roleSchema>;

export const ROLE_NAMES: Record<Role, Record<Language, string>> = {
  FINANCE: { zh: '财务', en: 'Finance' },
  WAREHOUSE: { zh: '仓库', en: 'Warehouse' },
  SUPPORT: { zh: '客服', en: 'Support' },
  ADMIN: { zh: '管理员', en: 'Admin' },
};

export const staffSchema = z.object({
  name: operatorNameSchema,
  roles: z.array(roleSchema).min(1, says('roleRequired')).max(ROLES.length),
});

export const operatorSignInSchema = z.object({
  name: requiredText('required', 64),
  password: passwordSchema,
  totp: plainText(32).default(''),
});
export type OperatorSignIn = z.output<typeof operatorSignInSchema>;

export const setupLinkSchema = z.object({ token: plainText(100) });

export const operatorSetupSchema = setupLinkSchema
  .extend({
    password: z
      .string(says('passwordRequired'))
      .min(MIN_OPERATOR_PASSWORD_CHARACTERS)
      .pipe(plainText(LIMITS.passwordCharacters)),
    confirmPassword: z.string(says('confirmRequired')),
    totp: requiredText('codeRequired', 32),
  })
  .refine(
    ({ password, confirmPassword }) => password === confirmPassword,
    faultOn('confirmPassword', 'passwordsDiffer', ['password']),
  );
export type OperatorSetup = z.output<typeof operatorSetupSchema>;

/** A page of one of the console's lists, narrowed by what was typed in its search box. */
export const searchQuerySchema = pageQuerySchema.extend({ search: plainText(254).trim().default('') });
export type SearchQuery = z.output<typeof searchQuerySchema>;

export const testMailSchema = z.object({ to: z.email(says('emailFormat')).max(254) });

/** Parts become assets through the catalogue, and not by this form. */
export const assetFormSchema = assetRulesSchema.partial().extend({
  unit: unitSchema,
  name: plainText(100).trim().min(1),
  kind: assetKindSchema.exclude(['PART']),
  scale: scaleSchema,
  /** Makes this currency the site's. The first one that is listed needs no asking. */
  makeSiteCurrency: z.boolean().optional(),
});
