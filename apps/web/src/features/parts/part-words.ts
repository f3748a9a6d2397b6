import type { PartAsset, PartName } from '@partbook/contracts';
import { formatPiecePrice } from '@/shared/format/yuan';
import { useLanguage } from '@/shared/i18n/language';
import { useText } from './texts';

type Branded = Partial<Pick<PartName, 'brand' | 'brandZh'>>;

/** Chinese readers know a maker by both of its names. */
export function useBrand(): (part: Branded) => string {
  const language = useLanguage();
  return ({ brand = '', brandZh }) =>
    language === 'zh' && brandZh && brandZh !== brand ? `${brand} ${brandZh}` : brand;
}

export function useStorageTerms(): (
  terms: Partial<Pick<PartAsset, 'storageFeePerDay' | 'freeDays'>>,
) => string {
  const t = useText();
  return ({ storageFeePerDay = '0', freeDays = 0 }) =>
    storageFeePerDay === '0'
      ? t('storageFree')
      : t('storageRate', { rate: formatPiecePrice(storageFeePerDay), days: freeDays });
}
