import {
  ApiError,
  CODE_NOT_SIGNED_IN,
  CODE_SESSION_ENDED,
  createLeanClient,
  errorMessages,
  type ErrorName,
} from '@partbook/contracts';
import { currentLanguage } from '../i18n/language';
import { refuseSession, storeToken, useSession } from '../session/session';

export const api = createLeanClient({
  baseUrl: '',
  getToken: () => useSession.getState().token,
  onToken: storeToken,
  getLanguage: currentLanguage,
  onError: ({ code }) => {
    if (code === CODE_NOT_SIGNED_IN || code === CODE_SESSION_ENDED) refuseSession();
  },
});

export function isApiError(error: unknown, name: ErrorName): boolean {
  return error instanceof ApiError && error.error === name;
}

/** What to tell the user about anything that was thrown. */
export function errorMessage(error: unknown): string {
  if (!(error instanceof ApiError)) return errorMessages.INTERNAL[currentLanguage()];
  return Object.values(error.fields)[0] ?? error.message;
}
