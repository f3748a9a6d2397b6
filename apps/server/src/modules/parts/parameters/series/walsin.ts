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
  '02': '0201',
  '04': '0402',
  '06': '0603',
  '08': '0805',
  '12': '1206',
  '10': '1210',
  '20': '2010',
  '25': '2512',
} as const;
/** A value of three characters is padded with a space or an underscore. */
const RESISTOR_ENDING = /[ _]?(?<tolerance>[BCDFJP])[A-Z]L/;

export const WALSIN: Series[] = [
  {
    // WR06X1002FTL
    kind: 'RESISTOR',
    pattern: scheme(/WR(?<size>\d\d)[WX]/, RESISTANCE, RESISTOR_ENDING),
    sizes: RESISTOR_SIZES,
    powers: STANDARD_POWERS,
  },
  {
    // WF06U1002BTL, whose power differs by type.
    kind: 'RESISTOR',
    pattern: scheme(/WF(?<size>\d\d)[A-Z]/, RESISTANCE, RESISTOR_ENDING),
    sizes: RESISTOR_SIZES,
  },
  {
    // 0603B104K500CT
    kind: 'CAPACITOR',
    pattern: scheme(
      INCH_SIZE,
      /(?<dielectric>[NBXFSA])/,
      CAPACITANCE,
      CAPACITOR_TOLERANCE,
      /(?<voltage>\d[\dR]\d)[CL]T/,
    ),
    dielectrics: { N: 'C0G', B: 'X7R', X: 'X5R', F: 'Y5V', S: 'X6S', A: 'X7S' },
    voltages: DIGIT_VOLTAGES,
  },
];
