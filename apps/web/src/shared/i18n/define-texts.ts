import { LANGUAGES } from '@partbook/contracts';
import { useTranslation } from 'react-i18next';
import { i18n } from './language';

type Texts = Record<string, string>;

/** Another language's version of the English texts: no key may be missing or extra. */
export type Translation<English extends Texts> = Record<keyof English, string>;

type Placeholders<Text> = Text extends `${string}{{${infer Name}}}${infer Rest}`
  ? Name | Placeholders<Rest>
  : never;

type Values<Text> = [Placeholders<Text>] extends [never]
  ? []
  : [values: Record<Placeholders<Text>, string | number>];

export type Translate<English extends Texts> = <Key extends keyof English & string>(
  key: Key,
  ...values: Values<English[Key]>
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
    return (key, ...values) => t(key as string, { replace: values[0] });
  };
}
