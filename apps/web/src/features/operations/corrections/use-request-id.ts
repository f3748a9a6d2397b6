import { useState } from 'react';
import { randomId } from '@/shared/api/request-ids';

/** One for each dialog, so that pressing its button twice makes one correction. A refusal does not use it up. */
export function useRequestId(): string {
  return useState(randomId)[0];
}
