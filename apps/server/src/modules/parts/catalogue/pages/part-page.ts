import {
  describeParameters,
  endpoints,
  isUploadedPhoto,
  languageOf,
  PART_CURRENCY,
  type Language,
  type Part,
} from '@partbook/contracts';
import type { FastifyInstance } from 'fastify';
import { escapeMarkup, jsonForScript } from '../../../../platform/http/markup';
import { readSitePage } from '../../../../platform/http/site';
import type { Services } from '../../../services';
import { requestOrigin } from '../../../site/settings/server-address';
import { SITE_SETTINGS, siteName } from '../../../site/settings/settings';
import { readParts } from '../look-up';
import type { CataloguePart } from '../part-index';
import { inLanguage, presentPart } from '../present';

const NOT_INDEXED = '<meta name="robots" content="noindex" />';
const LANGUAGE_TAGS = { zh: 'zh-CN', en: 'en' };

interface Head {
  title: string;
  description: string;
  tags: string[];
}

/** Search engines and link previews run no script, or run it late, so a part's page names its part in the HTML. */
export async function servePartPages(server: FastifyInstance, services: Services): Promise<void> {
  if ((await readSitePage()) === null) return;
  for (const path of ['/part/:id', '/part/:id/']) {
    server.get<{ Params: { id: string } }>(path, async (request, reply) => {
      // Read each time, since a new build names other scripts.
      const page = (await readSitePage()) ?? '';
      const part = await findById(services, request.params.id);
      reply
        .type('text/html; charset=utf-8')
        .headers({ 'cache-control': 'no-cache', vary: 'Accept-Language' });
      if (!part) return reply.status(404).send(page.replace('</head>', `${NOT_INDEXED}\n</head>`));

      const language = languageOf(request.headers['accept-language']);
      const site = await services.settings.read(SITE_SETTINGS);
      const origin = requestOrigin(site.publicUrl, request);
      const head = headOf(
        presentPart(services.views, part, language),
        language,
        origin,
        siteName(site, language),
      );
      if (part.hidden) head.tags.push(NOT_INDEXED);
      return reply.send(withHead(page, head, language));
    });
  }
}

async function findById({ catalogue }: Services, id: string): Promise<CataloguePart | undefined> {
  return /^\d{1,9}$/.test(id) ? (await readParts(catalogue, [Number(id)])).get(Number(id)) : undefined;
}

function headOf(part: Part, language: Language, origin: string, site: string): Head {
  const name = `${part.mpn} ${inLanguage(language, part.brandZh, part.brand)}`;
  const figures = part.parameters ? describeParameters(part.parameters) : part.package;
  const summary = part.description || [part.genre, figures].filter(Boolean).join(' ');
  const description = [name, summary].filter(Boolean).join(language === 'zh' ? '：' : ': ');
  const url = `${origin}/part/${part.id}`;
  const { photo } = part;
  const image = isUploadedPhoto(photo) ? origin + endpoints.siteImage.path.replace('{id}', photo) : photo;

  const preview = Object.entries({ title: name, description, url, site_name: site, image });
  const tags = [
    `<link rel="canonical" href="${escapeMarkup(url)}" />`,
    ...preview
      .filter(([, text]) => text !== '')
      .map(([key, text]) => `<meta property="og:${key}" content="${escapeMarkup(text)}" />`),
    `<script type="application/ld+json">${jsonForScript(productOf(part, { url, image, description }))}</script>`,
  ];
  return { title: `${name} | ${site}`, description, tags };
}

/** As schema.org describes a product. What is undefined is left out. */
function productOf(
  part: Part,
  { url, image, description }: Record<'url' | 'image' | 'description', string>,
): object {
  const offers = part.offers
    .filter(({ bestAsk }) => bestAsk !== null)
    .map(({ bestAsk, offered, unit }) => ({
      '@type': 'Offer',
      url,
      sku: unit,
      price: bestAsk,
      priceCurrency: PART_CURRENCY,
      availability: 'https://schema.org/InStock',
      inventoryLevel: { '@type': 'QuantitativeValue', value: offered },
    }));
  const properties = part.attributes.map(({ name, value }) => ({ '@type': 'PropertyValue', name, value }));
  return {
    '@context': 'https://schema.org',
    '@type': 'Product',
    name: part.mpn,
    mpn: part.mpn,
    brand: { '@type': 'Brand', name: part.brand },
    url,
    description,
    category: part.genre || undefined,
    image: image || undefined,
    additionalProperty: properties.length > 0 ? properties : undefined,
    offers: offers.length > 0 ? offers : undefined,
  };
}

/** Replacements are functions, because a "$&" in a plain one is a pattern. */
function withHead(page: string, { title, description, tags }: Head, language: Language): string {
  const descriptionTag = `<meta name="description" content="${escapeMarkup(description)}" />`;
  return page
    .replace(/<html lang="[^"]*"/, `<html lang="${LANGUAGE_TAGS[language]}"`)
    .replace(/<meta\s+name="description"[^>]*>/, () => descriptionTag)
    .replace(/<title>.*<\/title>/, () => [`<title>${escapeMarkup(title)}</title>`, ...tags].join('\n    '));
}
