import { formatUnits, LIMITS, parseUnits, pow10 } from '@partbook/contracts';

// The site calculates on bigints with as many decimals as any asset can have.
const SCALE = LIMITS.assetScale;
export const ONE = pow10(SCALE);

/** Null if the text is not a plain decimal without a sign. */
export function parseExact(text: string): bigint | null {
  return parseUnits(text, SCALE);
}

/** Reads a figure from the server. */
export function exact(figure: string): bigint {
  if (figure.startsWith('-')) return -exact(figure.slice(1));
  const [whole = '', fraction = ''] = figure.split('.');
  return BigInt(whole + fraction.slice(0, SCALE).padEnd(SCALE, '0'));
}

export function plain(value: bigint): string {
  return formatUnits(value, SCALE);
}

export function multiply(left: bigint, right: bigint): bigint {
  return (left * right) / ONE;
}

export function divide(dividend: bigint, divisor: bigint): bigint {
  return (dividend * ONE) / divisor;
}

/** The smallest value with this many decimals. */
export function stepOf(decimals: number): bigint {
  return pow10(SCALE - decimals);
}

export function roundDown(value: bigint, step: bigint): bigint {
  return value - (value % step);
}

export function roundUp(value: bigint, step: bigint): bigint {
  return roundDown(value + step - 1n, step);
}

export function larger(left: bigint, right: bigint): bigint {
  return left > right ? left : right;
}

export function compare(left: bigint, right: bigint): number {
  if (left === right) return 0;
  return left < right ? -1 : 1;
}

/** A part's share of a whole, for drawing. */
export function share(part: bigint, whole: bigint): number {
  return whole === 0n ? 0 : Number((part * 10_000n) / whole) / 10_000;
}
