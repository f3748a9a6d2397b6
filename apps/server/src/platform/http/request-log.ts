import { randomBytes } from 'node:crypto';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Logger } from '../logger';

/** Ids that differ between processes and restarts, and cost almost nothing to make. */
export function requestIds(): () => string {
  const prefix = randomBytes(4).toString('hex');
  let count = 0;
  return () => {
    count += 1;
    return `${prefix}-${count}`;
  };
}

/** Fastify is given no logger, because it would make one for every request, though few ever write a line. */
export function logRequests(server: FastifyInstance, logger: Logger): void {
  server.decorate('logger', logger);
  if (!logger.isLevelEnabled('info')) return;
  // A line names the route and never the URL, headers or body, any of which may hold a secret.
  server.addHook('onResponse', (request, reply, done) => {
    const { method, ip, routeOptions } = request;
    const line = {
      method,
      route: routeOptions.url,
      status: reply.statusCode,
      ms: Math.round(reply.elapsedTime),
      ip,
    };
    logOf(request).info(line, 'Request answered');
    done();
  });
}

export function logOf(request: FastifyRequest): Logger {
  return request.server.getDecorator<Logger>('logger').child({ reqId: request.id });
}
