import { useCommonText } from '../i18n/common-texts';
import { useLanguage } from '../i18n/language';
import { useSiteQuery } from './hooks';

/** The name that the operator gave the site. Blank while it loads, so that no other name flashes by. */
export function useSiteName(): string {
  const common = useCommonText();
  const language = useLanguage();
  const { data: site, isError } = useSiteQuery();
  if (!site) return isError ? common('productName') : '';
  return language === 'zh' ? site.nameZh : site.nameEn;
}
