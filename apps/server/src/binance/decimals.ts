import { formatUnits, type BookLevel } from '@partbook/contracts';

const PLACES = 8;

export const PADDED_ZERO = '0.00000000';

/**
 * Binance writes 8 decimals, and clients compare such text: python-binance drops a level only for exactly
 * "0.00000000". A figure that needs more keeps them all.
 */
export function padded(decimal: string | null, places: number = PLACES): string {
  const [whole, fraction = ''] = (decimal ?? '0').split('.');
  return `${whole}.${fraction.padEnd(places, '0')}`;
}

export function paddedUnits(units: bigint | null, scale: number): string {
  return padded(formatUnits(units ?? 0n, scale));
}

export function paddedLevels(levels: BookLevel[]): BookLevel[] {
  return levels.map(([price, amount]) => [padded(price), padded(amount)]);
}
