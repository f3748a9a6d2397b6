import {
  INCH_SIZE,
  SPELLED_RESISTANCE,
  STANDARD_POWERS,
  STANDARD_VOLTAGES,
  scheme,
  type Series,
} from './series';

export const STACKPOLE: Series[] = [
  {
    // RMCF0603FT10K0
    kind: 'RESISTOR',
    pattern: scheme(/RMCF/, INCH_SIZE, /(?<tolerance>[FJZ])[TG]/, SPELLED_RESISTANCE),
    powers: { ...STANDARD_POWERS, '2010': 3 / 4 },
    voltages: STANDARD_VOLTAGES,
  },
  {
    // RNCF0603BTE10K0, RNCP0603FTD10K0 and CSR1206FTR100.
    kind: 'RESISTOR',
    pattern: scheme(
      /(?:RNCF|RNCP|CSRN?)/,
      INCH_SIZE,
      /(?<tolerance>[BCDFGJ])[TK][CDEY]?/,
      SPELLED_RESISTANCE,
    ),
  },
];
