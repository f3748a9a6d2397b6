import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import staticFiles from '@fastify/static';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { AppError } from '../app-error';
import { siteDirectory } from '../package-files';
import { addSecurityHeaders } from './security-headers';

const NOT_A_PAGE = /^\/(api|market|trpc|assets|stream|ws|ws-[fd]?api)(\/|\?|$)/;
const PAGE_FILE = join(siteDirectory, 'index.html');

/** Serves the built site, and its one page at every path that is no API's. */
export async function serveSite(
  server: FastifyInstance,
  fillIn: (page: string) => Promise<string>,
): Promise<void> {
  await addSecurityHeaders(server);
  // In development the site is served by Vite and may never have been built.
  const isBuilt = existsSync(PAGE_FILE);
  const servePage = async (request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> => {
    // Read each time, since a new build names other scripts.
    const page = isBuilt && isPageRequest(request) ? await readSitePage() : null;
    if (page === null) throw new AppError('NOT_FOUND');
    return sendPage(reply, await fillIn(page));
  };
  if (isBuilt) await serveFiles(server);
  for (const path of ['/', '/index.html']) server.get(path, servePage);
  server.setNotFoundHandler(servePage);
}

export function sendPage(reply: FastifyReply, page: string): FastifyReply {
  return reply.type('text/html; charset=utf-8').header('cache-control', 'no-cache').send(page);
}

/** The HTML of the site's one page, or null where the site has not been built. */
export async function readSitePage(): Promise<string | null> {
  return existsSync(PAGE_FILE) ? readFile(PAGE_FILE, 'utf8') : null;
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
