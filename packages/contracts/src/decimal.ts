declare const unitsBrand: unique symbol;

/** A count of an asset's smallest unit. */
export type Units = bigint & { readonly [unitsBrand]: true };

export const ZERO = 0n as Units;

/** Fee rates and the market band are fractions with this many decimals. */
export const RATE_SCALE = 8;

export const DECIMAL_PATTERN = /^\d+(\.\d+)?$/;

export function asUnits(value: bigint): Units {
  return value as Units;
}

const powersOfTen: bigint[] = [];

export function pow10(exponent: number): bigint {
  return (powersOfTen[exponent] ??= 10n ** BigInt(exponent));
}

/** Reads a plain decimal string exactly. Null if it is not one, or if it needs more than `scale` decimals. */
export function parseUnits(text: string, scale: number): Units | null {
  if (!DECIMAL_PATTERN.test(text)) return null;
  const point = text.indexOf('.');
  if (point < 0) return asUnits(BigInt(text) * pow10(scale));

  const fraction = withoutTrailingZeros(text.slice(point + 1));
  if (fraction.length > scale) return null;
  return asUnits(BigInt(text.slice(0, point) + fraction.padEnd(scale, '0')));
}

/** The shortest plain decimal string for a count of units: no exponent and no trailing zeros. */
export function formatUnits(units: bigint, scale: number): string {
  if (units === 0n) return '0';
  if (units < 0n) return `-${formatUnits(-units, scale)}`;
  const digits = units.toString().padStart(scale + 1, '0');
  const point = digits.length - scale;
  const fraction = withoutTrailingZeros(digits.slice(point));
  const whole = digits.slice(0, point);
  return fraction === '' ? whole : `${whole}.${fraction}`;
}

export function formatUnitsOrNull(units: bigint | null, scale: number): string | null {
  return units === null ? null : formatUnits(units, scale);
}

/** How many decimals a plain decimal string needs; trailing zeros need none. */
export function decimalsOf(text: string): number {
  const point = text.indexOf('.');
  return point < 0 ? 0 : withoutTrailingZeros(text.slice(point + 1)).length;
}

/** One spelling for each value, so that "1.50" and "01.5" compare equal. */
export function canonicalDecimal(text: string): string {
  const scale = decimalsOf(text);
  const units = parseUnits(text, scale);
  return units === null ? text : formatUnits(units, scale);
}

function withoutTrailingZeros(digits: string): string {
  let end = digits.length;
  while (end > 0 && digits[end - 1] === '0') end -= 1;
  return digits.slice(0, end);
}
