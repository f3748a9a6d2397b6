import { exactKey, type PartMatch } from '@partbook/contracts';
import { mapInSlices } from '../../../platform/time-slices';
import type { Catalogue } from './catalogue';
import { looseKey, stemsOf } from './keys';
import { lookUp, type PartKeys, type PartLookup } from './look-up';
import type { CataloguePart } from './part-index';

const SUGGESTIONS = 5;

export interface NamedPart extends PartKeys {
  manufacturer?: string | null;
}

export type MatchResult =
  | { match: 'EXACT'; part: CataloguePart; candidates: [] }
  | { match: Exclude<PartMatch, 'EXACT'>; part: null; candidates: CataloguePart[] };

export function exactly(part: CataloguePart): MatchResult {
  return { match: 'EXACT', part, candidates: [] };
}

function unsure(match: 'SUGGESTED' | 'AMBIGUOUS', parts: CataloguePart[]): MatchResult {
  const candidates = [...new Set(parts)];
  return { match: candidates.length > 0 ? match : 'NONE', part: null, candidates };
}

const isShown = (part: CataloguePart): boolean => !part.hidden;

export async function matchParts(catalogue: Catalogue, names: NamedPart[]): Promise<MatchResult[]> {
  const parts = await lookUp(catalogue, names, { similar: true });
  return mapInSlices(names, (name) => matchPart(parts, name));
}

/** Finds the part that a line names. Whatever contradicts the line is only suggested. */
export function matchPart(parts: PartLookup, name: NamedPart): MatchResult {
  const chosen = parts.part(Number(name.partId));
  if (chosen && isShown(chosen)) return exactly(chosen);

  const mpn = exactKey(name.mpn ?? '');
  const coded = parts.withCode(name.distributorCode ?? '').filter(isShown);
  const named = mpn === '' ? coded : parts.withMpn(mpn).filter(isShown);
  if (named.length > 0) return chooseAmong(parts, named, coded, name.manufacturer ?? '');

  // Some files keep distributor codes in their part number column. But C1815 is also a transistor,
  // so the line's maker or its own code must agree.
  const codedInMpn = parts.withCode(mpn).filter(isShown);
  const hasWitness = coded.length > 0 || looseKey(name.manufacturer ?? '') !== '';
  if (codedInMpn.length > 0 && hasWitness)
    return chooseAmong(parts, codedInMpn, coded, name.manufacturer ?? '');
  return unsure('SUGGESTED', [...coded, ...codedInMpn, ...similarParts(parts, mpn)].slice(0, SUGGESTIONS));
}

function chooseAmong(
  parts: PartLookup,
  named: CataloguePart[],
  coded: CataloguePart[],
  manufacturer: string,
): MatchResult {
  const namesMaker = looseKey(manufacturer) !== '';
  const maker = namesMaker ? parts.index.makerNamed(manufacturer) : undefined;
  const agreesWithCode = named.filter((part) => coded.length === 0 || coded.includes(part));
  // A distributor code settles the maker, unless the line names another one that the catalogue knows.
  const isSettled = !namesMaker || (coded.length > 0 && !maker);
  const [first, ...others] = agreesWithCode.filter((part) => isSettled || part.maker === maker);
  if (!first) return unsure('SUGGESTED', [...named, ...coded]);
  return others.length === 0 ? exactly(first) : unsure('AMBIGUOUS', [first, ...others]);
}

/** Parts whose number differs in punctuation, or by a suffix on either side. The closest come first. */
export function similarParts(parts: PartLookup, mpn: string): CataloguePart[] {
  const key = looseKey(mpn);
  const shorter = stemsOf(key).flatMap((stem) => parts.withLooseMpn(stem));
  const similar = [...parts.withLooseMpn(key), ...parts.continuing(key), ...shorter];
  return similar.filter(isShown).slice(0, SUGGESTIONS);
}
