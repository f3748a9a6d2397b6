import { LIMITS } from '@partbook/contracts';
import { formatAmount } from '@/shared/format/number';
import { formatPiecePrice } from '@/shared/format/money';
import { siteCurrency } from '@/shared/site/traits';

/** With every decimal that was booked, so that the lines add up to the balances. */
export function formatBooked(figure: string, unit: string): string {
  return unit === siteCurrency() ? formatPiecePrice(figure) : formatAmount(figure, LIMITS.assetScale);
}

export function formatTimeIn(time: number, timeZone: string): string {
  // Swedish is the locale that writes YYYY-MM-DD HH:mm:ss.
  return new Date(time).toLocaleString('sv-SE', { timeZone });
}
