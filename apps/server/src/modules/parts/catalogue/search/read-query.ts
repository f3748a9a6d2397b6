import { exactKey, roundValue, type PartQuery, type PassiveParameters } from '@partbook/contracts';
import { invalidField } from '../../../../platform/app-error';
import { readDielectricCell, readValueCell } from '../../parameters/cells';
import { readSearchTerms } from '../../parameters/search-terms';
import { makerKey } from '../keys';
import type { CatalogueMaker, PartIndex } from '../part-index';
import {
  anyOf,
  beginsAFigure,
  beginsAWord,
  hasKey,
  hasTag,
  isRated,
  lacksTag,
  mpnBegins,
  mpnContains,
  type Condition,
} from './conditions';
import { RATINGS, tag } from './document';

const MOST_WORDS = 8;
const NO_MAKER = 0;

export function filtersOf(index: PartIndex, query: PartQuery): Condition[] {
  const { brand, genre, kind, size, tolerance, voltage, power, current } = query;
  const valued = query.value ? readValueCell(query.value, kind ?? null) : undefined;
  if (valued === null) throw invalidField('value', { key: 'valueUnreadable' });
  const dielectric = query.dielectric
    ? (readDielectricCell(query.dielectric) ?? exactKey(query.dielectric))
    : null;

  const filters = [
    ...parameterConditions({ kind, size, tolerance, voltage, power, current, dielectric }),
    ...parameterConditions(valued ?? {}),
  ];
  if (brand !== undefined) filters.push(hasTag(tag.maker(index.makerNamed(brand)?.id ?? NO_MAKER)));
  if (genre !== undefined) filters.push(hasTag(tag.genre(genre)));
  if (query.package !== undefined) filters.push(hasTag(tag.package(query.package)));
  return filters;
}

/** What the results must meet, in tiers from the closest to the loosest. A part belongs to the first that it meets. */
export function tiersOf(index: PartIndex, search: string): Condition[][] {
  const text = exactKey(search);
  if (text === '') return [[]];
  const { parameters, words } = readSearchTerms(search);
  const byValue = makerCalled(index, text) ? [] : parameterConditions(parameters);
  const byWords = wordConditions(index, text);
  if (byValue.length === 0) return [[mpnBegins(text), ...byWords], byWords];

  const otherWords = wordConditions(index, exactKey(words.join(' ')));
  // Parts without parameters, such as tantalum capacitors, are still found by their words.
  const asWritten = text.includes(' ') ? figureConditions(index, text, words) : [...byWords];
  const { kind, value = null } = parameters;
  if (kind && value !== null) asWritten.push(lacksTag(tag.hasValue(kind)));
  return [[mpnBegins(text), ...byWords], [...byValue, ...otherWords], asWritten];
}

function parameterConditions(parameters: Partial<PassiveParameters>): Condition[] {
  const { kind, value = null, size, dielectric } = parameters;
  const conditions = RATINGS.flatMap((rating) => {
    const asked = parameters[rating] ?? null;
    return asked === null ? [] : [isRated(rating, roundValue(asked))];
  });
  if (kind) conditions.push(hasTag(value === null ? tag.kind(kind) : tag.value(kind, value)));
  if (size) conditions.push(hasTag(tag.size(size)));
  if (dielectric) conditions.push(hasTag(tag.dielectric(dielectric)));
  return conditions;
}

function wordsOf(text: string): string[] {
  return text.split(' ').filter(Boolean).slice(0, MOST_WORDS);
}

function makerCalled(index: PartIndex, name: string): CatalogueMaker | undefined {
  const maker = index.makerNamed(name);
  return maker?.keys.includes(makerKey(name)) ? maker : undefined;
}

function wordConditions(index: PartIndex, text: string): Condition[] {
  const words = makerCalled(index, text) ? [text] : [...new Set(wordsOf(text))];
  return words.map((word) => wordCondition(index, word));
}

function wordCondition(index: PartIndex, word: string): Condition {
  // "TI" asks for that maker, and not for every timer.
  const maker = makerCalled(index, word);
  if (maker) return anyOf(hasKey(tag.maker(maker.id)), mpnBegins(word));
  return anyOf(mpnContains(word), beginsAWord(word), hasKey(tag.code(word)));
}

/** A value must stand in the texts as one figure: "10 uF" is not in "100 uF", nor "1k" in an MPN's "31K6". */
function figureConditions(index: PartIndex, text: string, otherWords: string[]): Condition[] {
  const others = new Set(otherWords.map(exactKey));
  const words = wordsOf(text);
  const conditions: Condition[] = [];
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    const [unit = ''] = words;
    if (others.has(word) || !/^\d/.test(word)) {
      conditions.push(wordCondition(index, word));
    } else if (/^[\d.]+$/.test(word) && /^\D{1,4}$/.test(unit) && !others.has(unit) && !/^0\d/.test(word)) {
      conditions.push(anyOf(beginsAFigure(word + unit), beginsAFigure(`${word} ${unit}`)));
      words.shift();
    } else {
      conditions.push(beginsAFigure(word));
    }
  }
  return conditions;
}
