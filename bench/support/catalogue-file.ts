import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';

const HEADER = 'LCSC,MPN,Manufacturer,Category,类别,Package,Description,中文描述,Datasheet,RoHS,MSL';
const SIZES = ['0201', '0402', '0603', '0805', '1206'];
const STEPS = ['1', '1.2', '1.5', '2.2', '3.3', '4.7', '6.8', '10', '22', '31.6', '47', '100', '220', '470'];
const VOLTS = ['6.3', '10', '16', '25', '50', '100'];
const DIELECTRICS = ['X7R', 'X5R', 'C0G'];
const MAKERS = 1500;
const OTHER_GENRES = [
  ['STM32F', 'Microcontrollers', '单片机', 'LQFP'],
  ['TPS', 'Linear Regulators', '线性稳压器', 'SOT'],
  ['SMBJ', 'TVS Diodes', '瞬态抑制二极管', 'DO'],
  ['SN74HC', 'Logic Gates', '逻辑门', 'TSSOP'],
  ['B2B-', 'Wire To Board Connectors', '线对板连接器', 'Plugin'],
  ['TAJ', 'Tantalum Capacitors', '钽电容', 'CASE'],
  ['IRF', 'MOSFETs', '场效应管', 'TO'],
] as const;

type Details = [prefix: string, genre: string, genreZh: string, packageName: string, figures: string];

/** Choices that do not move in step with each other, and that are the same in every run. */
function pick<Choice>(choices: readonly Choice[], number: number, salt: number): Choice {
  const mixed = Math.imul(number + salt, 2_654_435_761 + 2 * salt * 40_503) >>> 8;
  const choice = choices[mixed % choices.length];
  if (choice === undefined) throw new Error('There is nothing to pick from');
  return choice;
}

/** Two parts in five are chip passives, as in a distributor's list. */
function detailsOf(number: number): Details {
  const [size, step, volts] = [pick(SIZES, number, 1), pick(STEPS, number, 2), pick(VOLTS, number, 3)];
  if (number % 5 === 0) {
    const ohms = `${step}${pick(['', 'k'], number, 4)}Ω`;
    const figures = `${ohms} ±${pick(['1', '5'], number, 5)}% 100mW ${volts}V ±100ppm/℃`;
    return [`RT${size}F`, 'Chip Resistor - Surface Mount', '贴片电阻', size, figures];
  }
  if (number % 5 === 1) {
    const figures = `${step}${pick(['p', 'n', 'u'], number, 4)}F ±10% ${volts}V ${pick(DIELECTRICS, number, 5)}`;
    return [`CM${size}K`, 'Multilayer Ceramic Capacitors MLCC', '贴片电容', size, figures];
  }
  const [prefix, genre, genreZh, outline] = pick(OTHER_GENRES, number, 4);
  const figures = `${volts}V ${number % 900}mA ${step}uF -40℃~+125℃`;
  return [prefix, genre, genreZh, `${outline}-${number % 97}`, figures];
}

export function catalogueMpn(number: number): string {
  return `${detailsOf(number)[0]}${(number * 7919 + 100_000).toString(36).toUpperCase()}-TR`;
}

function* linesOf(parts: number): Generator<string> {
  yield `${HEADER}\n`;
  for (let number = 0; number < parts; number += 1) {
    const [, genre, genreZh, packageName, figures] = detailsOf(number);
    const code = `C${1_000_000 + number}`;
    const names = [code, catalogueMpn(number), `Maker${number % MAKERS} Semiconductor`, genre, genreZh];
    const texts = [`${figures} ${packageName} ${genre} ROHS`, `${genreZh} ${figures}`];
    yield `${[...names, packageName, ...texts, `https://example.com/datasheets/${code}.pdf`, 'Yes', '1'].join(',')}\n`;
  }
}

/** Invented parts, described in both languages. */
export function writeCatalogueFile(path: string, parts: number): Promise<void> {
  return pipeline(linesOf(parts), createWriteStream(path));
}
