import {
  describeParameters,
  isUploadedPhoto,
  languageOf,
  type Language,
  type Part,
} from '@partbook/contracts';
import type { FastifyInstance } from 'fastify';
import { escapeMarkup, jsonForScript } from '../../../../platform/http/markup';
import { readSitePage, sendPage } from '../../../../platform/http/site';
import type { Services } from '../../../services';
import { siteHead, siteImagePath, withHead, type Head } from '../../../site/settings/page-head';
import { requestOrigin } from '../../../site/settings/server-address';
import { SITE_SETTINGS, siteName } from '../../../site/settings/settings';
import { readParts } from '../look-up';
import type { CataloguePart } from '../part-index';
import { inLanguage, presentPart } from '../present';

const NOT_INDEXED = '<meta name="robots" content="noindex" />';

/** Search engines and link previews run no script, or run it late, so a part's page names its part in the HTML. */
export async function servePartPages(server: FastifyInstance, services: Services): Promise<void> {
  if ((await readSitePage()) === null) return;
  for (const path of ['/part/:id', '/part/:id/']) {
    server.get<{ Params: { id: string } }>(path, async (request, reply) => {
      // Read each time, since a new build names other scripts.
      const page = (await readSitePage()) ?? '';
      const part = await findById(services, request.params.id);
      const site = await services.settings.read(SITE_SETTINGS);
      reply.header('vary', 'Accept-Language');
      if (!part) {
        const head = { ...siteHead(services, site), tags: [NOT_INDEXED] };
        return sendPage(reply.status(404), withHead(page, services, site, head));
      }

      const language = languageOf(request.headers['accept-language'], site.defaultLanguage);
      const origin = requestOrigin(site.publicUrl, request);
      const head = headOf(
        presentPart(services.views, part, language),
        language,
        origin,
        siteName(site, language),
        services.views.currency,
      );
      if (part.hidden) head.tags.push(NOT_INDEXED);
      return sendPage(reply, withHead(page, services, site, head));
    });
  }
}

async function findById({ catalogue }: Services, id: string): Promise<CataloguePart | undefined> {
  return /^\d{1,9}$/.test(id) ? (await readParts(catalogue, [Number(id)])).get(Number(id)) : undefined;
}

function headOf(part: Part, language: Language, origin: string, site: string, currency: string): Head {
  const name = `${part.mpn} ${inLanguage(language, part.brandZh, part.brand)}`;
  const figures = part.parameters ? describeParameters(part.parameters) : part.package;
  const summary = part.description || [part.genre, figures].filter(Boolean).join(' ');
  const description = [name, summary].filter(Boolean).join(language === 'zh' ? '：' : ': ');
  const url = `${origin}/part/${part.id}`;
  const { photo } = part;
  const image = isUploadedPhoto(photo) ? origin + siteImagePath(photo) : photo;

  const preview = Object.entries({ title: name, description, url, site_name: site, image });
  const tags = [
    `<link rel="canonical" href="${escapeMarkup(url)}" />`,
    ...preview
      .filter(([, text]) => text !== '')
      .map(([key, text]) => `<meta property="og:${key}" content="${escapeMarkup(text)}" />`),
    `<script type="application/ld+json">${jsonForScript(productOf(part, { url, image, description, currency }))}</script>`,
  ];
  return { language, title: `${name} | ${site}`, description, tags };
}

/** As schema.org describes a product. What is undefined is left out. */
function productOf(
  part: Part,
  { url, image, description, currency }: Record<'url' | 'image' | 'description' | 'currency', string>,
): object {
  const offers = part.offers
    .filter(({ bestAsk }) => bestAsk !== null)
    .map(({ bestAsk, offered, unit }) => ({
      '@type': 'Offer',
      url,
      sku: unit,
      price: bestAsk,
      priceCurrency: currency,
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
