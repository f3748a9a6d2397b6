import * as z from 'zod';
import {
  assetRulesSchema,
  assetSchema,
  marketSchema,
  marketUpdateSchema,
  newMarketSchema,
  scaleSchema,
} from '../schemas/market';
import { passwordSchema, usernameSchema } from '../schemas/member';
import {
  clientIdSchema,
  decimalSchema,
  idSchema,
  noInput,
  plainText,
  positiveDecimalSchema,
  unitSchema,
} from '../schemas/primitives';
import { walletSchema } from '../schemas/wallet';
import type { EndpointGroup } from './endpoint';

export const auditReportSchema = z.object({ ok: z.boolean(), problems: z.array(z.string()) });
export type AuditReport = z.infer<typeof auditReportSchema>;

const TEN_YEARS_SECONDS = 10 * 366 * 24 * 3600;

const inboxMessageSchema = z.object({
  to: z.string(),
  subject: z.string(),
  text: z.string(),
  code: z.string().nullable(),
  time: z.int(),
});
export type InboxMessage = z.infer<typeof inboxMessageSchema>;

const sandboxAssetSchema = assetRulesSchema
  .partial()
  .extend({ unit: unitSchema, scale: scaleSchema, name: plainText(100).min(1).optional() });
export type SandboxAsset = z.output<typeof sandboxAssetSchema>;

const sandboxMemberSchema = z.object({
  username: usernameSchema,
  password: passwordSchema.optional(),
  fundPassword: passwordSchema.optional(),
  verified: z.boolean().default(true),
  ageDays: z.number().min(0).max(10_000).default(0),
  balances: z.record(unitSchema, decimalSchema).default({}),
  /** Also makes an API key that may trade. */
  apiKey: z.boolean().optional(),
  /** Whether that key frees a client order id when its order closes, as Binance does. */
  reuseClientOrderIds: z.boolean().optional(),
});
export type SandboxMember = z.output<typeof sandboxMemberSchema>;

export const sandboxEndpoints = {
  sandboxAsset: {
    method: 'POST',
    path: '/api/sandbox/asset',
    access: 'public',
    summary: 'List an asset, or change its rules. But for the site’s currency, every unit is a digital asset',
    input: sandboxAssetSchema,
    output: assetSchema,
  },
  sandboxMarket: {
    method: 'POST',
    path: '/api/sandbox/market',
    access: 'public',
    summary: 'Open a market',
    input: newMarketSchema,
    output: marketSchema,
  },
  sandboxUpdateMarket: {
    method: 'POST',
    path: '/api/sandbox/market/update',
    access: 'public',
    summary: "Change a market's rules, or halt it",
    input: marketUpdateSchema,
    output: marketSchema,
  },
  sandboxMember: {
    method: 'POST',
    path: '/api/sandbox/member',
    access: 'public',
    summary: 'Create a signed-in member with balances',
    input: sandboxMemberSchema,
    output: z.object({
      id: idSchema,
      token: z.string(),
      email: z.string(),
      apiKey: z.string().optional(),
      apiSecret: z.string().optional(),
    }),
  },
  sandboxFaucet: {
    method: 'POST',
    path: '/api/sandbox/faucet',
    access: 'member',
    summary: 'Give the signed-in member funds',
    input: z.object({
      unit: unitSchema,
      amount: positiveDecimalSchema,
      requestId: clientIdSchema.optional(),
    }),
    output: walletSchema,
  },
  sandboxInbox: {
    method: 'GET',
    path: '/api/sandbox/inbox',
    access: 'public',
    summary: 'The newest 100 mails and SMS, to one recipient or to all',
    input: z.object({ to: plainText(254).optional() }),
    output: z.array(inboxMessageSchema),
  },
  sandboxClock: {
    method: 'POST',
    path: '/api/sandbox/clock',
    access: 'public',
    summary: "Move the exchange's clock forward. The offset survives a restart",
    input: z.object({ advanceSeconds: z.number().min(0).max(TEN_YEARS_SECONDS) }),
    output: z.object({ now: z.int() }),
  },
  sandboxAudit: {
    method: 'GET',
    path: '/api/sandbox/audit',
    access: 'public',
    summary: 'Recompute the books from the tables',
    input: noInput,
    output: auditReportSchema,
  },
} as const satisfies EndpointGroup;
