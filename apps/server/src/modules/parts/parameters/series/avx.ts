import { CAPACITANCE, CAPACITOR_TOLERANCE, INCH_SIZE, scheme, type Series } from './series';

export const AVX: Series[] = [
  {
    // 06035C104KAT2A
    kind: 'CAPACITOR',
    pattern: scheme(
      INCH_SIZE,
      /(?<voltage>[\dA-Z])(?<dielectric>[ACDFGWZ])/,
      CAPACITANCE,
      CAPACITOR_TOLERANCE,
      /[A4][TZ]\d[A-Z]/,
    ),
    dielectrics: { A: 'C0G', C: 'X7R', D: 'X5R', F: 'X8R', G: 'Y5V', W: 'X6S', Z: 'X7S' },
    voltages: { 4: 4, 6: 6.3, Z: 10, Y: 16, 3: 25, D: 35, 5: 50, 1: 100, 2: 200, V: 250, 7: 500 },
  },
];
