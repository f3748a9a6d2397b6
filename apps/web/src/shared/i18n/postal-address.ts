import { CHINA, LANGUAGE_TAGS, type PostalAddressFields } from '@partbook/contracts';
import { currentLanguage } from './language';

/** These write the postcode after the city and state. Most other countries write it before the city. */
const POSTCODE_LAST = new Set(['AU', 'CA', 'GB', 'IE', 'IN', 'JP', 'KR', 'NZ', 'SG', 'TH', 'TW', 'US', 'ZA']);

function joined(parts: string[]): string {
  return parts.filter(Boolean).join(' ');
}

function localLines({ country, province, city, district, detail, postcode }: PostalAddressFields): string[] {
  // A municipality is both province and city, and is named once.
  if (country === CHINA) return [joined([...new Set([province, city, district]), detail, postcode])];
  if (POSTCODE_LAST.has(country)) return [detail, district, joined([city, province, postcode])];
  return [detail, district, joined([postcode, city]), province];
}

/** The lines of a label, in the order that the country's post expects. */
export function placeLines(address: PostalAddressFields): string[] {
  const language = currentLanguage();
  const lines = localLines(address).filter(Boolean);
  if (address.country === CHINA && language === 'zh') return lines;
  const countries = new Intl.DisplayNames(LANGUAGE_TAGS[language], { type: 'region' });
  return [...lines, countries.of(address.country) ?? address.country];
}

export function formatPlace(address: PostalAddressFields): string {
  return placeLines(address).join(', ');
}

/** An extension is stored after 转, which only a Chinese courier reads. */
export function formatPhone({ country, phone }: PostalAddressFields): string {
  return country === CHINA ? phone : phone.replace('转', ' ext. ');
}
