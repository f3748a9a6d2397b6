import type { PassiveKind } from '@partbook/contracts';
import { deviationAsPercent } from '../ratings';

const COMMON_PERCENTS = { F: 1, G: 2, J: 5, K: 10, M: 20 };

const PERCENTS: Record<PassiveKind, Record<string, number>> = {
  RESISTOR: { ...COMMON_PERCENTS, B: 0.1, C: 0.25, D: 0.5 },
  // Z is +80% and -20%.
  CAPACITOR: { ...COMMON_PERCENTS, Z: 80 },
  INDUCTOR: { ...COMMON_PERCENTS, H: 3, N: 30 },
};

/** Small values have a tolerance in picofarads or nanohenries. */
const DEVIATIONS: Record<PassiveKind, Record<string, number>> = {
  RESISTOR: {},
  CAPACITOR: { A: 0.05e-12, W: 0.05e-12, B: 0.1e-12, C: 0.25e-12, D: 0.5e-12 },
  INDUCTOR: { W: 0.05e-9, B: 0.1e-9, C: 0.2e-9, S: 0.3e-9, D: 0.5e-9 },
};

/** In percent. A jumper has none, whatever letter its number carries. */
export function readToleranceCode(letter: string, kind: PassiveKind, value: number): number | null {
  if (value === 0) return null;
  // Below 10 pF, some makers' F is 1 pF and others' is 1%.
  if (kind === 'CAPACITOR' && letter === 'F' && value < 10e-12) return null;
  const deviation = DEVIATIONS[kind][letter];
  return deviation ? deviationAsPercent(deviation, value) : (PERCENTS[kind][letter] ?? null);
}
