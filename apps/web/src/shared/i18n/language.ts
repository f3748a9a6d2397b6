import { LANGUAGES, type Language } from '@partbook/contracts';
import { createInstance } from 'i18next';
import { useTranslation } from 'react-i18next';
import { readText, writeText } from '../browser/storage';
import { useSiteTraits } from '../site/traits';

const STORAGE_KEY = 'LANGUAGE';
const STORED_NAMES: Record<Language, string> = { en: 'English', zh: 'Chinese simplified' };

/** Each language's name in itself, which is never translated. */
export const LANGUAGE_NAMES: Record<Language, string> = { zh: '简体中文', en: 'English' };

function storedLanguage(): Language | undefined {
  const name = readText(STORAGE_KEY);
  return LANGUAGES.find((language) => STORED_NAMES[language] === name);
}

export const i18n = createInstance();
void i18n.init({
  lng: storedLanguage() ?? useSiteTraits.getState().defaultLanguage,
  resources: {},
  initAsync: false,
  keySeparator: false,
  nsSeparator: false,
  // React escapes what it shows.
  interpolation: { escapeValue: false },
});

export function currentLanguage(): Language {
  return i18n.language === 'en' ? 'en' : 'zh';
}

export function setLanguage(language: Language): void {
  writeText(STORAGE_KEY, STORED_NAMES[language]);
  void i18n.changeLanguage(language);
}

export function useLanguage(): Language {
  const { i18n: instance } = useTranslation(undefined, { i18n, useSuspense: false });
  return instance.language === 'en' ? 'en' : 'zh';
}
