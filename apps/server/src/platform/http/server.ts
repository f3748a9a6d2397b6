import { randomUUID } from 'node:crypto';
import { API_KEY_HEADER, LIMITS } from '@partbook/contracts';
import Fastify, { type FastifyBaseLogger, type FastifyInstance, type FastifyRequest } from 'fastify';
import { invalidField } from '../app-error';
import type { Logger } from '../logger';
import { nextSlice } from '../time-slices';
import { sendFailure, type Reword } from './failure';
import { RequestLog } from './request-log';
import { requireProgress, requireReader, type RequestTimeouts } from './timeouts';

const DEADLINE_CHECK_MS = 1000;

const LARGE_BODY_BYTES = 16_384;

/** Forwarded-for headers count only from `trustedProxies`. */
export function createServer(
  logger: Logger,
  trustedProxies?: string[],
  timeouts: RequestTimeouts = LIMITS,
  reword?: Reword,
): FastifyInstance {
  const server = Fastify({
    loggerInstance: logger as FastifyBaseLogger,
    logController: new RequestLog(),
    // Unlike Fastify's counter, these differ between processes and restarts.
    genReqId: () => randomUUID(),
    trustProxy: trustedProxies ?? false,
    bodyLimit: LIMITS.jsonBodyBytes,
    requestTimeout: timeouts.requestMilliseconds,
    http: { headersTimeout: timeouts.headersMilliseconds, connectionsCheckingInterval: DEADLINE_CHECK_MS },
    frameworkErrors: sendFailure,
    // The writer answers for itself while it stops, in the usual envelope.
    return503OnClosing: false,
  });
  server.setErrorHandler((thrown, request, reply) => sendFailure(thrown, request, reply, reword));

  server.addHook('onRequest', ({ raw }, reply, done) => {
    const { headers } = raw;
    const isEmpty = !headers['transfer-encoding'] && (headers['content-length'] ?? '0') === '0';
    // Fastify refuses a malformed content type before any parser can see that the body is empty.
    if (isEmpty) delete headers['content-type'];
    else requireProgress(raw, reply.raw, timeouts);
    done();
  });

  server.addHook('onSend', (_request, reply, payload, done) => {
    const isSmall = typeof payload === 'string' && payload.length <= LARGE_BODY_BYTES;
    if (!isSmall) requireReader(reply.raw, timeouts);
    done(null, payload);
  });

  // Every body is JSON whatever its content type says, and an empty one is no input.
  server.removeAllContentTypeParsers();
  for (const contentType of ['application/json', '*']) {
    server.addContentTypeParser(contentType, { parseAs: 'buffer' }, readBody);
  }
  return server;
}

const signedBodies = new WeakMap<FastifyRequest, Buffer>();

/** The body of a request with an API key, byte for byte, since its signature covers that. */
export function signedBodyOf(request: FastifyRequest): Buffer | '' {
  return signedBodies.get(request) ?? '';
}

async function readBody(request: FastifyRequest, body: Buffer): Promise<object> {
  if (API_KEY_HEADER in request.headers) signedBodies.set(request, body);
  // Many large bodies can arrive in one turn of the event loop.
  if (body.length > LARGE_BODY_BYTES) await nextSlice();
  const input = parseObject(body.toString());
  if (!input) throw invalidField('body', { key: 'malformedRequest' });
  return input;
}

function parseObject(body: string): object | null {
  if (body.trim() === '') return {};
  try {
    const value: unknown = JSON.parse(body);
    return typeof value === 'object' && !Array.isArray(value) ? value : null;
  } catch {
    return null;
  }
}
