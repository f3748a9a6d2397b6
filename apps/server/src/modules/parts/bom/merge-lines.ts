import { comparableWeek, exactKey, type Demand, type Grade, type QuoteRequest } from '@partbook/contracts';
import { divideUp } from '../../../core/money';
import { forEachInSlices, mapInSlices } from '../../../platform/time-slices';
import { makerKey } from '../catalogue/keys';
import type { PartLookup } from '../catalogue/look-up';
import { matchPart, type MatchResult } from '../catalogue/matching';

const HUNDREDTHS_OF_A_PERCENT = 10_000n;

/** All the lines of a BOM that name one part, and the same lot or none. */
export interface Need {
  found: MatchResult;
  first: Demand;
  sources: number[];
  grade: Grade | undefined;
  pieces: bigint;
  /** The strictest conditions of its lines, which meet them all. */
  minDateCode: string | null;
  minWeek: number | null;
  singleLot: boolean;
  lotId: number | null;
}

/** Spares are added to the sum, so they are rounded up once. */
export async function mergeLines(index: PartLookup, request: QuoteRequest): Promise<Need[]> {
  const { lines, boards, sparePercent } = request;
  const needs = new Map<string, Need>();
  await forEachInSlices(lines, (line, position) => {
    const found = matchPart(index, line);
    const key = identityOf(line, found) ?? `line ${position}`;
    const need = needs.get(key) ?? emptyNeed(found, line);
    need.sources.push(position);
    need.grade ??= line.grade;
    need.pieces += BigInt(line.quantity);
    const minDateCode = line.minDateCode === undefined ? request.minDateCode : line.minDateCode;
    if (minDateCode) tighten(need, minDateCode);
    need.singleLot ||= line.singleLot ?? request.singleLot ?? false;
    needs.set(key, need);
  });

  const withSpares = HUNDREDTHS_OF_A_PERCENT + BigInt(Math.round(sparePercent * 100));
  return mapInSlices(namedLotsFirst(needs.values()), (need) => {
    need.pieces = divideUp(need.pieces * BigInt(boards) * withSpares, HUNDREDTHS_OF_A_PERCENT);
    return need;
  });
}

/**
 * In order of first appearance, but a part's named lots come before its other pieces. Lines are priced and bought
 * in turn, and one that takes any lot would use up the lot that a later one names.
 */
function namedLotsFirst(needs: Iterable<Need>): Need[] {
  const byPart = new Map<number | Need, Need[]>();
  for (const need of needs) {
    const key = need.found.part?.id ?? need;
    const ofPart = byPart.get(key) ?? [];
    byPart.set(key, ofPart);
    ofPart.push(need);
  }
  const anyLotLast = (left: Need, right: Need): number =>
    Number(left.lotId === null) - Number(right.lotId === null);
  return [...byPart.values()].flatMap((ofPart) => ofPart.sort(anyLotLast));
}

function emptyNeed(found: MatchResult, first: Demand): Need {
  const lotId = first.lotId ? Number(first.lotId) : null;
  return {
    found,
    first,
    sources: [],
    grade: undefined,
    pieces: 0n,
    minDateCode: null,
    minWeek: null,
    singleLot: false,
    lotId,
  };
}

function tighten(need: Need, minDateCode: string): void {
  const minWeek = comparableWeek(minDateCode);
  if (minWeek === null || minWeek <= (need.minWeek ?? 0)) return;
  need.minDateCode = minDateCode;
  need.minWeek = minWeek;
}

/** Null for a line that names nothing, which cannot be known to repeat another. */
function identityOf(line: Demand, { part, candidates }: MatchResult): string | null {
  if (part) return line.lotId ? `part ${part.id} lot ${Number(line.lotId)}` : `part ${part.id}`;
  const name = exactKey(line.mpn ?? '') || exactKey(line.distributorCode ?? '');
  if (name === '') return null;
  return JSON.stringify([name, makerKey(line.manufacturer ?? ''), candidates.map(({ id }) => id)]);
}
