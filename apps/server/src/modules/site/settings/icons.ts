import type { FastifyInstance } from 'fastify';
import { AppError } from '../../../platform/app-error';
import { squareIcon } from '../../../platform/images';
import type { Services } from '../../services';
import { readImage } from '../uploads/uploads';
import { SITE_SETTINGS } from './settings';

const ICON_SIZES = [180, 192, 512] as const;

/** A square icon: the operator's logo, or the built-in mark. */
export function iconPath(logoImage: string | null, size: (typeof ICON_SIZES)[number]): string {
  return logoImage ? `/icons/logo/${logoImage}/${size}.png` : `/icons/icon-${size}.png`;
}

/** Browsers want square icons of set sizes, and a logo has any shape. Each is made once. */
export function serveLogoIcons(server: FastifyInstance, services: Services): void {
  for (const size of ICON_SIZES) {
    let made: { id: string; bytes: Buffer } | undefined;
    server.get<{ Params: { id: string } }>(iconPath(':id', size), async ({ params: { id } }, reply) => {
      const { logoImage } = await services.settings.read(SITE_SETTINGS);
      if (id !== logoImage) throw new AppError('NOT_FOUND');
      if (made?.id !== id) {
        made = { id, bytes: await squareIcon(await readImage(services, id, { isPublic: true }), size) };
      }
      return reply
        .type('image/png')
        .header('cache-control', 'public, max-age=31536000, immutable')
        .send(made.bytes);
    });
  }
}
