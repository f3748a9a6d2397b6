// The databases' own tokenizers know neither part numbers nor Chinese, and their trigram indexes cannot serve a
// search of one or two characters. So the terms are made here, and both databases index the same ones.
// Terms only narrow a search down: each part that they find is then checked against its document.
import { memoize } from '../../../../platform/memoize';
import { unmarked, type SearchDocument } from './document';

/** A term, or a combination of them. */
export type Lookup = string | { all: Lookup[] } | { any: Lookup[] };

const GRAM = 3;
const LONGEST_WORD = 24;
/** More pieces of a long part number would narrow nothing further. */
const MOST_GRAMS = 12;

/** `exactKey` leaves no text with a no-break space, so these terms can never be taken for words. */
const TAG = '\u00A0T';
const BEGINNING = '\u00A0B';
const ACROSS_PUNCTUATION = '\u00A0L';

const FULL_WIDTH_OFFSET = 0xfee0;
const NEEDS_ESCAPE = /[ -/:-@[-`{-~\uD800-\uDFFF]/g;
/** Letters and digits, and what follows them up to a space or a Chinese character. */
const WORD = /^[A-Z\d][^\u3000-\u9FFF]*/;

/**
 * Punctuation becomes its full-width form, which `exactKey` has folded away and which neither database parses.
 * Halves of surrogate pairs become one placeholder, as cutting may part them.
 */
function escape(text: string): string {
  return text.replace(NEEDS_ESCAPE, (character) => {
    if (character === ' ') return '\u3000';
    return character > '~' ? '\uFFFD' : String.fromCharCode(character.charCodeAt(0) + FULL_WIDTH_OFFSET);
  });
}

function gramsOf(escaped: string): string[] {
  const count = Math.max(0, escaped.length - GRAM + 1);
  return Array.from({ length: count }, (_unused, start) => escaped.slice(start, start + GRAM));
}

/** The longest term at each place where a search may begin: a word's start, or any other character and the next. */
function longestTermsOf(chunk: string): string[] {
  const escaped = escape(chunk);
  return Array.from(escaped.matchAll(/[A-Z\d]+|[^]/g), ({ index }) => {
    const rest = escaped.slice(index, index + LONGEST_WORD);
    return WORD.exec(rest)?.[0] ?? rest.slice(0, 2);
  });
}

/** Descriptions repeat their words endlessly. */
const termsOfChunk = memoize((chunk) => {
  const terms = longestTermsOf(unmarked(chunk)).flatMap((longest) =>
    Array.from({ length: longest.length }, (_unused, last) => longest.slice(0, last + 1)),
  );
  return [...new Set(terms)].join(' ');
});

/** Parted by spaces. A term may come twice, which both databases ignore. */
export function termsOf({ mpnKey, looseMpn, words, tags }: SearchDocument): string {
  const terms = tags.map(tagTerm);
  const mpn = escape(mpnKey);
  for (let length = 1; length <= GRAM; length += 1) {
    terms.push(BEGINNING + mpn.slice(0, length));
    for (let start = 0; start + length <= mpn.length; start += 1)
      terms.push(mpn.slice(start, start + length));
  }
  if (looseMpn !== mpnKey) {
    for (const gram of gramsOf(escape(looseMpn)))
      if (!mpn.includes(gram)) terms.push(ACROSS_PUNCTUATION + gram);
  }
  for (const chunk of new Set(words.split(' '))) if (chunk !== '') terms.push(termsOfChunk(chunk));
  return terms.join(' ');
}

export function tagTerm(tag: string): string {
  return TAG + escape(tag);
}

/** Spread over the whole text. */
function someGramsOf(text: string): string[] {
  const grams = [...new Set(gramsOf(escape(text)))];
  const step = Math.ceil(grams.length / MOST_GRAMS);
  return grams.filter((_gram, position) => position % step === 0);
}

/** Each finds at least the parts that its name says. None takes an empty text. */
export const lookupOf = {
  mpnContaining: (text: string): Lookup => (text.length <= GRAM ? escape(text) : { all: someGramsOf(text) }),
  mpnBeginning: (text: string): Lookup => BEGINNING + escape(text.slice(0, GRAM)),
  /** For three characters or more. */
  looseMpnContaining: (key: string): Lookup => ({
    all: someGramsOf(key).map((gram) => ({ any: [gram, ACROSS_PUNCTUATION + gram] })),
  }),
  wordsContaining(text: string): Lookup {
    const terms = [...new Set(text.split(' ').flatMap(longestTermsOf))];
    // A term inside a longer one finds every part that the longer one does.
    const needed = terms.filter((term) => !terms.some((other) => other !== term && other.includes(term)));
    return { all: needed.slice(0, MOST_GRAMS) };
  },
};
