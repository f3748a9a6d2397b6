import { createClient, LANGUAGES, SITE_PAGES } from '@partbook/contracts';

export const DIGITAL_ASSETS =
  /\bdigital\b|\bcoins?\b|\bchain\b|\bgas\b|crypto|\bBTC\b|USDT|数字资产|链上|区块|提币|充币/i;
export const YUAN = /[¥￥]|\bCNY\b|\bRMB\b|\byuan\b|\bfen\b|人民币|\d ?元/i;

/** The titles and texts of all help and fixed pages, in both languages. */
export async function everythingPublished(baseUrl: string) {
  const texts: string[] = [];
  for (const language of LANGUAGES) {
    const reader = createClient({ baseUrl, getLanguage: () => language });
    const help = await reader.helpArticles();
    const articles = await Promise.all([
      ...help.map(({ id }) => reader.helpArticle({ id })),
      ...SITE_PAGES.map((page) => reader.sitePage({ page })),
    ]);
    texts.push(...articles.flatMap(({ title, body }) => [title, body]));
  }
  return texts.join('\n');
}
