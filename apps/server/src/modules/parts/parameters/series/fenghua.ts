import {
  CAPACITANCE,
  CAPACITOR_TOLERANCE,
  DIGIT_VOLTAGES,
  INCH_SIZE,
  RESISTANCE,
  STANDARD_POWERS,
  scheme,
  type Series,
} from './series';

const RESISTOR_SIZES = {
  '01': '0201',
  '02': '0402',
  '03': '0603',
  '05': '0805',
  '06': '1206',
  '10': '2010',
  '12': '2512',
} as const;
const RESISTOR_ENDING = /(?<tolerance>[BDFGJ])T/;

export const FENGHUA: Series[] = [
  {
    // 0603B104K500NT
    kind: 'CAPACITOR',
    pattern: scheme(
      INCH_SIZE,
      /(?<dielectric>CG|B|X|F)/,
      CAPACITANCE,
      CAPACITOR_TOLERANCE,
      /(?<voltage>\d[\dR]\d)[NS]T/,
    ),
    dielectrics: { CG: 'C0G', B: 'X7R', X: 'X5R', F: 'Y5V' },
    voltages: DIGIT_VOLTAGES,
  },
  {
    // RC-02W1002FT
    kind: 'RESISTOR',
    pattern: scheme(/RC-?(?<size>\d\d)[KLMUW]/, RESISTANCE, RESISTOR_ENDING),
    sizes: RESISTOR_SIZES,
    powers: { '0201': 1 / 20, '0402': 1 / 16 },
  },
  {
    // RS-03K1002FT
    kind: 'RESISTOR',
    pattern: scheme(/RS-?(?<size>\d\d)[KLMUW]/, RESISTANCE, RESISTOR_ENDING),
    sizes: RESISTOR_SIZES,
    powers: STANDARD_POWERS,
  },
];
