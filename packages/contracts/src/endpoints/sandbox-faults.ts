import * as z from 'zod';
import { noInput, plainText } from '../schemas/primitives';
import type { EndpointGroup } from './endpoint';

const faultSchema = z.object({
  /** `SLOW` waits before the request; `FAIL` answers 503 and does nothing; `LOSE_REPLY` does it, then hangs up. */
  kind: z.enum(['SLOW', 'FAIL', 'LOSE_REPLY']),
  count: z.int().min(1).max(1000).default(1),
  /** Only requests whose path starts with this. By default, any API request but the sandbox's own. */
  path: plainText(200).startsWith('/').optional(),
  delayMs: z.int().min(0).max(60_000).default(1000),
});
export type Fault = z.output<typeof faultSchema>;

export const sandboxFaultEndpoints = {
  sandboxFault: {
    method: 'POST',
    path: '/api/sandbox/fault',
    access: 'public',
    summary: 'Make the next requests slow, fail, or lose their reply after taking effect',
    input: faultSchema,
    output: z.null(),
  },
  sandboxClearFaults: {
    method: 'POST',
    path: '/api/sandbox/fault/clear',
    access: 'public',
    summary: 'Forget the faults that have not happened yet',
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
