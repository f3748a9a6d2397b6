import { METRIC_SIZES } from '../sizes';
import { CAPACITANCE, CAPACITOR_TOLERANCE, RESISTANCE, STANDARD_POWERS, scheme, type Series } from './series';

export const SAMSUNG: Series[] = [
  {
    // CL10B104KB8NNNC. After the thickness, A and B are arrays, and L has its ends on the long sides.
    kind: 'CAPACITOR',
    pattern: scheme(
      /CL(?<size>\d\d)(?<dielectric>[A-Z])/,
      CAPACITANCE,
      CAPACITOR_TOLERANCE,
      /(?<voltage>[A-Z])[\dA-Z](?![ABL])[\dA-Z]{3,4}/,
    ),
    sizes: {
      '02': '01005',
      '03': '0201',
      '05': '0402',
      '10': '0603',
      '21': '0805',
      '31': '1206',
      '32': '1210',
      '42': '1808',
      '43': '1812',
      '55': '2220',
    },
    dielectrics: { C: 'C0G', A: 'X5R', B: 'X7R', X: 'X6S', Y: 'X7S', Z: 'X7T', F: 'Y5V' },
    voltages: {
      R: 4,
      Q: 6.3,
      P: 10,
      O: 16,
      A: 25,
      L: 35,
      B: 50,
      C: 100,
      D: 200,
      E: 250,
      G: 500,
      H: 630,
      I: 1000,
      J: 2000,
      K: 3000,
    },
  },
  {
    // RC1608F103CS
    kind: 'RESISTOR',
    pattern: scheme(/RC(?<size>\d{4})(?<tolerance>[DFGJ])/, RESISTANCE, /[ACE]S/),
    sizes: METRIC_SIZES,
    powers: STANDARD_POWERS,
  },
];
