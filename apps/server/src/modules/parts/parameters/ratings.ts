import { roundValue } from '@partbook/contracts';

const NUMBER = String.raw`(\d+(?:\.\d+)?|\.\d+)`;
const PERCENT = new RegExp(`^±?${NUMBER}%$`);
const DEVIATION = new RegExp(`^±${NUMBER}(pF|nH)$`, 'i');
const VOLTS = new RegExp(`^${NUMBER}(k?)V(?:DC)?$`, 'i');
const WATTS = new RegExp(`^${NUMBER}(m?)W$`, 'i');
const AMPERES = new RegExp(`^${NUMBER}(m?)A$`, 'i');

/** Makers round these fractions of a watt each in their own way: 1/16 W is also 62 mW and 0.063 W. */
const ROUNDED_POWERS = [1 / 32, 1 / 16, 1 / 3, 2 / 3];

const positive = (number: number): number | null =>
  number > 0 && Number.isFinite(number) ? roundValue(number) : null;

export function readPercent(word: string): number | null {
  const percent = Number(PERCENT.exec(word)?.[1]);
  return percent <= 100 ? positive(percent) : null;
}

/** A tolerance such as ±0.25pF, in farads or henries. */
export function readDeviation(word: string): number | null {
  const [, number, unit] = DEVIATION.exec(word) ?? [];
  return positive(Number(number) * (unit?.toLowerCase() === 'pf' ? 1e-12 : 1e-9));
}

export function deviationAsPercent(deviation: number, value: number): number | null {
  return positive((100 * deviation) / value);
}

export function readVoltage(word: string): number | null {
  const [, number, kilo] = VOLTS.exec(word.replace(/^(\d+)V(\d)$/i, '$1.$2V')) ?? [];
  return positive(Number(number) * (kilo ? 1000 : 1));
}

export function readPower(word: string): number | null {
  const [, numerator, denominator] = /^(\d)\/(\d+)W$/i.exec(word) ?? [];
  if (numerator) return positive(Number(numerator) / Number(denominator));
  const [, number, milli] = WATTS.exec(word.replace(/^(\d)W(\d{1,3})$/i, '$1.$2W')) ?? [];
  const watts = Number(number) / (milli ? 1000 : 1);
  return positive(ROUNDED_POWERS.find((exact) => Math.abs(watts / exact - 1) <= 0.045) ?? watts);
}

export function readCurrent(word: string): number | null {
  const [, number, milli] = AMPERES.exec(word) ?? [];
  return positive(Number(number) / (milli ? 1000 : 1));
}

export function readDielectric(word: string): string | null {
  const code = word.toUpperCase();
  if (/^(?:C[0O]G|NP[0O])$/.test(code)) return 'C0G';
  return /^(?:[XYZ][5-8][PRSLTUV]|U2J)$/.test(code) ? code : null;
}
