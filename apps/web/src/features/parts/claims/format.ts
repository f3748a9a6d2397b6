import { exact, plain, roundDown, stepOf } from '@/shared/format/exact';
import { formatPiecePrice } from '@/shared/format/money';

/** An average seldom ends, so it is cut after 4 decimals, or 6 below a cent. */
export function formatAveragePrice(price: string): string {
  const value = exact(price);
  return formatPiecePrice(plain(roundDown(value, stepOf(value < stepOf(2) ? 6 : 4))));
}
