import { formatPower, formatValue, roundValue } from '@partbook/contracts';
import { GENRES, type DemoPart } from './demo-part';
import { E12, E24, decades } from './preferred-values';

interface ResistorSize {
  size: string;
  watts: number;
  packSize: number;
  price: string;
  values: number[];
  /** UNI-ROYAL's code for the power. Without one, the part is Yageo's. */
  powerCode?: string;
}

const JUMPER = 0;
const LOW_VALUES = [1, 2.2, 3.3, 4.7, 5.1];
const HIGH_VALUES = [1e6, 2e6, 2.2e6, 4.7e6, 10e6];
/** The E96 neighbours of round numbers, which designers take for terminations and dividers. */
const PRECISE_VALUES = [49.9, 499, 2490, 4990, 12_100, 24_900, 49_900, 499_000];

const USUAL = [JUMPER, ...LOW_VALUES, ...decades(E12, 10, 1e6), ...HIGH_VALUES];
const WIDE = [JUMPER, ...LOW_VALUES, ...decades(E24, 10, 1e6), ...PRECISE_VALUES, ...HIGH_VALUES];

const SIZES: ResistorSize[] = [
  { size: '0201', watts: 1 / 20, packSize: 10_000, price: '0.006', values: USUAL },
  { size: '0402', watts: 1 / 16, packSize: 10_000, price: '0.004', values: WIDE, powerCode: 'WG' },
  { size: '0603', watts: 1 / 10, packSize: 5000, price: '0.0066', values: WIDE, powerCode: 'WA' },
  { size: '0805', watts: 1 / 8, packSize: 5000, price: '0.011', values: WIDE, powerCode: 'W8' },
  { size: '1206', watts: 1 / 4, packSize: 5000, price: '0.022', values: USUAL },
];

/** The letter stands for the point: 4R7, 100R, 49K9, 1M. */
function yageoNumber({ size }: ResistorSize, ohms: number): string {
  const [letter, factor] = Object.entries({ M: 1e6, K: 1e3 }).find(([, each]) => ohms >= each) ?? ['R', 1];
  const [whole, decimals = ''] = String(roundValue(ohms / factor)).split('.');
  return `RC${size}FR-07${whole}${letter}${decimals}L`;
}

/** Three digits and a power of ten, which is J for −1 and K for −2. The ending tells the reel's size. */
function uniRoyalNumber({ size, powerCode, packSize }: ResistorSize, ohms: number): string {
  const exponent = ohms === JUMPER ? 0 : Math.floor(Math.log10(ohms)) - 2;
  const digits = String(Math.round(ohms / 10 ** exponent)).padStart(3, '0');
  const power = exponent < 0 ? 'JK'.charAt(-exponent - 1) : String(exponent);
  return `${size}${powerCode}F${digits}${power}T${packSize === 5000 ? '5' : 'C'}E`;
}

function resistor(size: ResistorSize, ohms: number): DemoPart {
  const ratings = `${formatValue('RESISTOR', ohms)} ±1%, ${formatPower(size.watts)}`;
  return {
    manufacturer: size.powerCode ? 'UNI-ROYAL' : 'YAGEO',
    mpn: size.powerCode ? uniRoyalNumber(size, ohms) : yageoNumber(size, ohms),
    ...GENRES.RESISTORS,
    package: size.size,
    descriptionEn: `Chip resistor, ${ratings}`,
    descriptionZh: `贴片电阻，${ratings.replaceAll(', ', '，')}`,
    packSize: size.packSize,
    price: size.price,
    supply: 'shelf',
  };
}

export const DEMO_RESISTORS = SIZES.flatMap((size) => size.values.map((ohms) => resistor(size, ohms)));
