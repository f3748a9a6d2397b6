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
  withdrawable: figureSchema,
  /** The CNY owed for storing this part. */
  storageFee: figureSchema,
});
export type Wallet = z.infer<typeof walletSchema>;
