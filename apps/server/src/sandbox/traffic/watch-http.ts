import { API_SIGNATURE_HEADER } from '@partbook/contracts';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { LOGGED_BODY_BYTES, type Arrival, type ReceivedRequests } from './received-requests';
import type { RequestFaults } from './request-faults';

/** The sandbox's own controls are spared, so that a test stays in charge. */
const API_PATH = /^\/(api\/(?!sandbox\/)|market\/|[sfde]api\/|papi\/|(ws|ws-api|stream)\b)/;

const SWITCHING_PROTOCOLS = 101;

function isSigned({ url, body, headers }: FastifyRequest): boolean {
  if (headers[API_SIGNATURE_HEADER]) return true;
  return [url, body].some((text) => typeof text === 'string' && /(^|[?&])signature=/.test(text));
}

/** Our envelope has a name in `error`, and Binance's only a `code`. */
function errorOf(payload: unknown): Arrival['error'] {
  if (typeof payload !== 'string' || !payload.startsWith('{')) return null;
  const { error, code } = JSON.parse(payload) as { error?: string; code?: number };
  return error ?? code ?? null;
}

/** Logs each API request over HTTP, and spoils those that a fault waits for. */
export function watchHttp(server: FastifyInstance, log: ReceivedRequests, faults: RequestFaults): void {
  const arrivals = new WeakMap<FastifyRequest, Arrival>();

  server.addHook('onRequest', (request, _reply, done) => {
    const { method, url } = request;
    if (method !== 'OPTIONS' && API_PATH.test(url)) arrivals.set(request, log.add(method, url));
    done();
  });

  server.addHook('preHandler', (request, reply, done) => {
    const arrival = arrivals.get(request);
    if (!arrival) return done();
    const { headers } = request;
    if (Number(headers['content-length']) <= LOGGED_BODY_BYTES) arrival.body = request.body;
    if (headers.upgrade) {
      arrival.status = SWITCHING_PROTOCOLS;
      return done();
    }
    const fault = faults.take(request.url, () => isSigned(request));
    if (!fault) return done();
    arrival.fault = fault.kind;
    if (fault.kind === 'RATE_LIMIT') reply.header('retry-after', fault.retryAfterSeconds);
    faults.apply(fault).then(() => done(), done);
  });

  server.addHook('onSend', (request, reply, payload, done) => {
    const arrival = arrivals.get(request);
    if (arrival) {
      arrival.status = reply.statusCode;
      if (reply.statusCode >= 400) arrival.error = errorOf(payload);
      if (arrival.fault === 'LOSE_REPLY') request.socket.destroy();
    }
    done(null, payload);
  });
}
