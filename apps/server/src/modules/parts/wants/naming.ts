import {
  describeParameters,
  exactKey,
  isName,
  MPN_CHARACTERS,
  type PassiveParameters,
  type WantLine,
} from '@partbook/contracts';
import { readValueCell } from '../parameters/cells';
import { readRequirements } from '../parameters/line-requirements';
import { readSearchTerms } from '../parameters/search-terms';

// An MPN's key is in upper case, so it is never taken for one of these.
export const CODE_KEY = 'code:';
export const VALUE_KEY = 'value:';

/** One word with letters and digits, such as NE555, which a schematic often keeps as a part's value. */
const LIKE_AN_MPN = /^(?=.*[A-Z])(?=.*\d)[!-~]{4,}$/i;

export interface WantName {
  partKey: string;
  mpn: string;
  parameters: PassiveParameters | null;
}

/** What a part is known by. One that is not in the catalogue has no codes. */
export interface Identity {
  mpn: string;
  distributorCodes: string[];
  parameters: PassiveParameters | null;
}

export function valueKey({ kind, value, size }: Pick<PassiveParameters, 'kind' | 'value' | 'size'>): string {
  return `${VALUE_KEY}${kind} ${value} ${size}`;
}

/** The keys of the wants that a part might fit. */
export function keysOf({ mpn, distributorCodes, parameters }: Identity): string[] {
  const codes = distributorCodes.map((code) => CODE_KEY + exactKey(code));
  return [...new Set([exactKey(mpn), ...codes, ...(parameters ? [valueKey(parameters)] : [])])];
}

/** What a line asks for: its MPN, or else a chip passive by value, a distributor's code, or its own words. */
export function nameOfWant(line: Omit<WantLine, 'quantity'>): WantName {
  const { mpn, distributorCode, value, description } = line;
  if (isName(mpn)) return searchedValue(mpn) ?? byText(mpn);
  const requirements = readRequirements(line);
  if (requirements) return byValue(requirements);
  if (isName(distributorCode))
    return { partKey: CODE_KEY + exactKey(distributorCode), mpn: distributorCode, parameters: null };
  if (isName(value) && LIKE_AN_MPN.test(value) && !readValueCell(value, null)) return byText(value);
  // KiCad puts a library's name before a colon, and that is often the name of the buyer's project.
  const footprint = line.package?.replace(/^[^\s:]+:/, '');
  return byText([isName(value) ? value : description, footprint].filter(isName).join(' '));
}

/** A failed search for "100nF 0603" arrives as an MPN. */
function searchedValue(text: string): WantName | null {
  if (!/\s/.test(text)) return null;
  const { parameters, words } = readSearchTerms(text);
  const { kind, value = null, size = null } = parameters;
  if (!kind || value === null || size === null || words.length > 0) return null;
  const unrated = { tolerance: null, voltage: null, power: null, current: null, dielectric: null };
  return byValue({ ...unrated, ...parameters, kind, value, size });
}

function byValue(parameters: PassiveParameters): WantName {
  return { partKey: valueKey(parameters), mpn: describeParameters(parameters), parameters };
}

function byText(text: string): WantName {
  const mpn = Array.from(text).slice(0, MPN_CHARACTERS).join('');
  return { partKey: exactKey(mpn), mpn, parameters: null };
}
