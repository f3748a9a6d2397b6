import {
  comparableWeek,
  withStricterRatings,
  type Grade,
  type PassiveParameters,
  type QuoteRequest,
} from '@partbook/contracts';
import { divideUp } from '../../../core/money';
import { forEachInSlices, mapInSlices } from '../../../platform/time-slices';
import type { CataloguePart } from '../catalogue/part-index';
import { distinctLeads, type Lead } from './suggestions/leads';
import type { MatchedLine } from './suggestions/match-lines';

const HUNDREDTHS_OF_A_PERCENT = 10_000n;

/** All the lines of a BOM that name one part, and the same lot or none; or that have no part, and ask for the same. */
export interface Need {
  first: MatchedLine;
  part: CataloguePart | null;
  leads: Lead[];
  sources: number[];
  choiceKeys: Set<string>;
  grade: Grade | undefined;
  pieces: bigint;
  /** The strictest ratings and conditions of its lines, which meet them all. */
  asked: PassiveParameters | null;
  minDateCode: string | null;
  minWeek: number | null;
  singleLot: boolean;
  lotId: number | null;
}

export async function mergeLines(lines: MatchedLine[], request: QuoteRequest): Promise<Need[]> {
  const needs = new Map<string, Need>();
  await forEachInSlices(lines, (matched, position) => {
    const key = identityOf(matched) ?? `line ${position}`;
    const need = needs.get(key) ?? emptyNeed(matched);
    addLine(need, matched, position, request);
    needs.set(key, need);
  });
  return mapInSlices(namedLotsFirst(needs.values()), (need) => forAllBoards(need, request));
}

/** For lines that the buyer wants as one part, whichever that will be. */
export async function mergeIntoOne(lines: MatchedLine[], request: QuoteRequest): Promise<Need> {
  const [first] = lines;
  if (!first) throw new Error('There is no line to merge');
  const leads = distinctLeads(lines.flatMap((matched) => matched.leads));
  const need = { ...emptyNeed(first), part: null, leads };
  await forEachInSlices(lines, (matched, position) => addLine(need, matched, position, request));
  return forAllBoards(need, request);
}

function addLine(need: Need, matched: MatchedLine, position: number, request: QuoteRequest): void {
  const { line, choiceKey } = matched;
  need.sources.push(position);
  if (choiceKey !== null) need.choiceKeys.add(choiceKey);
  need.grade ??= line.grade;
  need.pieces += BigInt(line.quantity);
  const asked = matched.asked?.parameters;
  if (asked) need.asked = withStricterRatings(need.asked ?? asked, asked);
  const minDateCode = line.minDateCode === undefined ? request.minDateCode : line.minDateCode;
  if (minDateCode) tighten(need, minDateCode);
  need.singleLot ||= line.singleLot ?? request.singleLot ?? false;
}

/** Spares are added to the sum, so they are rounded up once. */
function forAllBoards(need: Need, { boards, sparePercent }: QuoteRequest): Need {
  const withSpares = HUNDREDTHS_OF_A_PERCENT + BigInt(Math.round(sparePercent * 100));
  need.pieces = divideUp(need.pieces * BigInt(boards) * withSpares, HUNDREDTHS_OF_A_PERCENT);
  return need;
}

/**
 * In order of first appearance, but a part's named lots come before its other pieces. Lines are priced and bought
 * in turn, and one that takes any lot would use up the lot that a later one names.
 */
function namedLotsFirst(needs: Iterable<Need>): Need[] {
  const byPart = new Map<number | Need, Need[]>();
  for (const need of needs) {
    const key = need.part?.id ?? need;
    const ofPart = byPart.get(key) ?? [];
    byPart.set(key, ofPart);
    ofPart.push(need);
  }
  const anyLotLast = (left: Need, right: Need): number =>
    Number(left.lotId === null) - Number(right.lotId === null);
  return [...byPart.values()].flatMap((ofPart) => ofPart.sort(anyLotLast));
}

function emptyNeed(first: MatchedLine): Need {
  const { line, part, leads } = first;
  return {
    first,
    part,
    leads,
    sources: [],
    choiceKeys: new Set(),
    grade: undefined,
    pieces: 0n,
    asked: null,
    minDateCode: null,
    minWeek: null,
    singleLot: false,
    lotId: line.lotId ? Number(line.lotId) : null,
  };
}

function tighten(need: Need, minDateCode: string): void {
  const minWeek = comparableWeek(minDateCode);
  if (minWeek === null || minWeek <= (need.minWeek ?? 0)) return;
  need.minDateCode = minDateCode;
  need.minWeek = minWeek;
}

/** Null for a line that says too little to be known to repeat another. */
function identityOf({ line, part, choiceKey, asked, leads }: MatchedLine): string | null {
  if (part) return line.lotId ? `part ${part.id} lot ${Number(line.lotId)}` : `part ${part.id}`;
  if (choiceKey === null) return null;
  // A description may ask for what is not read, such as "thin film". Beside a part number it only describes.
  const description = line.mpn || line.distributorCode ? '' : (line.description ?? '');
  return JSON.stringify([choiceKey, description, asked?.parameters, leads.map((lead) => lead.part.id)]);
}
