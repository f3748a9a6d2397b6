import * as z from 'zod';
import { noInput, unitSchema } from '../schemas/primitives';
import { walletSchema } from '../schemas/wallet';
import type { EndpointGroup } from './endpoint';

export const walletEndpoints = {
  wallets: {
    method: 'GET',
    path: '/api/uc/asset/balanceWallet',
    access: 'member',
    keyScope: 'READ',
    summary: 'Every currency and digital asset, and the parts that the member holds',
    input: noInput,
    output: z.array(walletSchema),
  },
  wallet: {
    method: 'GET',
    path: '/api/uc/asset/coinWallet/{coin}',
    access: 'member',
    keyScope: 'READ',
    summary: 'One wallet; zeros if the asset was never held',
    input: z.object({ coin: unitSchema }),
    output: walletSchema,
  },
} as const satisfies EndpointGroup;
