import {
  compareParameters,
  isDoubt,
  LIMITS,
  type PassiveParameters,
  type QuoteRequest,
} from '@partbook/contracts';
import { filterInSlices, forEachInSlices, mapInSlices } from '../../../../platform/time-slices';
import type { Services } from '../../../services';
import { lookUp, type PartLookup } from '../../catalogue/look-up';
import { matchPart, similarParts, type MatchResult } from '../../catalogue/matching';
import type { CataloguePart } from '../../catalogue/part-index';
import { findPassives } from '../../catalogue/passives';
import { isInStock } from '../../catalogue/present';
import { askedBy, type Asked } from './asked';
import { readChoices } from './choices';
import {
  alternateLeads,
  distinctLeads,
  elsewhereLeads,
  fallsShort,
  leadsOf,
  namedLeads,
  parametersElsewhere,
  stemLeads,
  type Lead,
} from './leads';
import { mpnsElsewhere, type MpnsElsewhere } from './mpns-elsewhere';
import { readLine, type Reading } from './read-line';

const NO_WORDS: MpnsElsewhere = { inCodes: [], inWords: [], stem: null };

/** A line has its part, or else leads for the buyer to confirm, or neither. */
export interface MatchedLine extends Reading {
  /** By its MPN, maker and distributor code alone. */
  found: MatchResult;
  part: CataloguePart | null;
  asked: Asked | null;
  leads: Lead[];
}

/** Which lines get leads: those that have no part to buy, or every one. */
type Scope = 'unsettled' | 'all';

export async function matchLines(
  services: Services,
  request: QuoteRequest,
  memberId: number | null,
  scope: Scope,
): Promise<MatchedLine[]> {
  const { catalogue, views } = services;
  const parts = await lookUp(catalogue, request.lines, { similar: true });
  const lines = await mapInSlices(request.lines, (line) => matchByName(parts, readLine(line)));
  const isUnsettled = ({ line, part }: MatchedLine): boolean =>
    part === null || (part.id !== Number(line.partId) && !isInStock(views, part));
  const open = scope === 'all' ? lines : await filterInSlices(lines, isUnsettled);

  await addRememberedLeads(services, open, memberId, request);
  await addLeadsByName(services, open);
  await addLeadsByValue(services, open, scope);
  await forEachInSlices(open, (matched) => {
    const { line, asked } = matched;
    const isNear = scope === 'all' || matched.found.match === 'SUGGESTED';
    const similar = leadsOf(isNear ? similarParts(parts, line.mpn ?? '') : [], 'SIMILAR', true);
    const near = similar.filter(({ part }) => !fallsShort(part, asked?.sought));
    matched.leads = distinctLeads([...matched.leads, ...near]);
    if (scope === 'unsettled') settle(services, matched);
  });
  return lines;
}

function matchByName(parts: PartLookup, reading: Reading): MatchedLine {
  const { partId, ...names } = reading.line;
  const found = matchPart(parts, names);
  const chosen = partId === undefined ? undefined : parts.part(Number(partId));
  const part = chosen && !chosen.hidden ? chosen : found.part;
  return { ...reading, found, part, asked: askedBy(reading, found), leads: [] };
}

/** A part that nobody sells gives way only to one that somebody does, and not if the buyer kept it last time. */
function settle({ views }: Services, matched: MatchedLine): void {
  const { part, leads } = matched;
  if (!part) return;
  const wasKept = leads.some((lead) => lead.reason === 'REMEMBERED' && lead.part.id === part.id);
  if (!wasKept && leads.some((lead) => isInStock(views, lead.part))) matched.part = null;
  else matched.leads = [];
}

async function addRememberedLeads(
  services: Services,
  lines: MatchedLine[],
  memberId: number | null,
  { choices }: QuoteRequest,
): Promise<void> {
  const keys = lines.flatMap(({ choiceKey }) => choiceKey ?? []);
  const chosen = await readChoices(services, memberId, keys, choices);
  if (chosen.size === 0) return;
  const wanted = keys.map((key) => ({ partId: chosen.get(key) }));
  const parts = await lookUp(services.catalogue, wanted);
  await forEachInSlices(lines, ({ choiceKey, leads }) => {
    const partId = chosen.get(choiceKey ?? '');
    const part = partId === undefined ? undefined : parts.part(partId);
    if (part) leads.push(...leadsOf([part], 'REMEMBERED'));
  });
}

/** Its own names, its alternates, and part numbers in its other cells. */
async function addLeadsByName({ catalogue }: Services, lines: MatchedLine[]): Promise<void> {
  const worded = await mapInSlices(lines, (matched) => {
    const isKnown = matched.found.match === 'EXACT' || matched.found.match === 'AMBIGUOUS';
    return { matched, words: isKnown ? NO_WORDS : mpnsElsewhere(matched.line) };
  });
  const names = await mapInSlices(worded, ({ matched, words }) => [
    ...(matched.line.alternates ?? []),
    ...[...words.inCodes, ...words.inWords].map((mpn) => ({ mpn })),
  ]);
  const parts = await lookUp(catalogue, names.flat());
  const stems = worded.flatMap(({ words }) => (words.stem === null ? [] : { mpn: words.stem }));
  const nearStems = await lookUp(catalogue, stems, { similar: true });

  await forEachInSlices(worded, ({ matched, words }) => {
    const { line, found } = matched;
    matched.asked = askedBy(matched, found, parametersElsewhere(parts, words));
    matched.leads.push(
      ...namedLeads(line, found),
      ...alternateLeads(parts, line),
      ...elsewhereLeads(parts, matched, words),
      ...stemLeads(nearStems, words.stem),
    );
  });
}

function meets({ parameters }: CataloguePart, sought: PassiveParameters): boolean {
  return parameters !== null && !compareParameters(sought, parameters).some(isDoubt);
}

/** Listed parts are in memory. The database is asked for more only where none of those will do. */
async function addLeadsByValue(
  { catalogue, views }: Services,
  lines: MatchedLine[],
  scope: Scope,
): Promise<void> {
  const index = await catalogue.current();
  const unserved: { matched: MatchedLine; asked: Asked }[] = [];
  function add({ leads }: MatchedLine, { sought, isByMpn }: Asked, parts: CataloguePart[]): void {
    const fitting = parts.filter((part) => !fallsShort(part, sought));
    leads.push(...leadsOf(fitting, isByMpn ? 'EQUIVALENT' : 'VALUE'));
  }

  await forEachInSlices(lines, (matched) => {
    const { asked, part, leads } = matched;
    const hasOwnPart = leads.some((lead) => lead.reason === 'NAMED' && isInStock(views, lead.part));
    if (!asked || (hasOwnPart && scope === 'unsettled')) return;
    const listed = index.listedPassives(asked.sought).filter(({ hidden }) => !hidden);
    add(matched, asked, listed);
    const isServed =
      part !== null || listed.some((each) => meets(each, asked.sought) && isInStock(views, each));
    if (scope === 'all' || !isServed) unserved.push({ matched, asked });
  });

  const limit = scope === 'all' ? LIMITS.likelyParts : LIMITS.lineCandidates;
  const sought = unserved.map(({ asked }) => asked.sought);
  const found = await findPassives(catalogue, sought, limit);
  await forEachInSlices(unserved, ({ matched, asked }, position) =>
    add(matched, asked, found[position] ?? []),
  );
}
