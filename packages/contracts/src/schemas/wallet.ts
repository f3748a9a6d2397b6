import * as z from 'zod';
import { assetKindSchema } from './market';
import { figureSchema, unitSchema } from './primitives';

export const walletSchema = z.object({
  unit: unitSchema,
  name: z.string(),
  kind: assetKindSchema,
  available: figureSchema,
  frozen: figureSchema,
  toReleased: figureSchema,
  /** `available`, less the deposits that still await their last confirmations. */
  withdrawable: figureSchema,
  /** What was spent of a deposit that was then reversed. Incoming funds repay it. */
  debt: figureSchema,
  /** The money owed for storing this part. */
  storageFee: figureSchema,
});
export type Wallet = z.infer<typeof walletSchema>;
