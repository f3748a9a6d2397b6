import * as z from 'zod';
import { passwordSchema } from '../schemas/member';
import { operatorNameSchema, ROLES, roleSchema } from '../schemas/operator';
import type { EndpointGroup } from './endpoint';

export const sandboxOperatorEndpoints = {
  sandboxOperator: {
    method: 'POST',
    path: '/api/sandbox/operator',
    access: 'public',
    summary:
      'Create a signed-in operator, who needs no TOTP, and is an admin unless given roles. The token opens the console',
    input: z.object({
      name: operatorNameSchema,
      password: passwordSchema.optional(),
      roles: z.array(roleSchema).max(ROLES.length).optional(),
    }),
    output: z.object({ name: z.string(), token: z.string() }),
  },
} as const satisfies EndpointGroup;
