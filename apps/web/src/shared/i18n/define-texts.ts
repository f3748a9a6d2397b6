import { currencyName, currencySign, LANGUAGES } from '@partbook/contracts';
import { useTranslation } from 'react-i18next';
import { useSiteTraits } from '../site/traits';
import { currentLanguage, i18n } from './language';

type Texts = Record<string, string>;

/**
 * Another language's version of the English texts: no key may be missing or extra. A text with a count has
 * i18next's forms `KEY_one` and `KEY_other` in English, and only `KEY_other` in Chinese.
 */
export type Translation<English extends Texts> = Record<Exclude<keyof English, `${string}_one`>, string>;

/** The key that callers use, which has no plural suffix. */
export type TextKey<English extends Texts> = WithoutSuffix<keyof Translation<English> & string>;
type WithoutSuffix<Key> = Key extends `${infer Base}_other` ? Base : Key;

/** Any text may use these, and no caller gives them. */
type SitePlaceholder = 'currency' | 'currencySign';

type Placeholders<Text> = Text extends `${string}{{${infer Name}}}${infer Rest}`
  ? Exclude<Name, SitePlaceholder> | Placeholders<Rest>
  : never;

type Values<Text> = Record<Placeholders<Text>, string | number>;

type Arguments<English extends Texts, Key extends string> = [Key] extends [keyof English]
  ? [Placeholders<English[Key]>] extends [never]
    ? []
    : [values: Values<English[Key]>]
  : [values: Values<English[`${Key}_other`]> & { count: number }];

export type Translate<English extends Texts> = <Key extends TextKey<English>>(
  key: Key,
  ...values: Arguments<English, Key>
) => string;

/** Registers a feature's texts when its code loads, and gives the hook that reads them. */
export function defineTexts<English extends Texts>(
  namespace: string,
  texts: { en: English; zh: Translation<English> },
): () => Translate<English> {
  for (const language of LANGUAGES) {
    i18n.addResourceBundle(language, namespace, texts[language], true, true);
  }
  return function useText() {
    const { t } = useTranslation(namespace, { i18n, useSuspense: false });
    const currency = useSiteTraits((traits) => traits.currency);
    const ofSite = {
      currency: currencyName(currency, currentLanguage()),
      currencySign: currencySign(currency),
    };
    return (key: string, values?: Record<string, string | number>) => {
      const count = typeof values?.count === 'number' ? values.count : undefined;
      return t(key, { replace: { ...ofSite, ...values }, count });
    };
  };
}
