import {
  CAPACITANCE,
  CAPACITOR_TOLERANCE,
  INCH_SIZE,
  STANDARD_POWERS,
  STANDARD_VOLTAGES,
  scheme,
  type Series,
} from './series';

const VALUE = /(?<value>\d{1,3}[RKM]\d{0,3})[LP]/;

export const YAGEO: Series[] = [
  {
    // RC0603FR-0710KL
    kind: 'RESISTOR',
    pattern: scheme(/(?:RC|AC|AF|RL)/, INCH_SIZE, /(?<tolerance>[BDFGJ])[RK]-?(?:07|10|13)/, VALUE),
    powers: { ...STANDARD_POWERS, '1210': 1 / 2, '1218': 1, '2010': 3 / 4 },
    voltages: STANDARD_VOLTAGES,
  },
  {
    // RC1206FR-7W10KL, whose raised power differs by size and series.
    kind: 'RESISTOR',
    pattern: scheme(/(?:RC|AC|AF|RL)/, INCH_SIZE, /(?<tolerance>[BDFGJ])[RK]-?7W/, VALUE),
  },
  {
    // RT0603BRD0710KL
    kind: 'RESISTOR',
    pattern: scheme(/RT/, INCH_SIZE, /(?<tolerance>[BCDF])[RK][A-E](?:07|10|13)/, VALUE),
    powers: { ...STANDARD_POWERS, '2512': 3 / 4 },
    voltages: STANDARD_VOLTAGES,
  },
  {
    // CC0603KRX7R9BB104
    kind: 'CAPACITOR',
    pattern: scheme(
      /(?:CC|AC|CQ)/,
      INCH_SIZE,
      CAPACITOR_TOLERANCE,
      /[RKPF](?<dielectric>NP[O0]|[XY]\d[RSV])(?<voltage>[\dA-Z])B[BN]/,
      CAPACITANCE,
    ),
    voltages: {
      4: 4,
      5: 6.3,
      6: 10,
      7: 16,
      8: 25,
      9: 50,
      0: 100,
      A: 200,
      Y: 250,
      B: 500,
      Z: 630,
      C: 1000,
      D: 2000,
    },
  },
];
