import { roundValue } from '@partbook/contracts';
import { INCH_SIZE, STANDARD_VOLTAGES, scheme, type Series } from './series';

const POWERS = {
  WH: 1 / 32,
  WM: 1 / 20,
  WG: 1 / 16,
  WA: 1 / 10,
  W8: 1 / 8,
  W5: 1 / 5,
  W4: 1 / 4,
  W3: 1 / 3,
  W2: 1 / 2,
  '07': 3 / 4,
  '1W': 1,
  '2W': 2,
};
const RATINGS_AND_VALUE =
  /(?<power>W[\dA-Z]|\d[\dW])(?<tolerance>[BDFGJ])(?<value>\d{3}[0-6JKLM])T[\dA-Z]{2}/;
const FRACTIONS: Record<string, number> = { J: -1, K: -2, L: -3, M: -4 };

/** Three digits and a power of ten, which is a letter below one. */
function readValue(code: string): number {
  const last = code.charAt(3);
  return roundValue(Number(code.slice(0, 3)) * 10 ** (FRACTIONS[last] ?? Number(last)));
}

export const UNI_ROYAL: Series[] = [
  {
    // 0603WAF1002T5E
    kind: 'RESISTOR',
    pattern: scheme(INCH_SIZE, RATINGS_AND_VALUE),
    powers: POWERS,
    voltages: STANDARD_VOLTAGES,
    readValue,
  },
  {
    // CQ03WAF1002T5E: the automotive, sulphur-proof, high-power and anti-surge series.
    kind: 'RESISTOR',
    pattern: scheme(/(?:CQ|NQ|HP|AS)(?<size>\d\d)/, RATINGS_AND_VALUE),
    sizes: {
      '01': '0201',
      '02': '0402',
      '03': '0603',
      '05': '0805',
      '06': '1206',
      '07': '1210',
      '10': '2010',
      '12': '2512',
    },
    powers: POWERS,
    readValue,
  },
];
