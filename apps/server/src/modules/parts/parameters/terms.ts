import type { ChipSize, PassiveKind, PassiveParameters } from '@partbook/contracts';
import { memoize } from '../../../platform/memoize';
import {
  deviationAsPercent,
  readCurrent,
  readDeviation,
  readDielectric,
  readPercent,
  readPower,
  readVoltage,
} from './ratings';
import { asChipSize } from './sizes';
import { readBareValue, readValue, type Value } from './values';
import { splitWords } from './words';

/** One thing that a word says. */
interface Term extends Partial<Value> {
  size?: ChipSize;
  tolerance?: number;
  deviation?: number;
  voltage?: number;
  power?: number;
  current?: number;
  dielectric?: string;
}

export interface Reading {
  terms: Term[];
  /** The words that say nothing of a chip passive. */
  otherWords: string[];
}

/** Splitting a word tries every cut, and no run of values is longer. */
const LONGEST_WORD = 24;

function readTerm(word: string, kind: PassiveKind | null): Term | null {
  const ratings = {
    size: asChipSize(word.replace(/^[RCL](?=0\d{3}$|1206$)/i, '')),
    dielectric: readDielectric(word),
    tolerance: readPercent(word),
    deviation: readDeviation(word),
    voltage: readVoltage(word),
    power: readPower(word),
    current: readCurrent(word),
  };
  const rating = Object.entries(ratings).find(([, figure]) => figure !== null);
  return rating ? Object.fromEntries([rating]) : readValue(word, kind);
}

/** Terms may be run together, as in 10uF25V, where each but the last ends in its unit. */
function readWord(word: string, kind: PassiveKind | null): Term[] | null {
  const whole = readTerm(word, kind);
  if (whole) return [whole];
  for (let cut = word.length - 1; cut > 1; cut--) {
    const first = /[\d.]/.test(word.charAt(cut - 1)) ? null : readTerm(word.slice(0, cut), kind);
    const rest = first && readWord(word.slice(cut), kind);
    if (first && rest) return [first, ...rest];
  }
  return null;
}

/** A catalogue's descriptions repeat their words endlessly. */
const wordReaders = {
  RESISTOR: memoize((word) => readWord(word, 'RESISTOR')),
  CAPACITOR: memoize((word) => readWord(word, 'CAPACITOR')),
  INDUCTOR: memoize((word) => readWord(word, 'INDUCTOR')),
  ANY: memoize((word) => readWord(word, null)),
};

export function readTerms(text: string, kind: PassiveKind | null): Reading {
  const reading: Reading = { terms: [], otherWords: [] };
  for (const word of splitWords(text)) {
    const terms = word.length <= LONGEST_WORD ? wordReaders[kind ?? 'ANY'](word.replace(/\.$/, '')) : null;
    if (terms) reading.terms.push(...terms);
    else reading.otherWords.push(word);
  }
  return reading;
}

/** Where no word has a unit, one number alone is the value: a resistor's 330, a capacitor's 104. */
export function withBareValue(reading: Reading, kind: PassiveKind): Reading {
  const numbers = reading.otherWords.filter((word) => /\d/.test(word));
  const [word = ''] = numbers;
  const value = numbers.length === 1 ? readBareValue(word, kind) : null;
  if (value === null || reading.terms.some((term) => term.value !== undefined)) return reading;
  return {
    terms: [...reading.terms, { kind, value }],
    otherWords: reading.otherWords.filter((other) => other !== word),
  };
}

/** The figure that the terms agree on. Two different ones are not certain. */
export function agreed<Key extends keyof Term>(terms: Term[], key: Key): NonNullable<Term[Key]> | null {
  const figures = new Set(terms.map((term) => term[key]).filter((figure) => figure !== undefined));
  return figures.size === 1 ? ([...figures][0] ?? null) : null;
}

/** Keeps only the ratings that a part of this kind has. */
export function toParameters(terms: Term[], kind: PassiveKind): PassiveParameters {
  const value = agreed(terms, 'value');
  const deviation = agreed(terms, 'deviation');
  const deviationPercent = value && deviation ? deviationAsPercent(deviation, value) : null;
  return {
    kind,
    value,
    size: agreed(terms, 'size'),
    tolerance: value === 0 ? null : (agreed(terms, 'tolerance') ?? deviationPercent),
    voltage: kind === 'INDUCTOR' ? null : agreed(terms, 'voltage'),
    power: kind === 'RESISTOR' ? agreed(terms, 'power') : null,
    current: kind === 'INDUCTOR' ? agreed(terms, 'current') : null,
    dielectric: kind === 'CAPACITOR' ? agreed(terms, 'dielectric') : null,
  };
}

/** The first's figures, and the second's where the first has none. */
export function fillGaps(first: PassiveParameters, second: PassiveParameters): PassiveParameters {
  const known = Object.entries(first).filter(([, figure]) => figure !== null);
  return { ...second, ...Object.fromEntries(known) };
}
