import type { Demand } from '@partbook/contracts';
import { looseKey } from '../../catalogue/keys';
import { looksLikePackage, looksLikePartNumber, looksLikeValue } from '../../part-lists/part-numbers';

const WORDS_OF_A_CELL = 4;
const SHORTEST_WORD = 4;
/** A shorter run of digits is more likely a value or a size. */
const SHORTEST_NUMBER = 6;
const LONGEST_WORD = 80;

/** Mouser puts a maker's number before the MPN, and some files drop the hyphen after it. */
const MAKER_PREFIX = /^(\d{2,4}-|\d{3}(?=[A-Z]))/i;
/** Digi-Key ends its codes with the packaging. Before that may stand a few letters for the maker. */
const PACKAGING_SUFFIX = /(CT|TR|DKR)?-ND$/i;
const MAKER_LETTERS = [0, 1, 2, 3];

/** Words of a line that may be its part's number, the likeliest first. */
export interface MpnsElsewhere {
  /** From the distributor's code, or from an MPN cell that holds more than the MPN. */
  inCodes: string[];
  /** From the cells that describe the part. */
  inWords: string[];
  /** A value such as `NE555` or `STM32F103C8Tx`, which may be only the beginning of an MPN. */
  stem: string | null;
}

export function mpnsElsewhere(line: Demand): MpnsElsewhere {
  const [mpn, value] = [line.mpn?.trim() ?? '', line.value?.trim() ?? ''];
  const inCodes = [...insideCode(line.distributorCode ?? ''), ...insideCode(mpn), ...wordsOf(mpn)];
  const isOneNumber = !/[\s_]/.test(value) && looksLikePartNumber(value) && mayBeMpn(value);
  const stem = isOneNumber ? value.replace(/x+$/, '') : null;

  // A designer who changes the part often keeps its symbol and footprint, so they count only if the value agrees.
  const inLibrary = [...wordsOf(line.symbolName ?? ''), ...wordsOf(line.package ?? '')].filter(
    (word) => stem === null || looseKey(word).startsWith(looseKey(stem)),
  );
  // A sentence may mention another part: "Socket for ATMEGA328P".
  const description = line.description?.trim() ?? '';
  const inDescription = /\s/.test(description) || stem !== null ? [] : wordsOf(description);
  return {
    inCodes: [...new Set(inCodes)].filter((word) => word !== mpn),
    inWords: [...new Set([...wordsOf(value), ...inLibrary, ...inDescription])],
    stem,
  };
}

function mayBeMpn(word: string): boolean {
  const key = looseKey(word);
  const shortest = /\p{L}/u.test(key) ? SHORTEST_WORD : SHORTEST_NUMBER;
  const fits = key.length >= shortest && word.length <= LONGEST_WORD && /\d/.test(key);
  return fits && !looksLikeValue(word) && !looksLikePackage(word);
}

/** The whole cell, and then its words. KiCad puts a library's name before a colon. */
function wordsOf(cell: string): string[] {
  const name = cell.slice(cell.indexOf(':') + 1).trim();
  const words = [name, ...name.split(/[\s_;]+/), ...name.split(/[\s_;/,()]+/)];
  return [...new Set(words)].filter(mayBeMpn).slice(0, WORDS_OF_A_CELL);
}

function insideCode(cell: string): string[] {
  const code = cell.trim();
  const bare = code.replace(PACKAGING_SUFFIX, '');
  const beginnings = [bare, bare.replace(MAKER_PREFIX, '')];
  if (bare === code) return beginnings.filter((word) => word !== code && mayBeMpn(word));
  const cut = (word: string, letters: number): string =>
    word.replace(new RegExp(`[A-Z]{${letters}}$`, 'i'), '');
  return beginnings.flatMap((word) => MAKER_LETTERS.map((letters) => cut(word, letters))).filter(mayBeMpn);
}
