import { exactKey, type MakerFields } from '@partbook/contracts';
import { memoize } from '../../../platform/memoize';

const COMPANY_FORM =
  /([\s,.]+(INC|INCORPORATED|CORP|CORPORATION|CO|COMPANY|LTD|LIMITED|LLC|GMBH|AG|N\.?V|B\.?V)\.?)+$|(股份)?有限公司$/;

/** Shorter beginnings are shared by too many unrelated parts. */
export const SHORTEST_STEM = 5;
/** Packing and plating suffixes, such as "#TRPBF" or "(LF)(SN)", are no longer than this. */
const LONGEST_SUFFIX = 6;

/** Without punctuation and spaces. It finds suggestions only: SMBJ7.5A and SMBJ75A are different parts. */
export function looseKey(text: string): string {
  return exactKey(text).replace(/[^\p{L}\p{N}]/gu, '');
}

/** What a loose key may be without its suffix, longest first. */
export function stemsOf(key: string): string[] {
  const characters = Array.from(key);
  const count = Math.max(0, Math.min(LONGEST_SUFFIX, characters.length - SHORTEST_STEM));
  return Array.from({ length: count }, (_unused, cut) => characters.slice(0, -cut - 1).join(''));
}

/** "Diodes, Inc." and "DIODES" are one maker. */
export function makerKey(name: string): string {
  return looseKey(exactKey(name).replace(COMPANY_FORM, '')) || looseKey(name);
}

/** The whole name, then each name in a compound such as "TI(德州仪器)" or "Maxim / ADI". */
export const makerKeys = memoize((name): string[] => {
  const pieces = exactKey(name).split(/[()/|]|(?<=[A-Z])\s*(?=\p{sc=Han})|(?<=\p{sc=Han})\s*(?=[A-Z])/u);
  return [...new Set([name, ...pieces].map(makerKey))].filter((key) => key !== '');
});

export function namesOf({ name, nameZh, aliases }: MakerFields): string[] {
  return [name, nameZh, ...aliases].filter((text) => text !== '');
}
