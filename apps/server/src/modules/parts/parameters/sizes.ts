import { CHIP_SIZES, type ChipSize, type PassiveKind } from '@partbook/contracts';

/** Sizes in tenths of a millimetre. 0402 and 0603 are also the names of other sizes in inches. */
export const METRIC_SIZES: Record<string, ChipSize> = {
  '0402': '01005',
  '0603': '0201',
  '1005': '0402',
  '1608': '0603',
  '2012': '0805',
  '2016': '0806',
  '2520': '1008',
  '3216': '1206',
  '3225': '1210',
  '4516': '1806',
  '4520': '1808',
  '4532': '1812',
  '5025': '2010',
  '5750': '2220',
  '6332': '2512',
  '6432': '2512',
};

/** No inductor has these sizes in inches: its maker means millimetres and a height. */
const RESISTOR_SIZES: ChipSize[] = ['1218', '2010', '2512'];

const SAID_TO_BE_METRIC = /(?<!\d)(\d{4})[\s_-]?(?:metric|mm|公制)/i;
/** IPC-7351 names a chip's footprint by its metric size and its height: RESC1005X40. */
const IPC_NAME = /(?:RES|CAP|IND)C(\d{4})X\d/i;
/** A spreadsheet takes 0603 for a number and drops its zero. */
const WITHOUT_ZERO = /^(?:[RCL][\s_-]?)?(201|402|603|805)$/i;

export function asChipSize(code: string): ChipSize | null {
  return CHIP_SIZES.find((size) => size === code) ?? null;
}

/** The size that a package or footprint names. Null if it names none, or two that disagree. */
export function readSize(footprint: string): ChipSize | null {
  const text = footprint.normalize('NFKC').trim();
  const metricCode = (SAID_TO_BE_METRIC.exec(text) ?? IPC_NAME.exec(text))?.[1];
  const metricSize = METRIC_SIZES[metricCode ?? ''];
  if (metricSize) return metricSize;

  const shortCode = WITHOUT_ZERO.exec(text)?.[1];
  if (shortCode) return asChipSize(`0${shortCode}`);

  const codes: string[] = text.match(/(?<![\d.])\d{4,5}(?!\d)/g) ?? [];
  const inMetric = codes.flatMap((code) => METRIC_SIZES[code] ?? []);
  const namedInBoth = inMetric.find((size) => codes.includes(size));
  if (namedInBoth) return namedInBoth;

  const sizes = new Set(codes.flatMap((code) => asChipSize(code) ?? METRIC_SIZES[code] ?? []));
  return sizes.size === 1 ? ([...sizes][0] ?? null) : null;
}

export function isMadeInSize(kind: PassiveKind, size: ChipSize): boolean {
  return kind !== 'INDUCTOR' || !RESISTOR_SIZES.includes(size);
}
