import type { FastifyInstance, FastifyRequest } from 'fastify';
import { findUsableKey } from '../../modules/accounts/api-keys/api-keys';
import type { Services } from '../../modules/services';
import { logFailure } from '../../platform/http/failure';
import { jsonReply } from '../../platform/http/large-replies';
import { asBinanceError, unsupported } from '../errors';
import { Parameters } from '../parameters';
import { verifySigned } from '../signing';
import { acceptRequest, type Operation, type Work } from './operation';
import { OPERATIONS } from './operations';

/** Under these, a path that we lack gets Binance's error, and never the site's page. */
const PREFIXES = ['/api/v3', '/sapi', '/wapi', '/fapi', '/dapi', '/eapi', '/papi', '/futures/data'];

/** The HTTP routes. `server` is a scope of its own, with Binance's bodies and errors in place of ours. */
export function serveRest(server: FastifyInstance, services: Services): void {
  // The signature covers the body exactly as it was sent.
  server.removeAllContentTypeParsers();
  server.addContentTypeParser('*', { parseAs: 'string' }, (_request, body, done) => done(null, body));
  server.setErrorHandler((thrown, request, reply) => {
    const error = asBinanceError(thrown);
    if (error.status >= 500) logFailure(request, thrown);
    return reply.status(error.status).send(error.body);
  });

  for (const operation of OPERATIONS) {
    server.route({
      method: operation.method,
      url: operation.path.startsWith('/') ? operation.path : `/api/v3/${operation.path}`,
      handler: async (request, reply) => {
        const work = await accept(services, operation, request);
        return jsonReply(reply, await work());
      },
    });
  }
  for (const url of PREFIXES.flatMap((prefix) => [prefix, `${prefix}/*`])) {
    server.route({
      method: ['GET', 'POST', 'PUT', 'DELETE'],
      url,
      handler: () => Promise.reject(unsupported(404)),
    });
  }
}

function withoutSignature(encoded: string): string {
  const pairs = encoded.split('&');
  return pairs.filter((pair) => !pair.startsWith('signature=')).join('&');
}

function accept(services: Services, operation: Operation, request: FastifyRequest): Promise<Work> {
  const query = /\?(.*)/s.exec(request.url)?.[1] ?? '';
  const body = typeof request.body === 'string' ? request.body : '';
  const parameters = new Parameters(new URLSearchParams(query), new URLSearchParams(body));

  return acceptRequest(services, operation, parameters, () => {
    const apiKey = request.headers['x-mbx-apikey']?.toString();
    const payload = withoutSignature(query) + withoutSignature(body);
    return verifySigned({ apiKey, payload, parameters }, (key) => findUsableKey(services, key, request.ip));
  });
}
