import { noInput } from '../schemas/primitives';
import { siteSchema } from '../schemas/site';
import type { EndpointGroup } from './endpoint';

export const siteEndpoints = {
  site: {
    method: 'GET',
    path: '/api/uc/support/site',
    access: 'public',
    summary: "The exchange's mode and public settings",
    input: noInput,
    output: siteSchema,
  },
} as const satisfies EndpointGroup;
