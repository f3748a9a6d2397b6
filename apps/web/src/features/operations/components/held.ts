import { errorMessage, isApiError } from '@/shared/api/client';
import { toast } from '@/shared/toast/toast';
import { asApiError } from '../api/errors';

/** A change that was sent for approval is neither done nor refused. If this is one, it says so and returns true. */
export function reportIfHeld(thrown: unknown): boolean {
  const error = asApiError(thrown);
  if (!isApiError(error, 'NEEDS_APPROVAL')) return false;
  toast.warning(errorMessage(error));
  return true;
}
