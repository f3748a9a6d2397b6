import { formatUnits, type BookLevel } from '@partbook/contracts';

const PLACES = 8;

export const PADDED_ZERO = '0.00000000';

/**
 * Binance writes 8 decimals, and clients compare such text: python-binance drops a level only for exactly
 * "0.00000000". A figure that needs more keeps them all.
 */
export function padded(decimal: string | null, places: number = PLACES): string {
  const text = decimal ?? '0';
  const point = text.indexOf('.');
  return point < 0 ? `${text}.${'0'.repeat(places)}` : text.padEnd(point + 1 + places, '0');
}

export function paddedUnits(units: bigint | null, scale: number): string {
  return padded(formatUnits(units ?? 0n, scale));
}

export function paddedLevels(levels: BookLevel[]): BookLevel[] {
  return levels.map(([price, amount]) => [padded(price), padded(amount)]);
}
