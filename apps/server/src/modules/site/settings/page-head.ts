import {
  endpoints,
  LANGUAGE_TAGS,
  siteSettingsSchema,
  siteTraitsOf,
  type Language,
  type SiteSettings,
} from '@partbook/contracts';
import { isOutage } from '../../../platform/database/outage';
import { escapeMarkup, jsonForScript } from '../../../platform/http/markup';
import type { Services } from '../../services';
import { iconPath } from './icons';
import { SITE_SETTINGS, siteName } from './settings';

export interface Head {
  language: Language;
  title: string;
  description: string;
  /** Further elements, as HTML. */
  tags: string[];
}

const DESCRIPTIONS = {
  partsOnly: { zh: '电子元器件交易所', en: 'An exchange for electronic components' },
  mixed: { zh: '电子元器件与数字资产交易所', en: 'An exchange for electronic components and digital assets' },
};

export function siteImagePath(id: string): string {
  return endpoints.siteImage.path.replace('{id}', id);
}

/** What the HTML says of the site, on any page that has no subject of its own. */
export function siteHead({ views }: Services, site: SiteSettings): Head {
  const language = site.defaultLanguage;
  const description = DESCRIPTIONS[views.hasDigitalAssets ? 'mixed' : 'partsOnly'][language];
  return { language, title: siteName(site, language), description, tags: [] };
}

/** Fills in the site's page. While the database is away it uses the last settings, so that the page can say so. */
export function pageFiller(services: Services): (page: string) => Promise<string> {
  let site = siteSettingsSchema.parse({});
  return async (page) => {
    try {
      site = await services.settings.read(SITE_SETTINGS, services.database.priority);
    } catch (error) {
      if (!isOutage(error)) throw error;
    }
    return withHead(page, services, site, siteHead(services, site));
  };
}

/** Replacements are functions, because a "$&" in a plain one is a pattern. */
export function withHead(page: string, { views }: Services, site: SiteSettings, head: Head): string {
  const traits = siteTraitsOf({
    ...site,
    currency: views.currency,
    hasDigitalAssets: views.hasDigitalAssets,
  });
  const tags = [
    `<title>${escapeMarkup(head.title)}</title>`,
    `<meta name="description" content="${escapeMarkup(head.description)}" />`,
    ...head.tags,
    `<script type="application/json" id="site-traits">${jsonForScript(traits)}</script>`,
  ];
  return withLogo(page, site.logoImage)
    .replace(/<html lang="[^"]*"/, `<html lang="${LANGUAGE_TAGS[head.language]}"`)
    .replace(/<title>.*<\/title>/, () => tags.join('\n    '));
}

function withLogo(page: string, logoImage: string | null): string {
  if (logoImage === null) return page;
  return page
    .replace(' type="image/svg+xml"', '')
    .replaceAll('/favicon.svg', iconPath(logoImage, 192))
    .replace(iconPath(null, 180), iconPath(logoImage, 180));
}
