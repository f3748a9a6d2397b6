import { formatValue, roundValue } from '@partbook/contracts';
import { GENRES, type DemoPart } from './demo-part';
import { E3, E6, E12, decades } from './preferred-values';

type Dielectric = 'C0G' | 'X7R' | 'X5R';

/** Capacitors of one size, dielectric and voltage, at one price. */
type Range = [dielectric: Dielectric, volts: number, picofarads: number[], price: string];

const NANO = 1e3;
const MICRO = 1e6;
const CRYSTAL_LOADS = [...decades(E12, 10, 50), 20, 30];
const SMALL = [...CRYSTAL_LOADS, ...decades(E3, 100, NANO)];
const FILTERS = decades(E6, NANO, 50 * NANO);

/** A larger capacitance in the same size stands a lower voltage. */
const RANGES: Record<string, Range[]> = {
  '0201': [
    ['C0G', 25, decades(E3, 10, 101), '0.008'],
    ['X7R', 25, [NANO], '0.008'],
    ['X5R', 16, [10 * NANO, 100 * NANO], '0.01'],
    ['X5R', 6.3, [220 * NANO, MICRO], '0.04'],
  ],
  '0402': [
    ['C0G', 50, SMALL, '0.008'],
    ['X7R', 50, decades(E3, NANO, 101 * NANO), '0.012'],
    ['X5R', 16, [220 * NANO, 470 * NANO, MICRO], '0.03'],
    ['X5R', 10, [2.2 * MICRO, 4.7 * MICRO], '0.06'],
    ['X5R', 6.3, [10 * MICRO], '0.08'],
  ],
  '0603': [
    ['C0G', 50, SMALL, '0.02'],
    ['X7R', 50, [...FILTERS, 220 * NANO], '0.018'],
    ['X7R', 25, [470 * NANO, MICRO], '0.05'],
    ['X5R', 25, [2.2 * MICRO, 4.7 * MICRO, 10 * MICRO], '0.11'],
    ['X5R', 6.3, [22 * MICRO], '0.13'],
  ],
  '0805': [
    ['C0G', 50, SMALL, '0.04'],
    ['X7R', 50, decades(E3, NANO, 1.1 * MICRO), '0.05'],
    ['X5R', 25, [2.2 * MICRO, 4.7 * MICRO, 10 * MICRO, 22 * MICRO], '0.16'],
    ['X5R', 6.3, [47 * MICRO], '0.3'],
  ],
  '1206': [
    ['X7R', 50, [NANO, 10 * NANO, ...decades(E3, 100 * NANO, 5 * MICRO)], '0.14'],
    ['X5R', 25, [10 * MICRO, 22 * MICRO], '0.3'],
    ['X5R', 10, [47 * MICRO], '0.5'],
    ['X5R', 6.3, [100 * MICRO], '0.7'],
  ],
};

const VOLTAGE_CODES: Record<number, number> = { 6.3: 5, 10: 6, 16: 7, 25: 8, 50: 9 };
const PACK_SIZES: Record<string, number> = { '0201': 15_000, '0402': 10_000, '0603': 4000 };
const THICK_PACK_SIZE = 3000;

function toleranceOf([dielectric, volts]: Range): { percent: number; code: string } {
  if (dielectric === 'C0G') return { percent: 5, code: 'J' };
  return volts < 10 ? { percent: 20, code: 'M' } : { percent: 10, code: 'K' };
}

/** Yageo's CC series. The value is two digits and a count of zeros; thick parts come on plastic tape, K. */
function yageoNumber(size: string, range: Range, picofarads: number): string {
  const [dielectric, volts] = range;
  const digits = String(Math.round(picofarads));
  const tape = size in PACK_SIZES || picofarads < MICRO ? 'R' : 'K';
  const [material, process] = dielectric === 'C0G' ? ['NPO', 'BN'] : [dielectric, 'BB'];
  const ratings = `${toleranceOf(range).code}${tape}${material}${VOLTAGE_CODES[volts]}`;
  return `CC${size}${ratings}${process}${digits.slice(0, 2)}${digits.length - 2}`;
}

function capacitor(size: string, range: Range, picofarads: number): DemoPart {
  const [dielectric, volts, , price] = range;
  const value = formatValue('CAPACITOR', roundValue(picofarads * 1e-12));
  const ratings = [`${value} ±${toleranceOf(range).percent}%`, `${volts} V`, dielectric];
  return {
    manufacturer: 'YAGEO',
    mpn: yageoNumber(size, range, picofarads),
    ...GENRES.CAPACITORS,
    package: size,
    descriptionEn: ['MLCC', ...ratings].join(', '),
    descriptionZh: ['贴片电容', ...ratings].join('，'),
    packSize: PACK_SIZES[size] ?? THICK_PACK_SIZE,
    price,
    supply: 'shelf',
  };
}

export const DEMO_CAPACITORS = Object.entries(RANGES).flatMap(([size, ranges]) =>
  ranges.flatMap((range) => range[2].map((picofarads) => capacitor(size, range, picofarads))),
);
