import { CAPACITANCE, CAPACITOR_TOLERANCE, INDUCTANCE, JIS_VOLTAGES, scheme, type Series } from './series';

const SIZES = {
  '02': '01005',
  '03': '0201',
  '15': '0402',
  '18': '0603',
  '21': '0805',
  '31': '1206',
  '32': '1210',
  '43': '1812',
} as const;

export const MURATA: Series[] = [
  {
    // GRM188R71H104KA93D
    kind: 'CAPACITOR',
    pattern: scheme(
      /(?:GRM|GRT|GRJ|GCM|GCJ|GJM)(?<size>\d\d)[\dA-Z](?<dielectric>[\dA-Z]{2})(?<voltage>[\dY][A-Z])/,
      CAPACITANCE,
      CAPACITOR_TOLERANCE,
      /(?:[\dA-Z]{3}[A-Z#]?)?/,
    ),
    sizes: { ...SIZES, '55': '2220' },
    dielectrics: {
      '5C': 'C0G',
      '7U': 'U2J',
      R6: 'X5R',
      R7: 'X7R',
      R9: 'X8R',
      C7: 'X7S',
      C8: 'X6S',
      D7: 'X7T',
      D8: 'X6T',
      L8: 'X8L',
      F5: 'Y5V',
    },
    voltages: { ...JIS_VOLTAGES, YA: 35 },
  },
  {
    // LQG15HS10NJ02D
    kind: 'INDUCTOR',
    pattern: scheme(
      /LQ[GHMPW](?<size>\d[\dA-Z])[A-Z]{2}/,
      INDUCTANCE,
      /(?<tolerance>[A-Z])[\dA-Z]{2}[A-Z#]?/,
    ),
    sizes: { ...SIZES, '2B': '0805', '2M': '0806', '2U': '1008' },
  },
];
