import { ownCorrectionSchema } from '../schemas/correction';
import { pageOf, pageQuerySchema } from '../schemas/primitives';
import type { EndpointGroup } from './endpoint';

export const correctionEndpoints = {
  corrections: {
    method: 'GET',
    path: '/api/uc/asset/corrections',
    access: 'member',
    keyScope: 'READ',
    summary: "The warehouse's corrections of the member's lines and lots, newest first",
    input: pageQuerySchema,
    output: pageOf(ownCorrectionSchema),
  },
} as const satisfies EndpointGroup;
