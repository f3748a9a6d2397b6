import type * as z from 'zod';

export const ACCESS_LEVELS = ['public', 'member'] as const;
export type Access = (typeof ACCESS_LEVELS)[number];

export const TOKEN_HEADER = 'x-auth-token';

export interface Endpoint {
  method: 'GET' | 'POST';
  /** A `{name}` in the path takes its value from the input field of that name. */
  path: string;
  access: Access;
  summary: string;
  input: z.ZodType;
  /** The envelope's `data`. */
  output: z.ZodType;
}

export type EndpointGroup = Record<string, Endpoint>;
