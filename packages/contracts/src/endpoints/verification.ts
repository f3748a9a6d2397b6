import { idSchema, noInput } from '../schemas/primitives';
import {
  businessApplicationSchema,
  personalApplicationSchema,
  verificationDecisionSchema,
  verificationKindSchema,
  verificationSchema,
} from '../schemas/verification';
import { memberSchema } from '../schemas/member';
import type { EndpointGroup } from './endpoint';

export const verificationEndpoints = {
  personalVerification: {
    method: 'GET',
    path: '/api/uc/approve/certified/personal/status',
    access: 'member',
    summary: 'Where the personal verification stands',
    input: noInput,
    output: verificationSchema,
  },
  applyPersonalVerification: {
    method: 'POST',
    path: '/api/uc/approve/certified/personal/apply',
    access: 'member',
    summary: 'Apply for personal verification. A photo is the id of an uploaded image',
    input: personalApplicationSchema,
    output: verificationSchema,
  },
  businessVerification: {
    method: 'GET',
    path: '/api/uc/approve/certified/business/status',
    access: 'member',
    summary: 'Where the business verification stands',
    input: noInput,
    output: verificationSchema,
  },
  applyBusinessVerification: {
    method: 'POST',
    path: '/api/uc/approve/certified/business/apply',
    access: 'member',
    summary: 'Apply for business verification. The photo is the id of an uploaded image',
    input: businessApplicationSchema,
    output: verificationSchema,
  },
} as const satisfies EndpointGroup;

export const sandboxVerificationEndpoints = {
  sandboxReviewVerification: {
    method: 'POST',
    path: '/api/sandbox/verification/review',
    access: 'public',
    summary: "Approve or refuse a member's application, as an operator would",
    input: verificationDecisionSchema.extend({ memberId: idSchema, kind: verificationKindSchema }),
    output: verificationSchema,
  },
  sandboxVerifyMe: {
    method: 'POST',
    path: '/api/sandbox/verification/me',
    access: 'member',
    summary:
      'Verify the signed-in member: by their application if one is in review, or else under a demo name',
    input: noInput,
    output: memberSchema,
  },
} as const satisfies EndpointGroup;
