import {
  CONSOLE_API_PATH,
  CONSOLE_PROCEDURES,
  ERROR_STATUS,
  IDEMPOTENCY_HEADER,
  languageOf,
  LIMITS,
  TOKEN_HEADER,
} from '@partbook/contracts';
import { fetchRequestHandler } from '@trpc/server/adapters/fetch';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { authenticateOperator } from '../modules/shared/console/sessions';
import { refusalOf, type ConsoleContext } from '../modules/shared/console/trpc';
import { logFailure } from '../platform/http/failure';
import { withApprovals } from './console-approvals';
import { consoleRouter } from './console-router';

type SharedContext = Pick<ConsoleContext, 'services' | 'demo'>;

/** Room for a form's boundaries and text fields beside its file. */
const FORM_OVERHEAD_BYTES = 64 * 1024;

export async function serveConsole(server: FastifyInstance, shared: SharedContext): Promise<void> {
  requirePermissions(Object.keys(consoleRouter._def.procedures));
  await server.register(async (scope) => {
    // tRPC parses bodies itself, so here they are only collected, up to their limits.
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) => done(null, body));
    scope.addContentTypeParser(
      'multipart/form-data',
      { parseAs: 'buffer', bodyLimit: LIMITS.imageBytes + FORM_OVERHEAD_BYTES },
      (_request, body, done) => done(null, body),
    );
    scope.route({
      method: ['GET', 'POST'],
      url: `${CONSOLE_API_PATH}/*`,
      // A stranger's upload is refused before it is read.
      async onRequest(request) {
        const isUpload = /^multipart\//i.test(request.headers['content-type'] ?? '');
        if (isUpload) await authenticateOperator(shared.services.database, tokenOf(request));
      },
      async handler(request, reply) {
        const response = await answer(request, shared);
        return reply
          .status(response.status)
          .headers({ 'content-type': 'application/json; charset=utf-8', 'cache-control': 'no-store' })
          .send(await response.text());
      },
    });
  });
}

/** The entrance is open to all. Every other procedure must say who may call it. */
export function requirePermissions(procedures: string[]): void {
  const missing = procedures.filter(
    (path) => !path.startsWith('entrance.') && !CONSOLE_PROCEDURES.includes(path),
  );
  if (missing.length > 0) throw new Error(`console-permissions.ts lacks ${missing.join(', ')}`);
}

function tokenOf(request: FastifyRequest): string {
  return String(request.headers[TOKEN_HEADER] ?? '');
}

function answer(request: FastifyRequest, shared: SharedContext): Promise<Response> {
  const { method, url, headers, body, ip } = request;
  return fetchRequestHandler({
    endpoint: CONSOLE_API_PATH,
    router: consoleRouter,
    req: new Request(new URL(url, 'http://localhost'), {
      method,
      headers: { 'content-type': headers['content-type'] ?? 'application/json' },
      body: Buffer.isBuffer(body) ? new Uint8Array(body) : undefined,
    }),
    allowBatching: false,
    // The console sends queries by POST too, which keeps searches for members out of a proxy's log.
    allowMethodOverride: true,
    createContext: () =>
      withApprovals({
        ...shared,
        language: languageOf(headers['accept-language']),
        address: ip,
        token: tokenOf(request),
        idempotencyKey: headers[IDEMPOTENCY_HEADER],
      }),
    onError({ error, input, path }) {
      const isOurs = ERROR_STATUS[refusalOf(error, input).error] >= 500;
      if (isOurs) logFailure(request, error.cause, { procedure: path });
    },
  });
}
