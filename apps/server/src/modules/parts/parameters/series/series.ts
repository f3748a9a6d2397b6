import type { ChipSize, PassiveKind } from '@partbook/contracts';

type Codes<Meaning> = Record<string, Meaning>;

/** A maker's numbering scheme for one series. */
export interface Series {
  kind: PassiveKind;
  /** Its groups are `size`, `value`, and any of `tolerance`, `voltage`, `power` and `dielectric`. */
  pattern: RegExp;
  /** Left out where the number has the size in inches. */
  sizes?: Codes<ChipSize>;
  /** By the number's code, or by size if it has none. So are `powers`. */
  voltages?: Codes<number>;
  powers?: Codes<number>;
  /** Left out where the number spells the dielectric. */
  dielectrics?: Codes<string>;
  /** Left out for the usual codes, which `readValueCode` reads. */
  readValue?: (code: string, kind: PassiveKind) => number | null;
}

/** Joins a pattern that is written a field at a time. */
export function scheme(...fields: RegExp[]): RegExp {
  return new RegExp(`^${fields.map((field) => field.source).join('')}$`);
}

export const INCH_SIZE = /(?<size>\d{4})/;
export const CAPACITANCE = /(?<value>\d{3}|\dR\d|R\d\d)/;
export const CAPACITOR_TOLERANCE = /(?<tolerance>[ABCDFGJKMWZ])/;
export const INDUCTANCE = /(?<value>\d{3}|\d[RN]\d|R\d\d|\d\dN)/;
/** Three or four characters: 103, 1002, 4R7, 49R9. */
export const RESISTANCE = /(?<value>\d{3,4}|\d{0,2}R\d{1,3})/;
/** Four characters with the prefix as the decimal point: 10K0, 100R, R100. */
export const SPELLED_RESISTANCE = /(?<value>(?=\d{0,3}[RKM])[\dRKM]{4}|0000)/;

/** The ratings that makers share for their general-purpose resistors. */
export const STANDARD_POWERS: Codes<number> = {
  '01005': 1 / 32,
  '0201': 1 / 20,
  '0402': 1 / 16,
  '0603': 1 / 10,
  '0805': 1 / 8,
  '1206': 1 / 4,
  '2512': 1,
};
export const STANDARD_VOLTAGES: Codes<number> = {
  '01005': 15,
  '0201': 25,
  '0402': 50,
  '0603': 75,
  '0805': 150,
  '1206': 200,
};

/** The Japanese standard's codes, which Murata and TDK use. */
export const JIS_VOLTAGES: Codes<number> = {
  '0E': 2.5,
  '0G': 4,
  '0J': 6.3,
  '1A': 10,
  '1C': 16,
  '1E': 25,
  '1V': 35,
  '1H': 50,
  '1J': 63,
  '2A': 100,
  '2D': 200,
  '2E': 250,
  '2W': 450,
  '2H': 500,
  '2J': 630,
  '3A': 1000,
  '3D': 2000,
};

/** Two digits and a count of zeros, as Fenghua and Walsin write a voltage. */
export const DIGIT_VOLTAGES: Codes<number> = {
  '4R0': 4,
  '6R3': 6.3,
  '100': 10,
  '160': 16,
  '250': 25,
  '350': 35,
  '500': 50,
  '630': 63,
  '101': 100,
  '201': 200,
  '251': 250,
  '501': 500,
  '631': 630,
  '102': 1000,
  '202': 2000,
  '302': 3000,
};
