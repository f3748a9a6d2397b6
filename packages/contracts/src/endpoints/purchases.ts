import * as z from 'zod';
import { LIMITS } from '../limits';
import { clientIdSchema, idSchema, pageOf, pageQuerySchema } from '../schemas/primitives';
import { purchaseDetailSchema } from '../schemas/purchase';
import type { EndpointGroup } from './endpoint';

export const purchaseEndpoints = {
  purchases: {
    method: 'GET',
    path: '/api/exchange/purchase/page',
    access: 'member',
    keyScope: 'READ',
    summary: `Purchases that bought something, newest first, each with its first ${LIMITS.listedPurchaseLines} lines`,
    input: pageQuerySchema.extend({ requestId: clientIdSchema.optional(), shipmentId: idSchema.optional() }),
    output: pageOf(purchaseDetailSchema),
  },
  purchase: {
    method: 'GET',
    path: '/api/exchange/purchase/detail/{id}',
    access: 'member',
    keyScope: 'READ',
    summary: 'A purchase with all its lines and their lots',
    input: z.object({ id: idSchema }),
    output: purchaseDetailSchema,
  },
} as const satisfies EndpointGroup;
