import { CONSOLE_API_PATH, IDEMPOTENCY_HEADER, MINUTE_MS, TOKEN_HEADER } from '@partbook/contracts';
import type { ConsoleRouter } from '@partbook/server/console';
import { httpLink, type TRPCLink } from '@trpc/client';
import { currentLanguage } from '@/shared/i18n/language';
import { currentToken, storeOperator } from './operator-session';

/** A change that takes longer is not given up: the console then asks what became of it. */
const CHANGE_TIMEOUT_MS = 15_000;
/** Long enough for an audit or an upload. */
const LONG_TIMEOUT_MS = 5 * MINUTE_MS;

/** Sends one call. Its context may hold an `idempotencyKey`. */
export const consoleHttpLink: TRPCLink<ConsoleRouter> = httpLink({
  url: CONSOLE_API_PATH,
  methodOverride: 'POST',
  headers: ({ op: { context } }) => ({
    'accept-language': currentLanguage(),
    [TOKEN_HEADER]: currentToken(),
    ...(typeof context.idempotencyKey === 'string' && { [IDEMPOTENCY_HEADER]: context.idempotencyKey }),
  }),
  async fetch(url, options) {
    const token = currentToken();
    const request = options as RequestInit;
    const isQuick =
      new Headers(request.headers).has(IDEMPOTENCY_HEADER) && !(request.body instanceof FormData);
    const signal = AbortSignal.timeout(isQuick ? CHANGE_TIMEOUT_MS : LONG_TIMEOUT_MS);
    const response = await fetch(url, { ...request, signal });
    if (response.status === 401 && token === currentToken()) storeOperator(null);
    return response;
  },
});
