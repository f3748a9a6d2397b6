import { expect, test } from 'vitest';
import { LIMITS } from '@partbook/contracts';
import { limitRequests } from '../src/platform/http/rate-limit';
import { createServer } from '../src/platform/http/server';
import { createLogger } from '../src/platform/logger';

test("an address gets its minute's requests and no more", async () => {
  const server = createServer(createLogger('silent'));
  await limitRequests(server, null);
  server.get('/anything', () => ({}));
  const replies = await Promise.all(
    Array.from({ length: LIMITS.requestsPerMinute + 1 }, () => server.inject('/anything')),
  );
  await server.close();
  const refused = replies.filter(({ statusCode }) => statusCode !== 200);
  expect(refused.map((reply) => reply.json())).toMatchObject([{ code: 429, error: 'RATE_LIMITED' }]);
});
