import {
  compareParameters,
  exactKey,
  isMismatch,
  type Demand,
  type PassiveParameters,
  type SuggestionReason,
} from '@partbook/contracts';
import { looseKey } from '../../catalogue/keys';
import type { PartLookup } from '../../catalogue/look-up';
import { matchPart, similarParts, type MatchResult } from '../../catalogue/matching';
import type { CataloguePart } from '../../catalogue/part-index';
import { decodeMpn } from '../../parameters/decode-mpn';
import { hasOtherValue } from './asked';
import type { MpnsElsewhere } from './mpns-elsewhere';
import type { Reading } from './read-line';

/** A part that may fill a line. It becomes a candidate once it is priced and ranked. */
export interface Lead {
  part: CataloguePart;
  reason: SuggestionReason;
  /** Nothing on the line vouches for it. */
  isGuess: boolean;
}

export function leadsOf(parts: CataloguePart[], reason: SuggestionReason, isGuess = false): Lead[] {
  return parts.filter(({ hidden }) => !hidden).map((part) => ({ part, reason, isGuess }));
}

/** A part keeps its first reason. */
export function distinctLeads(leads: Lead[]): Lead[] {
  const byPart = new Map<number, Lead>();
  for (const lead of leads) {
    if (!byPart.has(lead.part.id)) byPart.set(lead.part.id, lead);
  }
  return [...byPart.values()];
}

export function fallsShort({ parameters }: CataloguePart, asked: PassiveParameters | undefined): boolean {
  return asked !== undefined && parameters !== null && compareParameters(asked, parameters).some(isMismatch);
}

/** The parts that have the line's own MPN or distributor code. */
export function namedLeads(line: Demand, { part, candidates }: MatchResult): Lead[] {
  const names = [line.mpn, line.distributorCode].map((name) => exactKey(name ?? ''));
  const isNamed = ({ mpnKey, distributorCodes }: CataloguePart): boolean =>
    [mpnKey, ...distributorCodes.map(exactKey)].some((key) => names.includes(key));
  return leadsOf(part ? [part] : candidates.filter(isNamed), 'NAMED');
}

export function alternateLeads(parts: PartLookup, { alternates }: Demand): Lead[] {
  const allowed = (alternates ?? []).flatMap((alternate) => {
    const { part } = matchPart(parts, alternate);
    return part ?? parts.withLooseMpn(looseKey(alternate.mpn ?? ''));
  });
  return leadsOf(allowed, 'ALTERNATE');
}

export function elsewhereLeads(parts: PartLookup, reading: Reading, words: MpnsElsewhere): Lead[] {
  function withMpns(mpns: string[]): CataloguePart[] {
    const found = mpns.flatMap((mpn) => parts.withLooseMpn(looseKey(mpn)));
    return found.filter(({ parameters }) => !hasOtherValue(reading, parameters));
  }
  const hasOwnMpn = Boolean(reading.line.mpn);
  // Cutting a code's ending may leave another part's number, as 1N4148W is of 1N4148WS.
  const inCodes = withMpns(words.inCodes);
  const isCutShort = ({ looseMpn }: CataloguePart): boolean =>
    inCodes.some((other) => other.looseMpn !== looseMpn && other.looseMpn.startsWith(looseMpn));
  return [
    ...inCodes.flatMap((part) => leadsOf([part], 'ELSEWHERE', isCutShort(part))),
    ...leadsOf(withMpns(words.inWords), 'ELSEWHERE', hasOwnMpn),
  ];
}

/** What each word would be as a chip passive, by the catalogue or else by its maker's numbering. */
export function parametersElsewhere(parts: PartLookup, words: MpnsElsewhere): (PassiveParameters | null)[] {
  return [...words.inCodes, ...words.inWords].map((word) => {
    const [part] = parts.withLooseMpn(looseKey(word));
    return part ? part.parameters : decodeMpn(word);
  });
}

/** The beginning of a passive's number does not settle its value, so those are left to the match by value. */
export function stemLeads(parts: PartLookup, stem: string | null): Lead[] {
  const similar = stem === null ? [] : similarParts(parts, stem);
  return leadsOf(
    similar.filter(({ parameters }) => parameters === null),
    'SIMILAR',
    true,
  );
}
