import { METRIC_SIZES } from '../sizes';
import { CAPACITANCE, CAPACITOR_TOLERANCE, INDUCTANCE, JIS_VOLTAGES, scheme, type Series } from './series';

const DIELECTRIC_AND_VOLTAGE = /(?<dielectric>C0G|NP0|[XY]\d[RSTV]|JB|CH)(?<voltage>\d[A-Z])/;
const THICKNESS_AND_PACKING = /[\dA-Z]{0,6}/;

export const TDK: Series[] = [
  {
    // C1608X7R1H104K080AA
    kind: 'CAPACITOR',
    pattern: scheme(
      /C(?<size>\d{4})/,
      DIELECTRIC_AND_VOLTAGE,
      CAPACITANCE,
      CAPACITOR_TOLERANCE,
      THICKNESS_AND_PACKING,
    ),
    sizes: METRIC_SIZES,
    voltages: JIS_VOLTAGES,
  },
  {
    // CGA3E2X7R1H104K080AA
    kind: 'CAPACITOR',
    pattern: scheme(
      /CGA(?<size>\d)[A-Z]\d/,
      DIELECTRIC_AND_VOLTAGE,
      CAPACITANCE,
      CAPACITOR_TOLERANCE,
      THICKNESS_AND_PACKING,
    ),
    sizes: {
      1: '0201',
      2: '0402',
      3: '0603',
      4: '0805',
      5: '1206',
      6: '1210',
      7: '1808',
      8: '1812',
      9: '2220',
    },
    voltages: JIS_VOLTAGES,
  },
  {
    // MLG1005S10NJT000
    kind: 'INDUCTOR',
    pattern: scheme(
      /(?:MLF|MLG|MLK|MHQ)(?<size>\d{4})[A-Z]/,
      INDUCTANCE,
      /(?<tolerance>[A-Z])(?:T[\dA-Z]{0,3})?/,
    ),
    sizes: METRIC_SIZES,
  },
  {
    // MLZ2012M100WT000, where the letter after the value is no tolerance.
    kind: 'INDUCTOR',
    pattern: scheme(/MLZ(?<size>\d{4})[A-Z]/, INDUCTANCE, /[A-Z](?:T[\dA-Z]{0,3})?/),
    sizes: METRIC_SIZES,
  },
];
