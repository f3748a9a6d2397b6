import { parseUnits, pow10, RATE_SCALE } from './decimal';
import { CURRENCY_DECIMALS } from './schemas/funding';

export interface VatTerms {
  pricesIncludeVat: boolean;
  vatRate: string;
}

/**
 * The VAT inside a total, or on top of it where prices exclude VAT, to the nearest cent.
 * It is only ever shown: no trade charges it.
 */
export function vatOf(total: bigint, scale: number, { pricesIncludeVat, vatRate }: VatTerms): bigint {
  const rate = parseUnits(vatRate, RATE_SCALE) ?? 0n;
  const cent = pow10(Math.max(scale - CURRENCY_DECIMALS, 0));
  const divisor = (pow10(RATE_SCALE) + (pricesIncludeVat ? rate : 0n)) * cent;
  return ((2n * total * rate + divisor) / (2n * divisor)) * cent;
}
