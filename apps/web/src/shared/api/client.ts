import {
  ApiError,
  CODE_NOT_SIGNED_IN,
  CODE_SESSION_ENDED,
  createLeanClient,
  errorMessages,
  type ErrorName,
  endpointOutlines,
  type CallOptions,
  type ChangeName,
  type Client,
  type EndpointName,
  type InputOf,
  type OutputOf,
} from '@partbook/contracts';
import { currentLanguage } from '../i18n/language';
import { refuseSession, storeToken, useSession } from '../session/session';

const TIMEOUT_MS = 15_000;
const LONG_TIMEOUT_MS = 120_000;
/** These carry up to 5,000 lines each way. */
const LARGE_ENDPOINTS: EndpointName[] = [
  'quoteBom',
  'likelyParts',
  'buyBom',
  'bidForBom',
  'saveQuote',
  'savedQuote',
  'sharedQuote',
  'consign',
  'consignment',
  'requestShipment',
  'setOffers',
  'previewOffers',
  'stockSheet',
];

function timeoutOf(name: EndpointName): number {
  const { takesFile, givesFile } = endpointOutlines[name];
  return takesFile || givesFile || LARGE_ENDPOINTS.includes(name) ? LONG_TIMEOUT_MS : TIMEOUT_MS;
}

const client = createLeanClient({
  baseUrl: '',
  getTimeoutMs: timeoutOf,
  getToken: () => useSession.getState().token,
  onToken: storeToken,
  getLanguage: currentLanguage,
  onError: ({ code }) => {
    if (code === CODE_NOT_SIGNED_IN || code === CODE_SESSION_ENDED) refuseSession();
  },
});

/** The endpoints that are safe to repeat. A change goes through `sendChange`. */
export const api: Omit<Client, ChangeName> = client;

export function callEndpoint<Name extends EndpointName>(
  name: Name,
  input: InputOf<Name>,
  options?: CallOptions,
): Promise<OutputOf<Name>> {
  const method = client[name] as (input: unknown, options?: CallOptions) => Promise<unknown>;
  return method(input, options) as Promise<OutputOf<Name>>;
}

/** The request may or may not have taken effect. */
export function isOutcomeUnknown(error: unknown): boolean {
  return isApiError(error, 'UNAVAILABLE') || isApiError(error, 'INTERNAL');
}

export function isApiError(error: unknown, name: ErrorName): boolean {
  return error instanceof ApiError && error.error === name;
}

/** What to tell the user about anything that was thrown. */
export function errorMessage(error: unknown): string {
  if (!(error instanceof ApiError)) return errorMessages.INTERNAL[currentLanguage()];
  return Object.values(error.fields)[0] ?? error.message;
}
