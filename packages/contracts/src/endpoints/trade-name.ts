import * as z from 'zod';
import { noInput, plainText } from '../schemas/primitives';
import type { EndpointGroup } from './endpoint';

/** Empty for none. */
export const tradeNameSchema = z.object({ tradeName: plainText(60).trim() });

export const tradeNameEndpoints = {
  tradeName: {
    method: 'GET',
    path: '/api/uc/trade-name',
    access: 'member',
    keyScope: 'READ',
    summary: 'The name that buyers see as the provider of the lots that the member consigned',
    input: noInput,
    output: tradeNameSchema,
  },
  setTradeName: {
    method: 'POST',
    path: '/api/uc/trade-name/set',
    access: 'member',
    summary: 'Choose a trade name, also for lots that are already stored. An empty one withdraws it',
    requestsPerMinute: 30,
    input: tradeNameSchema,
    output: tradeNameSchema,
  },
} as const satisfies EndpointGroup;
