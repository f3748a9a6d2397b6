import * as z from 'zod';
import { noInput, plainText, queryInteger } from '../schemas/primitives';
import type { EndpointGroup } from './endpoint';

/**
 * `SLOW` waits before the request; `FAIL` answers 503 and does nothing; `LOSE_REPLY` does it, then hangs up.
 * `RATE_LIMIT` answers 429, and `STALE_TIMESTAMP` refuses a signed request's time, with -1021 on Binance's API.
 * `STALL_STREAM` holds back events for `delayMs`, and `SKIP_STREAM` drops the next `count`.
 */
const faultKindSchema = z.enum([
  'SLOW',
  'FAIL',
  'LOSE_REPLY',
  'RATE_LIMIT',
  'STALE_TIMESTAMP',
  'STALL_STREAM',
  'SKIP_STREAM',
]);

const pathSchema = plainText(200).startsWith('/');

const faultSchema = z.object({
  kind: faultKindSchema,
  count: z.int().min(1).max(1000).default(1),
  /** Only requests whose path starts with this. By default, any API request but the sandbox's own. */
  path: pathSchema.optional(),
  /** Only streams whose name contains this. By default, all. */
  stream: plainText(200).min(1).optional(),
  delayMs: z.int().min(0).max(60_000).default(1000),
  retryAfterSeconds: z.int().min(0).max(86_400).default(1),
});
export type Fault = z.output<typeof faultSchema>;

const receivedRequestSchema = z.object({
  /** Rises in the order of arrival. */
  id: z.int(),
  /** The real time, by which a client waits. */
  time: z.int(),
  /** HTTP's, or `WS` for a message on one of Binance's sockets, whose own method then ends the path. */
  method: z.string(),
  path: z.string(),
  /** The query and the body together, with secrets hidden. A body of more than 4 kB is left out. */
  parameters: z.record(z.string(), z.unknown()),
  /** Null until it is answered. */
  status: z.int().nullable(),
  /** A refusal's name, or Binance's code for it. */
  error: z.union([z.string(), z.int()]).nullable(),
  fault: faultKindSchema.nullable(),
});
export type ReceivedRequest = z.infer<typeof receivedRequestSchema>;

const requestFilterSchema = z.object({
  /** Only those whose path starts with this. */
  path: pathSchema.optional(),
  method: plainText(10).optional(),
  /** Only those with a greater id. */
  after: queryInteger(0, Number.MAX_SAFE_INTEGER).optional(),
});
export type RequestFilter = z.output<typeof requestFilterSchema>;

export const sandboxFaultEndpoints = {
  sandboxFault: {
    method: 'POST',
    path: '/api/sandbox/fault',
    access: 'public',
    summary: 'Make the next requests slow, refused or unanswered, or make streams stall or skip',
    input: faultSchema,
    output: z.null(),
  },
  sandboxClearFaults: {
    method: 'POST',
    path: '/api/sandbox/fault/clear',
    access: 'public',
    summary: 'Forget the faults that have not happened yet, and end any stall',
    input: noInput,
    output: z.null(),
  },
  sandboxDropSockets: {
    method: 'POST',
    path: '/api/sandbox/sockets/drop',
    access: 'public',
    summary: 'Cut every open websocket, as a network failure would',
    input: noInput,
    output: z.object({ dropped: z.int() }),
  },
} as const satisfies EndpointGroup;

export const sandboxRequestEndpoints = {
  sandboxRequests: {
    method: 'GET',
    path: '/api/sandbox/requests',
    access: 'public',
    summary: 'The latest 5,000 API requests that this process received, oldest first',
    input: requestFilterSchema,
    output: z.array(receivedRequestSchema),
  },
  sandboxClearRequests: {
    method: 'POST',
    path: '/api/sandbox/requests/clear',
    access: 'public',
    summary: 'Empty the log of requests',
    input: noInput,
    output: z.null(),
  },
} as const satisfies EndpointGroup;
