import { withStricterRatings, type PassiveParameters } from '@partbook/contracts';
import type { MatchResult } from '../../catalogue/matching';
import type { CataloguePart } from '../../catalogue/part-index';
import { readValueCell } from '../../parameters/cells';
import { decodeMpn } from '../../parameters/decode-mpn';
import type { Reading } from './read-line';

/** The chip passive that a line asks for. */
export interface Asked {
  /** What parts are compared with. */
  parameters: PassiveParameters;
  /** What is looked for. It differs only where the line's words contradict its MPN, which then leads. */
  sought: PassiveParameters;
  /** Whether a part number is behind it, so that other parts are its equivalents. */
  isByMpn: boolean;
}

function isWhole(parameters: PassiveParameters | null): parameters is PassiveParameters {
  return parameters !== null && parameters.value !== null && parameters.size !== null;
}

/** The catalogue would have given it parameters if it were a chip passive. */
function isOtherKind(part: CataloguePart): boolean {
  const isDescribed = [part.genreZh, part.genreEn, part.descriptionZh, part.descriptionEn].some(Boolean);
  return part.parameters === null && (isDescribed || part.overrides.kind === null);
}

/** Whether the line gives another value than this part has, as when a symbol was kept and its value changed. */
export function hasOtherValue({ line, stated }: Reading, parameters: PassiveParameters | null): boolean {
  if (!parameters || parameters.value === null) return false;
  const given = stated ?? readValueCell(line.value ?? '', parameters.kind);
  return given !== null && (given.kind !== parameters.kind || given.value !== parameters.value);
}

/** `elsewhere` are the parameters of part numbers in the line's other cells. */
export function askedBy(
  reading: Reading,
  found: MatchResult,
  elsewhere: (PassiveParameters | null)[] = [],
): Asked | null {
  const { line, stated } = reading;
  const named = found.match === 'AMBIGUOUS' ? found.candidates[0] : found.part;
  if (named && isOtherKind(named)) return null;

  const own = named ? named.parameters : decodeMpn(line.mpn ?? '');
  const reference = [own, ...elsewhere.filter((other) => !hasOtherValue(reading, other))].find(isWhole);
  if (!reference) return stated && { parameters: stated, sought: stated, isByMpn: false };
  if (!stated) return { parameters: reference, sought: reference, isByMpn: true };
  return {
    parameters: withStricterRatings(stated, reference),
    sought: withStricterRatings(reference, stated),
    isByMpn: true,
  };
}
