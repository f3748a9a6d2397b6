import { exactKey, type PassiveParameters } from '@partbook/contracts';
import { memoize } from '../../../../platform/memoize';
import { looseKey, namesOf } from '../keys';
import type { PartData } from '../part-index';

export const RATINGS = ['tolerance', 'voltage', 'power', 'current'] as const;
export type Rating = (typeof RATINGS)[number];

/** Control characters, which neither a part's texts nor a search can hold. */
const WORD_START = '\u0001';
const KEY_EDGE = '\u0002';

/** What a search sees of a part. */
export interface SearchDocument extends Record<Rating, number | null> {
  mpnKey: string;
  looseMpn: string;
  /** The maker's names, genres, package and descriptions, as `markWords` gives them. */
  words: string;
  /** The maker's id and the distributor codes, each as `enclosed` gives it. */
  keys: string;
  hidden: boolean;
  /** What the filters ask for. */
  tags: string[];
}

/** A short name keeps the index small. */
export const tag = {
  maker: (id: number): string => `M${id}`,
  code: (key: string): string => `C${key}`,
  genre: memoize((name) => `G${exactKey(name)}`),
  package: memoize((name) => `P${looseKey(name)}`),
  kind: (kind: string): string => `K${kind.charAt(0)}`,
  value: (kind: string, value: number): string => `V${kind.charAt(0)}${value}`,
  hasValue: (kind: string): string => `H${kind.charAt(0)}`,
  size: (size: string): string => `S${size}`,
  dielectric: (name: string): string => `D${name}`,
  band: (rating: Rating, band: number): string => `R${rating.charAt(0)}${band}`,
};

export const LOWEST_BAND = -5;
export const HIGHEST_BAND = 9;

/** Ratings are indexed in bands that double, so that "at least 50 V" is a few tags whatever figures there are. */
export function bandOf(figure: number): number {
  return Math.min(HIGHEST_BAND, Math.max(LOWEST_BAND, Math.floor(Math.log2(figure))));
}

export function isNoWorse(rating: Rating, offered: number, asked: number): boolean {
  return rating === 'tolerance' ? offered <= asked : offered >= asked;
}

/** Marks where each word begins. A marked text then contains a marked search only if it begins a word there. */
export function markWords(folded: string): string {
  return folded.replace(/[A-Z\d]+/g, `${WORD_START}$&`);
}

export function unmarked(words: string): string {
  return words.replaceAll(WORD_START, '');
}

export function enclosed(key: string): string {
  return `${KEY_EDGE}${key}${KEY_EDGE}`;
}

const wordsOf = (text: string): string => markWords(exactKey(text));
/** For texts that many parts share. */
const wordsOfLabel = memoize(wordsOf);

export function documentOf(part: PartData): SearchDocument {
  const { maker, parameters } = part;
  const labels = [
    ...namesOf(maker),
    part.genreZh,
    part.genreEn,
    ...new Set([part.package, looseKey(part.package), parameters?.size ?? '']),
    parameters?.dielectric ?? '',
  ];
  const descriptions = [part.descriptionZh, part.descriptionEn];
  const keys = [tag.maker(maker.id), ...part.distributorCodes.map((code) => tag.code(exactKey(code)))];
  return {
    mpnKey: part.mpnKey,
    looseMpn: part.looseMpn,
    words: [...labels.map(wordsOfLabel), ...descriptions.map(wordsOf)].filter(Boolean).join(' '),
    keys: keys.map(enclosed).join(''),
    hidden: part.hidden,
    tags: [
      ...keys,
      tag.genre(part.genreZh),
      tag.genre(part.genreEn),
      tag.package(part.package),
      ...(parameters ? parameterTags(parameters) : []),
    ],
    tolerance: parameters?.tolerance ?? null,
    voltage: parameters?.voltage ?? null,
    power: parameters?.power ?? null,
    current: parameters?.current ?? null,
  };
}

function parameterTags(parameters: PassiveParameters): string[] {
  const { kind, value, size, dielectric } = parameters;
  const tags = [tag.kind(kind)];
  if (value !== null) tags.push(tag.hasValue(kind), tag.value(kind, value));
  if (size !== null) tags.push(tag.size(size));
  if (dielectric !== null) tags.push(tag.dielectric(dielectric));
  for (const rating of RATINGS) {
    const figure = parameters[rating];
    if (figure !== null) tags.push(tag.band(rating, bandOf(figure)));
  }
  return tags;
}
