import { exact, plain, roundDown, stepOf } from './exact';

/** A decimal string from the server, or a bigint from `exact`. */
export type Figure = string | bigint;
export type Trend = 'up' | 'down' | 'flat';

export const UNKNOWN = '—';
const DEFAULT_DECIMALS = 8;

function valueOf(figure: Figure): bigint {
  return typeof figure === 'string' ? exact(figure) : figure;
}

function digitsOf(figure: Figure, decimals: number): { whole: string; fraction: string } {
  const [whole = '', fraction = ''] = plain(roundDown(valueOf(figure), stepOf(decimals))).split('.');
  return { whole: whole.replace(/\B(?=(\d{3})+$)/g, ','), fraction };
}

/** Exactly this many decimals, cut and never rounded up, so that a column lines up. */
export function formatFixed(figure: Figure | null | undefined, decimals: number): string {
  if (figure === null || figure === undefined) return UNKNOWN;
  const { whole, fraction } = digitsOf(figure, decimals);
  return decimals === 0 ? whole : `${whole}.${fraction.padEnd(decimals, '0')}`;
}

/** At most this many decimals, without trailing zeros. */
export function formatAmount(figure: Figure | null | undefined, decimals = DEFAULT_DECIMALS): string {
  if (figure === null || figure === undefined) return UNKNOWN;
  const { whole, fraction } = digitsOf(figure, decimals);
  return fraction === '' ? whole : `${whole}.${fraction}`;
}

/** With a market's decimals, or as it is while they are not known. */
export function formatScaled(figure: Figure | null | undefined, decimals: number | undefined): string {
  return decimals === undefined ? formatAmount(figure) : formatFixed(figure, decimals);
}

export function formatSigned(figure: Figure, decimals: number): string {
  return (valueOf(figure) > 0n ? '+' : '') + formatFixed(figure, decimals);
}

/** A fraction as a percentage with 1 decimal. */
export function formatPercent(fraction: Figure): string {
  const value = valueOf(fraction) * 100n;
  const half = stepOf(1) / 2n;
  return `${formatFixed(value < 0n ? value - half : value + half, 1)}%`;
}

/** A change as a percentage. It has its sign even when it rounds to zero, because it also has a colour. */
export function formatChange(fraction: Figure): string {
  const value = valueOf(fraction);
  const sign = { up: '+', down: '-', flat: '' }[trendOf(value)];
  return sign + formatPercent(value < 0n ? -value : value);
}

/** A fee rate as an exact percentage. */
export function formatRate(fraction: Figure): string {
  return `${plain(valueOf(fraction) * 100n)}%`;
}

export function trendOf(change: Figure): Trend {
  const value = valueOf(change);
  if (value === 0n) return 'flat';
  return value > 0n ? 'up' : 'down';
}
