import { ApiError, errorCode, heldReplySchema, translate, type FailureEnvelope } from '@partbook/contracts';
import type { ConsoleRouter } from '@partbook/server/console';
import { isTRPCClientError } from '@trpc/client';
import { currentLanguage } from '@/shared/i18n/language';

/** tRPC's error as the site's own, which forms and panels know how to show. */
export function asApiError(error: unknown): unknown {
  if (!isTRPCClientError<ConsoleRouter>(error)) return error;
  if (error.cause instanceof ApiError) return error.cause;
  return new ApiError(error.data?.failure ?? refusedBeforeTrpc(error.meta?.responseJSON) ?? unanswered());
}

export function rethrowAsApiError(error: unknown): never {
  throw asApiError(error);
}

/** What the server answered to a change that became a request for approval, from the reply that it kept. */
export function heldErrorIn(reply: unknown): ApiError | null {
  const id = heldReplySchema.safeParse(reply).data?.sentForApproval;
  if (id === undefined) return null;
  const message = translate({ key: 'sentForApproval', values: { id } }, currentLanguage());
  return new ApiError({ code: errorCode('NEEDS_APPROVAL'), error: 'NEEDS_APPROVAL', message, data: null });
}

/** The HTTP server itself refuses a body that is too large, or too many requests. */
function refusedBeforeTrpc(body: unknown): FailureEnvelope | null {
  const isEnvelope = typeof body === 'object' && body !== null && 'code' in body && 'error' in body;
  return isEnvelope ? (body as FailureEnvelope) : null;
}

function unanswered(): FailureEnvelope {
  const message = translate({ key: 'UNAVAILABLE' }, currentLanguage());
  return { code: 503, error: 'UNAVAILABLE', message, data: null };
}
