import { RESISTANCE, STANDARD_POWERS, STANDARD_VOLTAGES, scheme, type Series } from './series';

export const PANASONIC: Series[] = [
  {
    // ERJ-3EKF1002V, ERJ-3GEYJ103V, and the jumper ERJ-3GEY0R00V.
    kind: 'RESISTOR',
    pattern: scheme(
      /ERJ-?(?<size>1G[EN]|2GE|2RK|3EK|3GE|6EN|6GE|8EN|8GE|14N|14|1TN|1T)Y?(?<tolerance>[DFJ])?/,
      RESISTANCE,
      /[CUVX]/,
    ),
    sizes: {
      '1GE': '0201',
      '1GN': '0201',
      '2GE': '0402',
      '2RK': '0402',
      '3EK': '0603',
      '3GE': '0603',
      '6EN': '0805',
      '6GE': '0805',
      '8EN': '1206',
      '8GE': '1206',
      '14N': '1210',
      '14': '1210',
      '1TN': '2512',
      '1T': '2512',
    },
    powers: { ...STANDARD_POWERS, '0402': 1 / 10, '1210': 1 / 2 },
    voltages: STANDARD_VOLTAGES,
  },
  {
    // ERJ-PA3F1002V: the anti-surge series.
    kind: 'RESISTOR',
    pattern: scheme(/ERJ-?P(?<size>A2|A3|03|06|08|14)(?<tolerance>[DFJ])/, RESISTANCE, /[UVX]/),
    sizes: { A2: '0402', A3: '0603', '03': '0603', '06': '0805', '08': '1206', '14': '1210' },
  },
  {
    // ERA-3AEB103V
    kind: 'RESISTOR',
    pattern: scheme(/ERA-?(?<size>[12368])A[EHKPR](?<tolerance>[BCD])/, RESISTANCE, /[CVX]/),
    sizes: { 1: '0201', 2: '0402', 3: '0603', 6: '0805', 8: '1206' },
    powers: STANDARD_POWERS,
  },
];
