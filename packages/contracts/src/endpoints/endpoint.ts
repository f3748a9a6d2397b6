import type * as z from 'zod';
import type { ApiKeyScope } from '../schemas/api-key';

export const ACCESS_LEVELS = ['public', 'member'] as const;
export type Access = (typeof ACCESS_LEVELS)[number];

export const TOKEN_HEADER = 'x-auth-token';
export const IDEMPOTENCY_HEADER = 'idempotency-key';
export const API_KEY_HEADER = 'x-api-key';
export const API_TIME_HEADER = 'x-api-time';
export const API_SIGNATURE_HEADER = 'x-api-signature';
export const FEED_PATH = '/market/market-ws';
export const CONSOLE_PATH = '/operator';

export interface Endpoint {
  method: 'GET' | 'POST';
  /** A `{name}` in the path takes its value from the input field of that name. */
  path: string;
  access: Access;
  /** The scope that an API key needs. Without one, no key may act as a member here. */
  keyScope?: ApiKeyScope;
  summary: string;
  input: z.ZodType;
  /** The envelope's `data`. With `z.file()`, a success is the file itself and has no envelope. */
  output: z.ZodType;
  /** Makes the input a multipart form with one file of at most this size. */
  uploadBytes?: number;
  /** Allows a larger JSON body than the general limit does. */
  bodyBytes?: number;
  /** A limit of its own for each address, tighter than the general one. */
  requestsPerMinute?: number;
  /** For a POST that only reads, or that does no harm when it is carried out twice. */
  safeToRepeat?: true;
}

/** A change takes an idempotency key, so that its caller can learn its outcome when the reply is lost. */
export function isChange({ method, safeToRepeat }: Endpoint): boolean {
  return method === 'POST' && !safeToRepeat;
}

const ID_FIELDS = ['requestId', 'clientOrderId'] as const;

/** The input's field, if any, with which a change can be repeated without being carried out twice. */
export function requestIdFieldOf({ input }: Endpoint): (typeof ID_FIELDS)[number] | undefined {
  const fields = input.type === 'object' ? (input as z.ZodObject).shape : {};
  return ID_FIELDS.find((name) => name in fields);
}

export type EndpointGroup = Record<string, Endpoint>;
