import {
  API_SIGNATURE_HEADER,
  endpoints,
  IDEMPOTENCY_HEADER,
  isChange,
  requestIdFieldOf,
  TOKEN_HEADER,
  type Endpoint,
} from '@partbook/contracts';
import { invalidField } from '../../../platform/app-error';
import type { MemberCall, PublicCall, Route } from '../../../platform/http/routes';
import { sha256 } from '../../../platform/tokens';
import type { Services } from '../../services';
import { runOnce } from '../../shared/requests/run-once';

/** Makes each change run at most once for an Idempotency-Key header, and keeps its reply for a caller who lost it. */
export function withIdempotencyKeys(services: Services, routes: Route[]): Route[] {
  return routes.map((route) => {
    const { endpoint, handler } = route;
    const once: Route['handler'] = (input, call) => handleOnce(services, route, input, call);
    if (isChange(endpoint)) return { ...route, handler: once };
    if (endpoint.keyScope !== 'TRADE') return route;
    // What is safe for its sender to repeat could still, as somebody's late copy, undo a newer request.
    return { ...route, handler: (input, call) => (call.keyHolderId === null ? handler : once)(input, call) };
  });
}

/**
 * Whoever saw a signed request could send it again while its time holds. So it must carry its route's own id,
 * and on a route that has none its signature is the key. The header would not do, since it is not signed.
 */
function keyOfSignedChange(endpoint: Endpoint, input: unknown, { request }: PublicCall): string | undefined {
  const field = requestIdFieldOf(endpoint);
  if (!field) return String(request.headers[API_SIGNATURE_HEADER]).toLowerCase();
  if (!(input as Record<string, unknown>)[field]) throw invalidField(field, { key: 'signedChangeNeedsId' });
  return undefined;
}

async function handleOnce(
  services: Services,
  { endpoint, handler }: Route,
  input: unknown,
  call: PublicCall | MemberCall,
): Promise<unknown> {
  const { path } = endpoint;
  const header =
    call.keyHolderId === null
      ? call.request.headers[IDEMPOTENCY_HEADER]
      : keyOfSignedChange(endpoint, input, call);
  if (header === undefined) return handler(input, call);

  const memberId = 'memberId' in call ? call.memberId : undefined;
  const request = {
    header,
    contents: [path, call.request.body],
    owner: memberId === undefined ? null : (`member:${memberId}` as const),
    endedTokenHash: path === endpoints.changePassword.path ? sha256(call.token) : undefined,
  };
  const reply = await runOnce(services, request, {
    async run() {
      const data = await handler(input, call);
      return { data, message: call.message, token: call.reply.getHeader(TOKEN_HEADER)?.toString() };
    },
  });
  if (reply.token) call.reply.header(TOKEN_HEADER, reply.token);
  call.message = reply.message ?? call.message;
  return reply.data;
}
