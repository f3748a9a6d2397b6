import type * as z from 'zod';

export const ACCESS_LEVELS = ['public', 'member'] as const;
export type Access = (typeof ACCESS_LEVELS)[number];

export const TOKEN_HEADER = 'x-auth-token';
export const IDEMPOTENCY_HEADER = 'idempotency-key';
export const FEED_PATH = '/market/market-ws';
export const CONSOLE_PATH = '/operator';

export interface Endpoint {
  method: 'GET' | 'POST';
  /** A `{name}` in the path takes its value from the input field of that name. */
  path: string;
  access: Access;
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

export type EndpointGroup = Record<string, Endpoint>;
