import { roundValue, type PassiveKind } from '@partbook/contracts';

/** A code counts ohms, picofarads or microhenries. */
const BASE_UNITS: Record<PassiveKind, number> = { RESISTOR: 1, CAPACITOR: 1e-12, INDUCTOR: 1e-6 };
const POINT_FACTORS: Record<string, number> = { R: 1, K: 1e3, M: 1e6, N: 1e-3, L: 1e-3 };
/** No capacitor has eight or nine zeros, so those digits divide. */
const DIVIDING_DIGITS: Record<string, number> = { '8': -2, '9': -1 };

/** Either digits and a count of zeros (104, 4991), or digits with a letter for the point (4R7, 10K0, 2N2). */
export function readValueCode(code: string, kind: PassiveKind): number | null {
  const [, whole, letter = '', decimals] = /^(\d*)([RKMNL])(\d*)$/.exec(code) ?? [];
  const pointFactor = POINT_FACTORS[letter];
  if (pointFactor) return roundValue(Number(`0${whole}.${decimals}0`) * pointFactor * BASE_UNITS[kind]);

  const [, digits, zeros = ''] = /^(\d{2,3})(\d)$/.exec(code) ?? [];
  if (!digits || (kind !== 'CAPACITOR' && zeros in DIVIDING_DIGITS)) return null;
  return roundValue(Number(digits) * 10 ** (DIVIDING_DIGITS[zeros] ?? Number(zeros)) * BASE_UNITS[kind]);
}
