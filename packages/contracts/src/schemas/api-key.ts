import * as z from 'zod';
import { LIMITS } from '../limits';
import { says } from '../validation';
import { idSchema, plainText, timeSchema } from './primitives';

/** No scope lets a key withdraw. */
export const apiKeyScopeSchema = z.enum(['READ', 'TRADE']);
export type ApiKeyScope = z.infer<typeof apiKeyScopeSchema>;

const addressSchema = z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()]);

export const newApiKeySchema = z.object({
  label: z.string().trim().min(1).pipe(plainText(40)),
  scope: apiKeyScopeSchema,
  /** IP addresses and CIDR ranges. With none, the key works from anywhere. */
  allowedAddresses: z
    .array(z.string())
    .max(LIMITS.apiKeyAddresses)
    .refine((list) => list.every((address) => addressSchema.safeParse(address).success), says('notAnAddress'))
    .default([]),
  /**
   * Binance's rule, on the Binance-compatible API: a client order id is free again once its order has closed.
   * Without it, repeating an id gives the first order, so a retry is always safe.
   */
  reuseClientOrderIds: z.boolean().default(false),
  /** The login password. */
  password: z
    .string(says('passwordRequired'))
    .min(1, says('passwordRequired'))
    .pipe(plainText(LIMITS.passwordCharacters)),
  /** A code from the authenticator, if the member has one. */
  proof: plainText(40).optional(),
});
export type NewApiKey = z.output<typeof newApiKeySchema>;

export const apiKeySchema = z.object({
  id: idSchema,
  label: z.string(),
  apiKey: z.string(),
  scope: apiKeyScopeSchema,
  allowedAddresses: z.array(z.string()),
  reuseClientOrderIds: z.boolean(),
  createdTime: timeSchema,
});
export type ApiKey = z.infer<typeof apiKeySchema>;

export const createdApiKeySchema = apiKeySchema.extend({ apiSecret: z.string() });
export type CreatedApiKey = z.infer<typeof createdApiKeySchema>;
