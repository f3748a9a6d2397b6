import rateLimit from '@fastify/rate-limit';
import { LIMITS, MINUTE_MS } from '@partbook/contracts';
import type { FastifyInstance } from 'fastify';
import type { SharedRedis } from '../redis';

/** The site's own files, and health checks. */
const FREE_ROUTES = ['/', '/index.html', '/*', '/healthz', '/readyz'];

/** Limits every route that is added after it, by address. Processes that share a Redis share the counts. */
export async function limitRequests(server: FastifyInstance, redis: SharedRedis | null): Promise<void> {
  await server.register(rateLimit, {
    max: LIMITS.requestsPerMinute,
    timeWindow: MINUTE_MS,
    ...(redis && { redis: redis.client, nameSpace: `${redis.prefix}rate:`, skipOnError: true }),
    allowList: (request) => FREE_ROUTES.includes(request.routeOptions.url ?? ''),
  });
}
