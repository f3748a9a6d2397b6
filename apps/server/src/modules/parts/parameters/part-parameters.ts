import type { PassiveKind, PassiveParameters } from '@partbook/contracts';
import { decodeMpn } from './decode-mpn';
import { describesLookalike, isLookalikeFootprint, namedKind } from './kinds';
import { isMadeInSize, readSize } from './sizes';
import { agreed, fillGaps, readTerms, toParameters } from './terms';
import { mayBeMilliohms } from './values';

/** Raise it when the readers learn more, so that stored parts are read again. */
export const INFERENCE_VERSION = 1;

interface PartTexts {
  mpn: string;
  package: string;
  genres: string[];
  descriptions: string[];
}

/** With no genre, a description of nothing but figures, such as "100nF 50V X7R", tells the kind too. */
function describedKind(genre: string, description: string): PassiveKind | null {
  if (genre.trim() !== '' && !/passive|无源|被动|贴片元件/i.test(genre)) return namedKind(genre);
  const { terms, otherWords } = readTerms(description, null);
  const isOnlyFigures = otherWords.every((word) => /^(?:smd|smt|chip|rohs|贴片)$/i.test(word));
  return namedKind(description) ?? (isOnlyFigures ? agreed(terms, 'kind') : null);
}

function fromDescription(part: PartTexts, decodedKind: PassiveKind | null): PassiveParameters | null {
  const genre = part.genres.join(' ');
  const description = part.descriptions.join(' ; ');
  const kind = decodedKind ?? describedKind(genre, description);
  if (kind === null) return null;
  if (describesLookalike(`${genre} ; ${description}`) || isLookalikeFootprint(part.package)) return null;

  const described = toParameters(readTerms(description, kind).terms, kind);
  const size = /\d/.test(part.package) ? readSize(part.package) : described.size;
  if (kind === 'RESISTOR' && mayBeMilliohms(description, size)) described.value = null;
  return { ...described, size: size !== null && isMadeInSize(kind, size) ? size : null };
}

/**
 * From the MPN first, and then the descriptions. Null unless it is certainly a chip passive.
 * The maker is not consulted, since parts lists often name the wrong one.
 */
export function inferParameters(part: PartTexts): PassiveParameters | null {
  const decoded = decodeMpn(part.mpn);
  const described = fromDescription(part, decoded?.kind ?? null);
  if (decoded) return described ? fillGaps(decoded, described) : decoded;
  return described?.size && described.value !== null ? described : null;
}
