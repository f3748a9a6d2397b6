export const LANGUAGES = ['zh', 'en'] as const;
export type Language = (typeof LANGUAGES)[number];

/** One text in every language. */
export type Translated = Record<Language, string>;

/** The supported language that an Accept-Language header likes best; Chinese by default. */
export function languageOf(acceptLanguage: string | undefined): Language {
  if (acceptLanguage === undefined) return 'zh';
  let best: Language = 'zh';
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
