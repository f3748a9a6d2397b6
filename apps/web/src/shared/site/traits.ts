import { currencySign, DEFAULT_CURRENCY, type SiteTraits } from '@partbook/contracts';
import { create } from 'zustand';

const DEFAULTS: SiteTraits = {
  currency: DEFAULT_CURRENCY,
  hasDigitalAssets: true,
  defaultLanguage: 'zh',
  country: 'CN',
  accentColour: '',
  logoImage: null,
  headlineZh: '',
  headlineEn: '',
};

/** The server writes them into the page. Vite's development server does not, so there they arrive a moment later. */
function traitsInPage(): SiteTraits {
  const json = typeof document === 'undefined' ? null : document.getElementById('site-traits')?.textContent;
  return json ? (JSON.parse(json) as SiteTraits) : DEFAULTS;
}

export const useSiteTraits = create<SiteTraits>(traitsInPage);

/** The unit in which parts are priced. */
export function siteCurrency(): string {
  return useSiteTraits.getState().currency;
}

/** What stands before a sum in that currency. */
export function siteCurrencySign(): string {
  return currencySign(siteCurrency());
}

/** False on a parts-only site, where nothing may speak of them. */
export function useHasDigitalAssets(): boolean {
  return useSiteTraits((traits) => traits.hasDigitalAssets);
}
