import type { FastifyRequest } from 'fastify';
import * as z from 'zod';
import type { Settings } from '../../../platform/settings';
import { SITE_SETTINGS } from './settings';

/** Where the server last listened. */
export const SERVER_ADDRESS = {
  key: 'serverAddress',
  schema: z.object({ url: z.string().default('http://127.0.0.1:4000') }),
};

/** For addresses in a page. Without a public address, it is the one that the visitor asked for. */
export function requestOrigin(publicUrl: string, { protocol, host }: FastifyRequest): string {
  return URL.parse(publicUrl || `${protocol}://${host}`)?.origin ?? '';
}

/** For links in mail, and those that the command line prints. */
export async function siteOrigin(settings: Settings): Promise<string> {
  const { publicUrl } = await settings.read(SITE_SETTINGS);
  return new URL(publicUrl || (await settings.read(SERVER_ADDRESS)).url).origin;
}
