import type { Language } from './language';

/** The site's currency until the operator lists another. */
export const DEFAULT_CURRENCY = 'CNY';

/** The decimals to which a currency is kept. */
export const CURRENCY_SCALE = 8;

/** International English gives the bare ¥ to the yen, but here it is the yuan's. */
const YUAN_AND_YEN = new Map([
  ['CNY', '¥'],
  ['JPY', 'JP¥'],
]);

/** Has the form of an ISO 4217 code, which is all that `Intl` asks for. */
export function isCurrencyCode(unit: string): boolean {
  return /^[A-Z]{3}$/.test(unit);
}

/** What stands before a sum: "€", or the code and a space where a currency has no sign. */
export function currencySign(currency: string): string {
  return remembered(`sign ${currency}`, () => {
    const sign = YUAN_AND_YEN.get(currency) ?? (isCurrencyCode(currency) ? englishSign(currency) : currency);
    return /[A-Z\d]$/.test(sign) ? `${sign}\u00A0` : sign;
  });
}

function englishSign(currency: string): string {
  const parts = new Intl.NumberFormat('en', { style: 'currency', currency }).formatToParts(0);
  return parts.find(({ type }) => type === 'currency')?.value ?? currency;
}

/** As a sentence names it: "EUR" in English, and 欧元 in Chinese. */
export function currencyName(currency: string, language: Language): string {
  if (language === 'en' || !isCurrencyCode(currency)) return currency;
  return remembered(
    `${language} ${currency}`,
    () => new Intl.DisplayNames(language, { type: 'currency' }).of(currency) ?? currency,
  );
}

const known = new Map<string, string>();

/** `Intl`'s formatters are slow to make, and a table asks for each of its cells. */
function remembered(key: string, find: () => string): string {
  const text = known.get(key) ?? find();
  known.set(key, text);
  return text;
}
