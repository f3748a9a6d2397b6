import { TOKEN_HEADER } from '@partbook/contracts';
import type { FastifyInstance } from 'fastify';

const LOCAL_ORIGIN = /^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/;

/**
 * Lets a page on another local port call the sandbox. `@fastify/cors` would add its headers to the replies
 * of programs too, which name no origin: 3% of the time of an order.
 */
export function allowLocalOrigins(server: FastifyInstance): void {
  server.addHook('onRequest', ({ method, headers }, reply, done) => {
    const { origin } = headers;
    if (origin === undefined || !LOCAL_ORIGIN.test(origin)) return done();
    reply.headers({
      vary: 'origin',
      'access-control-allow-origin': origin,
      'access-control-allow-credentials': 'true',
      'access-control-expose-headers': TOKEN_HEADER,
    });
    if (method !== 'OPTIONS') return done();
    reply.headers({
      'access-control-allow-methods': 'GET, HEAD, POST, PUT, DELETE',
      'access-control-allow-headers': headers['access-control-request-headers'] ?? '',
    });
    void reply.status(204).send();
  });
}
