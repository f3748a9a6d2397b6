import * as z from 'zod';
import { apiKeySchema, createdApiKeySchema, newApiKeySchema } from '../schemas/api-key';
import { idSchema, noInput } from '../schemas/primitives';
import type { EndpointGroup } from './endpoint';

export const apiKeyEndpoints = {
  apiKeys: {
    method: 'GET',
    path: '/api/uc/api-key/list',
    access: 'member',
    summary: 'API keys, without their secrets',
    input: noInput,
    output: z.array(apiKeySchema),
  },
  createApiKey: {
    method: 'POST',
    path: '/api/uc/api-key/create',
    access: 'member',
    summary: 'Create a key. Its secret is shown only in this answer',
    input: newApiKeySchema,
    output: createdApiKeySchema,
  },
  revokeApiKey: {
    method: 'POST',
    path: '/api/uc/api-key/revoke',
    access: 'member',
    summary: 'Revoke a key at once',
    input: z.object({ id: idSchema }),
    output: z.null(),
  },
} as const satisfies EndpointGroup;
