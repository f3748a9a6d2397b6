import { IDEMPOTENCY_HEADER, TOKEN_HEADER } from './endpoints/endpoint';
import { endpointOutlines, type EndpointOutline } from './endpoints/outlines';
import type { EndpointName, InputOf, OutputOf } from './endpoints/table';
import type { ErrorName, FailureEnvelope, SuccessEnvelope } from './errors';
import type { Language } from './language';
import { errorMessages } from './messages/errors';
import { signatureHeaders, type KeyPair } from './signing';

/** A refusal by the server. One that got no readable answer is `UNAVAILABLE`. */
export class ApiError extends Error {
  readonly error: ErrorName;
  readonly code: number;
  readonly fields: Record<string, string>;

  constructor(envelope: FailureEnvelope, options?: ErrorOptions) {
    super(envelope.message, options);
    this.name = 'ApiError';
    this.error = envelope.error;
    this.code = envelope.code;
    this.fields = envelope.fields ?? {};
  }
}

export interface ClientOptions {
  /** Such as `http://127.0.0.1:4000`; empty for the page's own origin. */
  baseUrl: string;
  getToken?: () => string;
  /** Signs every request with this API key, in place of a token. */
  key?: KeyPair;
  /** Called with a token that the server sent to replace the present one. */
  onToken?: (token: string) => void;
  getLanguage?: () => Language;
  /** How long a call waits for its whole answer before it is `UNAVAILABLE`. By default there is no limit. */
  getTimeoutMs?: (name: EndpointName) => number;
  /** Called with every refusal, before it is thrown. */
  onError?: (error: ApiError) => void;
  /** Called with the data of every successful envelope, before it is returned. */
  onData?: (name: EndpointName, data: unknown) => void;
}

export interface CallOptions {
  signal?: AbortSignal;
  /** For a change. `resolveRequest` then tells its outcome. */
  idempotencyKey?: string;
}

type Call<Name extends EndpointName> =
  Record<string, never> extends InputOf<Name>
    ? (input?: InputOf<Name>, options?: CallOptions) => Promise<OutputOf<Name>>
    : (input: InputOf<Name>, options?: CallOptions) => Promise<OutputOf<Name>>;

/** One method for each endpoint. It resolves to the envelope's data or throws an `ApiError`. */
export type Client = { [Name in EndpointName]: Call<Name> };

type Input = Record<string, unknown>;

/** Needs no schemas, so it is the one for a browser. `createClient` can also check the answers. */
export function createLeanClient(options: ClientOptions): Client {
  const methods = (Object.keys(endpointOutlines) as EndpointName[]).map((name) => [
    name,
    (input: Input = {}, callOptions: CallOptions = {}) => call(options, name, input, callOptions),
  ]);
  return Object.fromEntries(methods) as Client;
}

async function call(
  options: ClientOptions,
  name: EndpointName,
  input: Input,
  { signal, idempotencyKey }: CallOptions,
): Promise<unknown> {
  const endpoint = endpointOutlines[name];
  const language = options.getLanguage?.() ?? 'zh';
  const headers: Record<string, string> = {
    'accept-language': language,
    [TOKEN_HEADER]: options.getToken?.() ?? '',
  };
  if (idempotencyKey) headers[IDEMPOTENCY_HEADER] = idempotencyKey;
  const request: RequestInit = { method: endpoint.method, headers, credentials: 'include' };
  if (endpoint.takesFile) {
    request.body = formOf(input);
  } else if (endpoint.method === 'POST') {
    headers['content-type'] = 'application/json';
    request.body = JSON.stringify(input);
  }
  const path = pathWithQuery(endpoint, input);
  if (options.key) {
    const body = typeof request.body === 'string' ? request.body : '';
    const unsigned = { method: endpoint.method, pathWithQuery: path, body };
    Object.assign(headers, await signatureHeaders(options.key, unsigned));
  }

  let envelope: SuccessEnvelope<unknown> | FailureEnvelope;
  let cause: unknown;
  const deadline = startDeadline(options.getTimeoutMs?.(name), signal);
  try {
    const response = await fetch(options.baseUrl + path, { ...request, signal: deadline.signal });
    const newToken = response.headers.get(TOKEN_HEADER);
    if (newToken) options.onToken?.(newToken);
    if (response.ok && endpoint.givesFile) return await readFile(response);
    envelope = await readEnvelope(response);
  } catch (error) {
    if (signal?.aborted) throw error;
    cause = error;
    envelope = {
      code: 503,
      error: 'UNAVAILABLE',
      message: errorMessages.UNAVAILABLE[language],
      data: null,
    };
  } finally {
    deadline.clear();
  }

  if ('error' in envelope) {
    const error = new ApiError(envelope, { cause });
    options.onError?.(error);
    throw error;
  }
  options.onData?.(name, envelope.data);
  return envelope.data;
}

interface Deadline {
  signal: AbortSignal | undefined;
  clear: () => void;
}

/** Aborts after `timeoutMs`, or with the caller's signal. Safari before 17.4 has no `AbortSignal.any`. */
function startDeadline(timeoutMs: number | undefined, signal: AbortSignal | undefined): Deadline {
  if (timeoutMs === undefined || signal?.aborted) return { signal, clear: () => undefined };
  const controller = new AbortController();
  const abort = (): void => controller.abort(signal?.reason);
  const timer = setTimeout(abort, timeoutMs);
  signal?.addEventListener('abort', abort);
  return {
    signal: controller.signal,
    clear() {
      clearTimeout(timer);
      signal?.removeEventListener('abort', abort);
    },
  };
}

async function readEnvelope(response: Response): Promise<SuccessEnvelope<unknown> | FailureEnvelope> {
  const body: unknown = await response.json();
  if (typeof body !== 'object' || body === null || !('code' in body)) {
    throw new Error(`HTTP ${response.status} without an envelope`);
  }
  return body as SuccessEnvelope<unknown> | FailureEnvelope;
}

async function readFile(response: Response): Promise<File> {
  const blob = await response.blob();
  const [, name = ''] =
    /filename\*=UTF-8''(.+)/.exec(response.headers.get('content-disposition') ?? '') ?? [];
  return new File([blob], decodeURIComponent(name), { type: blob.type });
}

function fieldText(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}

function formOf(input: Input): FormData {
  const form = new FormData();
  for (const [name, value] of Object.entries(input)) {
    if (value !== undefined && value !== null)
      form.set(name, value instanceof Blob ? value : fieldText(value));
  }
  return form;
}

function pathWithQuery(endpoint: EndpointOutline, input: Input): string {
  let path = endpoint.path;
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(input)) {
    if (value === undefined || value === null) continue;
    const text = fieldText(value);
    if (path.includes(`{${name}}`)) path = path.replace(`{${name}}`, encodeURIComponent(text));
    else if (endpoint.method === 'GET') query.set(name, text);
  }
  const queryString = query.toString();
  return queryString === '' ? path : `${path}?${queryString}`;
}
