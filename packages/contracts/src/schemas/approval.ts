import * as z from 'zod';
import { decimalSchema } from './primitives';

/** Each has a threshold for every currency and digital asset. */
export const MONEY_DECISIONS = ['ADJUSTMENT', 'CREDIT', 'PAYOUT', 'CLAIM'] as const;

/** `WRITE_OFF` counts the pieces of all parts together. A `RULE` has no amount, and so no threshold. */
export type DecisionKind = (typeof MONEY_DECISIONS)[number] | 'WRITE_OFF' | 'RULE';

export function thresholdKey(kind: DecisionKind, unit: string | null): string {
  return unit === null ? kind : `${kind}:${unit}`;
}

const thresholdKeySchema = z
  .string()
  .regex(new RegExp(`^(WRITE_OFF|(${MONEY_DECISIONS.join('|')}):[^:]{1,64})$`));

export const approvalPolicySchema = z.object({
  enabled: z.boolean(),
  /** By `thresholdKey`: how much one operator may decide alone in 24 hours. Without an entry, nothing. */
  thresholds: z.record(thresholdKeySchema, decimalSchema).default({}),
});
export type ApprovalPolicy = z.output<typeof approvalPolicySchema>;

/** What the server keeps as the reply of a change that became a request, for a caller who lost it. */
export const heldReplySchema = z.object({ sentForApproval: z.string() });

/** Their reply is a one-time link, which the requester collects once they are approved. */
export const LINK_MAKING_PROCEDURES = ['staff.add', 'staff.reset', 'members.createResetLink'];

export const APPROVAL_DAYS = {
  /** A request that nobody has decided lapses. */
  waiting: 7,
  /** Whoever was handed an account's set-up link counts as the same person as its owner. */
  sharedAccount: 7,
} as const;
