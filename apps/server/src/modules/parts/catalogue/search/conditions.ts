// A listed part is searched in memory and any other in the database, so each condition has both forms.
import { Prisma } from '@partbook/prisma/sqlite';
import type { Provider } from '../../../../platform/database/database';
import {
  bandOf,
  enclosed,
  HIGHEST_BAND,
  isNoWorse,
  LOWEST_BAND,
  markWords,
  tag,
  type Rating,
  type SearchDocument,
} from './document';
import { lookupOf, tagTerm, type Lookup } from './terms';

export interface Condition {
  holds: (document: SearchDocument) => boolean;
  /** Terms that every such part has, and terms that none has. */
  lookup?: Lookup;
  without?: string;
  /** What the terms leave to be checked in the part's row of the index. */
  check?: (provider: Provider) => Prisma.Sql;
}

type Alternative = Required<Omit<Condition, 'without'>>;
type TextColumn = 'mpnKey' | 'looseMpn' | 'words' | 'keys';

function position(provider: Provider, column: TextColumn, text: string): Prisma.Sql {
  return Prisma.sql`${Prisma.raw(`${provider === 'sqlite' ? 'instr' : 'strpos'}("${column}"`)}, ${text})`;
}

function contains(column: TextColumn, text: string, lookup: Lookup): Alternative {
  return {
    holds: (document) => document[column].includes(text),
    lookup,
    check: (provider) => Prisma.sql`${position(provider, column, text)} > 0`,
  };
}

export function mpnContains(text: string): Alternative {
  return contains('mpnKey', text, lookupOf.mpnContaining(text));
}

export function looseMpnContains(key: string): Alternative {
  return contains('looseMpn', key, lookupOf.looseMpnContaining(key));
}

export function mpnBegins(text: string): Alternative {
  return {
    holds: ({ mpnKey }) => mpnKey.startsWith(text),
    lookup: lookupOf.mpnBeginning(text),
    check: (provider) => Prisma.sql`${position(provider, 'mpnKey', text)} = 1`,
  };
}

export function beginsAWord(text: string): Alternative {
  return contains('words', markWords(text), lookupOf.wordsContaining(text));
}

/** "1K" begins a word of "5.1K", but not a figure. */
export function beginsAFigure(text: string): Alternative {
  const word = beginsAWord(text);
  const asDecimals = `.${markWords(text)}`;
  return {
    holds: (document) => word.holds(document) && !document.words.includes(asDecimals),
    lookup: word.lookup,
    check: (provider) =>
      Prisma.sql`(${word.check(provider)} AND ${position(provider, 'words', asDecimals)} = 0)`,
  };
}

/** For a maker's or a code's tag, where it is one alternative among others. */
export function hasKey(key: string): Alternative {
  return contains('keys', enclosed(key), tagTerm(key));
}

export function anyOf(...alternatives: Alternative[]): Condition {
  return {
    holds: (document) => alternatives.some(({ holds }) => holds(document)),
    lookup: { any: alternatives.map(({ lookup }) => lookup) },
    check: (provider) =>
      Prisma.join(
        alternatives.map(({ check }) => check(provider)),
        ' OR ',
        '(',
        ')',
      ),
  };
}

export function hasTag(name: string): Condition {
  return { holds: ({ tags }) => tags.includes(name), lookup: tagTerm(name) };
}

/** It counts only beside a condition that has a lookup. */
export function lacksTag(name: string): Condition {
  return { holds: ({ tags }) => !tags.includes(name), without: tagTerm(name) };
}

export const IS_SHOWN: Condition = { holds: ({ hidden }) => !hidden, check: () => Prisma.sql`NOT "hidden"` };

export function isRated(rating: Rating, asked: number): Condition {
  const isCeiling = rating === 'tolerance';
  const [lowest, highest] = isCeiling ? [LOWEST_BAND, bandOf(asked)] : [bandOf(asked), HIGHEST_BAND];
  const bands = Array.from({ length: highest - lowest + 1 }, (_unused, step) =>
    tag.band(rating, lowest + step),
  );
  return {
    holds(document) {
      const offered = document[rating];
      return offered !== null && isNoWorse(rating, offered, asked);
    },
    lookup: { any: bands.map(tagTerm) },
    check: () => Prisma.sql`${Prisma.raw(`"${rating}" ${isCeiling ? '<=' : '>='}`)} ${asked}`,
  };
}

export function meetsAll(conditions: Condition[], document: SearchDocument): boolean {
  return conditions.every(({ holds }) => holds(document));
}
