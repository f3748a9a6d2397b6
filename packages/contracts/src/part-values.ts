import type { PassiveKind, PassiveParameters } from './schemas/parameters';

const UNITS: Record<PassiveKind, string> = { RESISTOR: 'Ω', CAPACITOR: 'F', INDUCTOR: 'H' };

/** The prefixes that each kind is written with, largest first. Nobody writes millifarads. */
const PREFIXES: Record<PassiveKind, Record<string, number>> = {
  RESISTOR: { G: 1e9, M: 1e6, k: 1e3, '': 1, m: 1e-3 },
  CAPACITOR: { µ: 1e-6, n: 1e-9, p: 1e-12 },
  INDUCTOR: { m: 1e-3, µ: 1e-6, n: 1e-9 },
};

const POWER_FRACTIONS = [32, 20, 16, 10, 8, 5, 4, 3, 2];

/** Drops the error of floating point, so that 0.1 µF and 100 nF are one number. */
export function roundValue(value: number): number {
  return Number(value.toPrecision(6));
}

/** Such as "100 nF" or "4.7 kΩ". */
export function formatValue(kind: PassiveKind, value: number): string {
  if (value === 0) return `0 ${UNITS[kind]}`;
  const prefixes = Object.entries(PREFIXES[kind]);
  const [prefix, factor] = prefixes.find(([, each]) => value >= each) ?? prefixes.at(-1) ?? ['', 1];
  return `${roundValue(value / factor)} ${prefix}${UNITS[kind]}`;
}

/** Such as "1/10 W" or "0.75 W". */
export function formatPower(watts: number): string {
  const fraction = POWER_FRACTIONS.find((denominator) => roundValue(1 / denominator) === watts);
  return fraction ? `1/${fraction} W` : `${watts} W`;
}

export function formatTolerance(percent: number): string {
  return `±${Number(percent.toPrecision(3))}%`;
}

/** Such as "100 nF 0603 ±10% 50 V X7R". It reads the same in both languages. */
export function describeParameters(parameters: PassiveParameters): string {
  const { kind, value, size, tolerance, voltage, power, current, dielectric } = parameters;
  const words = [
    value === null ? null : formatValue(kind, value),
    size,
    tolerance === null ? null : formatTolerance(tolerance),
    voltage === null ? null : `${voltage} V`,
    power === null ? null : formatPower(power),
    current === null ? null : `${current} A`,
    dielectric,
  ];
  return words.filter((word) => word !== null).join(' ');
}

/** An EIA code such as X7R gives the coldest and hottest temperatures and the drift between them. Each list is best first. */
const CODE_RANKS = ['XYZ', '9876542', 'ABCDEFPRSLTUV'];

function codeRanks(dielectric: string): number[] | null {
  const ranks = CODE_RANKS.map((letters, index) => letters.indexOf(dielectric.charAt(index)));
  return dielectric.length === 3 && !ranks.includes(-1) ? ranks : null;
}

/** Whether the offered dielectric drifts no more than the asked one, over all of that one's temperatures. */
export function dielectricIsNoWorse(offered: string, asked: string): boolean {
  if (offered === asked) return true;
  // C0G hardly drifts, and is rated for the temperatures of X7.
  const offeredRanks = codeRanks(offered === 'C0G' ? 'X7A' : offered);
  const askedRanks = codeRanks(asked);
  if (!offeredRanks || !askedRanks) return false;
  return askedRanks.every((rank, index) => (offeredRanks[index] ?? Infinity) <= rank);
}
