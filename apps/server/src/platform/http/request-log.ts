import { randomBytes } from 'node:crypto';
import type { FastifyInstance } from 'fastify';

/** Ids that differ between processes and restarts, and cost almost nothing to make. */
export function requestIds(): () => string {
  const prefix = randomBytes(4).toString('hex');
  let count = 0;
  return () => {
    count += 1;
    return `${prefix}-${count}`;
  };
}

/** One line a request. It names the route and never the URL, headers or body, any of which may hold a secret. */
export function logRequests(server: FastifyInstance): void {
  server.addHook('onResponse', (request, reply, done) => {
    const { method, ip, routeOptions } = request;
    const line = {
      method,
      route: routeOptions.url,
      status: reply.statusCode,
      ms: Math.round(reply.elapsedTime),
      ip,
    };
    request.log.info(line, 'Request answered');
    done();
  });
}
