export const LANGUAGES = ['zh', 'en'] as const;
export type Language = (typeof LANGUAGES)[number];

/** One text in every language. */
export type Translated = Record<Language, string>;

export const LANGUAGE_TAGS: Record<Language, string> = { zh: 'zh-CN', en: 'en' };

/** The supported language that an Accept-Language header likes best, if it names any. */
export function languageOf(acceptLanguage: string | undefined, fallback: Language = 'zh'): Language {
  if (acceptLanguage === undefined) return fallback;
  let best = fallback;
  let bestWeight = 0;
  for (const entry of acceptLanguage.toLowerCase().split(',')) {
    const [tag = '', quality = '1'] = entry.split(/;\s*q=/);
    const language = LANGUAGES.find((known) => known === tag.trim().split('-')[0]);
    const weight = Number(quality);
    if (language && weight > bestWeight) {
      best = language;
      bestWeight = weight;
    }
  }
  return best;
}
