import type { Site } from './schemas/site';

const TRAITS = [
  'currency',
  'hasDigitalAssets',
  'defaultLanguage',
  'country',
  'accentColour',
  'logoImage',
  'headlineZh',
  'headlineEn',
] as const;

/** What the whole site depends on. The page's HTML carries it, so that the first paint is right. */
export type SiteTraits = Pick<Site, (typeof TRAITS)[number]>;

/** Those fields, and no others. */
export function siteTraitsOf(site: SiteTraits): SiteTraits {
  return Object.fromEntries(TRAITS.map((name) => [name, site[name]])) as SiteTraits;
}
