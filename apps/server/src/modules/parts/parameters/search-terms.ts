import type { PassiveKind, PassiveParameters } from '@partbook/contracts';
import { describesLookalike, namedKind } from './kinds';
import { METRIC_SIZES } from './sizes';
import { agreed, readTerms, toParameters, withBareValue } from './terms';

interface SearchTerms {
  parameters: Partial<PassiveParameters>;
  words: string[];
}

/** Words that every chip passive answers to, although one known by its MPN alone has no text. */
const GENERIC_WORD = /^(?:smd|smt|chip|ceramic|cer|[贴片陶瓷多层]*(?:电[阻容感]器?)?)$/i;
/** A search with one of these is for a part number, however much a piece of it looks like a value. */
const PART_NUMBER = /^(?=.*\d)(?=.*[a-z]).{5,}$/i;

/** Sizes in millimetres that are no size in inches. */
const METRIC_SIZE = /(?<!\S)(?:1005|1608|2012|3216|3225)(?!\S)/;

/** Only a capacitor has a dielectric. */
function kindOf(text: string): PassiveKind | null {
  const { terms } = readTerms(text, null);
  return namedKind(text) ?? agreed(terms, 'kind') ?? (agreed(terms, 'dielectric') ? 'CAPACITOR' : null);
}

/** Parts a search into parameters and other words. "LDO 3.3V" and "LED 0603" are only words. */
export function readSearchTerms(text: string): SearchTerms {
  const onlyWords = { parameters: {}, words: text.split(/\s+/).filter((word) => word !== '') };
  const kind = kindOf(text);
  if (kind === null || describesLookalike(text)) return onlyWords;

  const inInches = text.replace(METRIC_SIZE, (code) => METRIC_SIZES[code] ?? code);
  const { terms, otherWords } = withBareValue(readTerms(inInches, kind), kind);
  const known = Object.entries(toParameters(terms, kind)).filter(([, figure]) => figure !== null);
  const hasOnlyKind = known.length === 1;
  if (hasOnlyKind || otherWords.some((word) => PART_NUMBER.test(word))) return onlyWords;
  return {
    parameters: Object.fromEntries(known),
    words: otherWords.filter((word) => !GENERIC_WORD.test(word) && namedKind(word) === null),
  };
}
