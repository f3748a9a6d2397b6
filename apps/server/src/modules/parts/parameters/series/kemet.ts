import { CAPACITANCE, CAPACITOR_TOLERANCE, INCH_SIZE, scheme, type Series } from './series';

export const KEMET: Series[] = [
  {
    // C0603C104K5RACTU
    kind: 'CAPACITOR',
    pattern: scheme(
      /C/,
      INCH_SIZE,
      /[CX]/,
      CAPACITANCE,
      CAPACITOR_TOLERANCE,
      /(?<voltage>[\dA-Z])(?<dielectric>[A-Z])A[CL][\dA-Z]{0,8}/,
    ),
    dielectrics: { G: 'C0G', R: 'X7R', P: 'X5R', U: 'Z5U', V: 'Y5V' },
    voltages: {
      7: 4,
      9: 6.3,
      8: 10,
      4: 16,
      3: 25,
      6: 35,
      5: 50,
      1: 100,
      2: 200,
      A: 250,
      C: 500,
      B: 630,
      D: 1000,
      G: 2000,
    },
  },
];
