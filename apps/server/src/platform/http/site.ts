import { existsSync } from 'node:fs';
import { join, sep } from 'node:path';
import helmet from '@fastify/helmet';
import staticFiles from '@fastify/static';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { AppError } from '../app-error';
import { siteDirectory } from '../package-files';

const NOT_A_PAGE = /^\/(api|market|trpc|assets)(\/|\?|$)/;

const CONTENT_POLICY = {
  defaultSrc: ["'self'"],
  scriptSrc: ["'self'"],
  // The component library writes its styles at run time.
  styleSrc: ["'self'", "'unsafe-inline'"],
  imgSrc: ["'self'", 'data:', 'blob:'],
  objectSrc: ["'none'"],
  baseUri: ["'none'"],
  formAction: ["'self'"],
  frameAncestors: ["'none'"],
};

/** Serves the built site, and its one page at every path that is no API's. */
export async function serveSite(server: FastifyInstance): Promise<void> {
  await server.register(helmet, {
    contentSecurityPolicy: { useDefaults: false, directives: CONTENT_POLICY },
    // The site also runs over plain HTTP on a LAN, where browsers complain about these three.
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });
  // In development the site is served by Vite and may never have been built.
  const isBuilt = existsSync(join(siteDirectory, 'index.html'));
  if (isBuilt) await serveFiles(server);
  server.setNotFoundHandler((request, reply) => {
    if (!isBuilt || !isPageRequest(request)) throw new AppError('NOT_FOUND');
    return reply.sendFile('index.html');
  });
}

async function serveFiles(server: FastifyInstance): Promise<void> {
  await server.register(staticFiles, {
    root: siteDirectory,
    preCompressed: true,
    cacheControl: false,
    setHeaders(response, path) {
      const hasHashedName = path.includes(`${sep}assets${sep}`);
      response.setHeader('cache-control', hasHashedName ? 'public, max-age=31536000, immutable' : 'no-cache');
    },
  });
}

function isPageRequest({ method, url }: FastifyRequest): boolean {
  return (method === 'GET' || method === 'HEAD') && !NOT_A_PAGE.test(url);
}
