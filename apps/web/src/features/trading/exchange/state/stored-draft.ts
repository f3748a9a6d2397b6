import {
  directionSchema,
  idSchema,
  orderTypeSchema,
  stopKindSchema,
  timeInForceSchema,
} from '@partbook/contracts';
import * as z from 'zod';
import { readJson, writeJson } from '@/shared/browser/storage';
import { useSession } from '@/shared/session/session';
import { EMPTY_DRAFT, type Draft } from './order-draft';

// The tab keeps the last draft through a reload or signing in.

const KEY = 'ORDER_DRAFT';

const draftSchema = z.object({
  direction: directionSchema,
  type: orderTypeSchema,
  timeInForce: timeInForceSchema,
  isStop: z.boolean().default(false),
  stopPrice: z.string().default(''),
  stopKind: stopKindSchema.default('STOP_LOSS'),
  price: z.string(),
  amount: z.string(),
  total: z.string(),
  lotId: idSchema.nullable().default(null),
});

export function restoreDraft(symbol: string): Draft {
  const stored = z
    .object({ symbol: z.literal(symbol), draft: draftSchema })
    .safeParse(readJson(KEY, 'sessionStorage'));
  return { ...EMPTY_DRAFT, ...stored.data?.draft };
}

export function storeDraft(symbol: string, draft: Draft): void {
  // A member's form keeps its price after each order. That alone is no order in the making.
  const isBegun = draft.amount !== '' || draft.total !== '' || useSession.getState().member === null;
  writeJson(KEY, isBegun ? { symbol, draft } : null, 'sessionStorage');
}

/** An order that was sent must not come back after a reload, inviting a second one. */
export function forgetDraft(): void {
  writeJson(KEY, null, 'sessionStorage');
}
