import {
  CAPACITANCE,
  CAPACITOR_TOLERANCE,
  INCH_SIZE,
  SPELLED_RESISTANCE,
  STANDARD_POWERS,
  STANDARD_VOLTAGES,
  scheme,
  type Series,
} from './series';

export const VISHAY: Series[] = [
  {
    // CRCW060310K0FKEA
    kind: 'RESISTOR',
    pattern: scheme(/CRCW/, INCH_SIZE, SPELLED_RESISTANCE, /(?<tolerance>[DFJZ])[KN0S][A-Z]{2}C?/),
    powers: { ...STANDARD_POWERS, '1210': 1 / 2, '1218': 1, '2010': 3 / 4 },
    voltages: STANDARD_VOLTAGES,
  },
  {
    // CRCW060310K0FKEAHP and TNPW060310K0BEEA, whose power depends on how they are run.
    kind: 'RESISTOR',
    pattern: scheme(
      /(?:CRCW|TNPW)/,
      INCH_SIZE,
      SPELLED_RESISTANCE,
      /(?<tolerance>[BDFJZ])[\dA-Z][A-Z]{2}(?:HP)?/,
    ),
  },
  {
    // WSL1206R0100FEA
    kind: 'RESISTOR',
    pattern: scheme(/WSL/, INCH_SIZE, /(?<value>R\d{4}|\dL\d{3})(?<tolerance>[DFJ])[A-Z]{2}(?:18)?/),
  },
  {
    // VJ0603Y104KXACW1BC
    kind: 'CAPACITOR',
    pattern: scheme(
      /VJ/,
      INCH_SIZE,
      /(?<dielectric>[AGVY])/,
      CAPACITANCE,
      CAPACITOR_TOLERANCE,
      /[XF](?<voltage>[A-Z])[\dA-Z]{1,6}/,
    ),
    dielectrics: { A: 'C0G', G: 'X5R', V: 'Y5V', Y: 'X7R' },
    voltages: { Y: 6.3, Q: 10, J: 16, X: 25, A: 50, B: 100, C: 200, P: 250, E: 500 },
  },
];
