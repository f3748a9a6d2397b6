/** In the order that the help centre shows them. */
export const HELP_CATEGORIES = ['START', 'COMPONENTS', 'TRADING', 'FUNDING', 'SECURITY'] as const;
export type HelpCategory = (typeof HELP_CATEGORIES)[number];

/** The pages of which every site has exactly one. */
export const SITE_PAGES = ['ABOUT', 'AGREEMENT', 'PRIVACY', 'DISCLAIMER'] as const;
export type SitePage = (typeof SITE_PAGES)[number];
