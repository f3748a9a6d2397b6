import * as z from 'zod';
import { postalAddressFieldsSchema, postalAddressSchema } from '../schemas/postal-address';
import { idSchema, noInput } from '../schemas/primitives';
import type { EndpointGroup } from './endpoint';

export const postalAddressEndpoints = {
  postalAddresses: {
    method: 'GET',
    path: '/api/uc/postal-address/list',
    access: 'member',
    summary: 'Postal addresses, newest first',
    input: noInput,
    output: z.array(postalAddressSchema),
  },
  addPostalAddress: {
    method: 'POST',
    path: '/api/uc/postal-address/add',
    access: 'member',
    summary: 'Add a postal address',
    input: postalAddressFieldsSchema,
    output: postalAddressSchema,
  },
  updatePostalAddress: {
    method: 'POST',
    path: '/api/uc/postal-address/update',
    access: 'member',
    summary: 'Change a postal address',
    input: postalAddressSchema,
    output: postalAddressSchema,
  },
  deletePostalAddress: {
    method: 'POST',
    path: '/api/uc/postal-address/delete',
    access: 'member',
    summary: 'Remove a postal address',
    input: z.object({ id: idSchema }),
    output: z.null(),
  },
} as const satisfies EndpointGroup;
