import { languageOf } from '@partbook/contracts';
import type { FastifyInstance } from 'fastify';
import type { Services } from '../../services';
import { iconPath } from './icons';
import { SITE_SETTINGS, siteName } from './settings';

function iconsOf(logoImage: string | null): object[] {
  // Only the built-in mark is known to survive being cut to a circle.
  const purposes = logoImage ? ['any'] : ['any', 'maskable'];
  return ([192, 512] as const).flatMap((size) =>
    purposes.map((purpose) => ({
      src: iconPath(logoImage, size),
      sizes: `${size}x${size}`,
      type: 'image/png',
      purpose,
    })),
  );
}

/** What lets a browser install the site. It is no static file because it carries the operator's name for it. */
export function serveManifest(server: FastifyInstance, { settings }: Services): void {
  server.get('/manifest.webmanifest', async (request, reply) => {
    const site = await settings.read(SITE_SETTINGS);
    const name = siteName(site, languageOf(request.headers['accept-language'], site.defaultLanguage));
    return reply
      .type('application/manifest+json')
      .header('cache-control', 'no-cache')
      .send({
        id: '/',
        name,
        short_name: name,
        start_url: '/',
        display: 'standalone',
        background_color: '#0a0d12',
        theme_color: '#12161e',
        icons: iconsOf(site.logoImage),
      });
  });
}
