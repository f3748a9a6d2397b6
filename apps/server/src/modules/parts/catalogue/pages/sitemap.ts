import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { AppError } from '../../../../platform/app-error';
import { scanInChunks } from '../../../../platform/database/scan';
import { escapeMarkup } from '../../../../platform/http/markup';
import type { Services } from '../../../services';
import { requestOrigin } from '../../../site/settings/server-address';
import { SITE_SETTINGS } from '../../../site/settings/settings';

/** A sitemap covers a range of ids, so that none has to count or skip the parts before it. */
const IDS_A_SITEMAP = 10_000;

const PUBLIC_PAGES = ['/', '/parts', '/bom', '/exchange', '/notice', '/help', '/about-us'];
/** Members' own pages, and searches, whose addresses have no end. */
const NOT_CRAWLED = ['/uc/', '/login', '/inbox', '/bom/shared/', '/parts?'];

/** `/sitemap.xml` lists a small catalogue itself. For a larger one it is an index of numbered sitemaps. */
export function serveSitemap(server: FastifyInstance, services: Services): void {
  const originOf = async (request: FastifyRequest): Promise<string> =>
    requestOrigin((await services.settings.read(SITE_SETTINGS)).publicUrl, request);

  server.get('/robots.txt', async (request, reply) => {
    const rules = ['User-agent: *', ...NOT_CRAWLED.map((path) => `Disallow: ${path}`)];
    const text = `${rules.join('\n')}\n\nSitemap: ${await originOf(request)}/sitemap.xml\n`;
    return reply.type('text/plain; charset=utf-8').header('cache-control', 'no-cache').send(text);
  });

  server.get('/sitemap.xml', async (request, reply) => {
    const [origin, count] = [await originOf(request), await countSitemaps(services)];
    if (count === 1) return sendList(reply, 'urlset', origin, await pathsOf(services, 1));
    const paths = Array.from({ length: count }, (_unused, index) => `/sitemap-${index + 1}.xml`);
    return sendList(reply, 'sitemapindex', origin, paths);
  });

  server.get<{ Params: { number: string } }>('/sitemap-:number.xml', async (request, reply) => {
    const number = /^[1-9]\d*$/.test(request.params.number) ? Number(request.params.number) : Infinity;
    if (number > (await countSitemaps(services))) throw new AppError('NOT_FOUND');
    return sendList(reply, 'urlset', await originOf(request), await pathsOf(services, number));
  });
}

async function countSitemaps({ database }: Services): Promise<number> {
  const last = await database.prisma.part.findFirst({ orderBy: { id: 'desc' }, select: { id: true } });
  return Math.ceil((last?.id ?? 1) / IDS_A_SITEMAP);
}

async function pathsOf({ database }: Services, number: number): Promise<string[]> {
  const paths = number === 1 ? [...PUBLIC_PAGES] : [];
  const [before, lastId] = [(number - 1) * IDS_A_SITEMAP, number * IDS_A_SITEMAP];
  const chunks = scanInChunks<{ id: number; hidden: boolean }>((take, last) =>
    database.prisma.part.findMany({
      where: { id: { gt: last?.id ?? before, lte: lastId } },
      orderBy: { id: 'asc' },
      select: { id: true, hidden: true },
      take,
    }),
  );
  for await (const parts of chunks) {
    paths.push(...parts.filter(({ hidden }) => !hidden).map(({ id }) => `/part/${id}`));
  }
  return paths;
}

function sendList(
  reply: FastifyReply,
  list: 'urlset' | 'sitemapindex',
  origin: string,
  paths: string[],
): FastifyReply {
  const item = list === 'urlset' ? 'url' : 'sitemap';
  const start = escapeMarkup(origin);
  const lines = [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<${list} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">`,
    ...paths.map((path) => `<${item}><loc>${start}${path}</loc></${item}>`),
    `</${list}>\n`,
  ];
  return reply
    .type('application/xml; charset=utf-8')
    .header('cache-control', 'no-cache')
    .send(lines.join('\n'));
}
