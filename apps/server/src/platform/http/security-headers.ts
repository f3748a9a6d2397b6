import type { FastifyInstance } from 'fastify';

/** Without dots or escapes, so that no spelling of a page's path can pass for the API's. */
const API_PATH = /^\/(api|market)\/[\w/-]*(\?|$)/;

const CONTENT_POLICY = [
  "default-src 'self'",
  "script-src 'self'",
  // The component library writes its styles at run time.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
];

/** Strict-Transport-Security is the HTTPS proxy's to add, because the site also runs over plain HTTP on a LAN. */
const PAGE_HEADERS = {
  'content-security-policy': CONTENT_POLICY.join('; '),
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
  'x-frame-options': 'DENY',
};

/** The API answers with JSON, images and downloads, none of which runs as a page unless its type is guessed. */
const API_HEADERS = { 'x-content-type-options': 'nosniff' };

/** Constants and not helmet, whose plugin builds them anew for each request: 8% of the time of an order. */
export function addSecurityHeaders(server: FastifyInstance): void {
  server.addHook('onRequest', ({ url }, reply, done) => {
    reply.headers(API_PATH.test(url) ? API_HEADERS : PAGE_HEADERS);
    done();
  });
}
