import { currencyName, currencySign } from './currency';
import type { Language } from './language';
import type { SiteTraits } from './site-traits';

const PASSAGE = /\{(digital|cny)\}(.*?)\{\/\1\}/gs;

/** An article's title or text as this site shows it, so that one template suits any currency and any listing. */
export function fillArticleText(
  text: string,
  { currency, hasDigitalAssets }: Pick<SiteTraits, 'currency' | 'hasDigitalAssets'>,
  language: Language,
): string {
  const applies = { digital: hasDigitalAssets, cny: currency === 'CNY' };
  return text
    .replace(PASSAGE, (_marked, condition: keyof typeof applies, passage: string) =>
      applies[condition] ? passage : '',
    )
    .replaceAll('{currency}', () => currencyName(currency, language))
    .replaceAll('{currencySign}', () => currencySign(currency));
}
