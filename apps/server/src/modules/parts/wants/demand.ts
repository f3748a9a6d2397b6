import { comparableWeek, formatUnitsOrNull, PART_PRICE_SCALE, type WantedTotal } from '@partbook/contracts';
import { mapInSlices } from '../../../platform/time-slices';
import type { Services } from '../../services';
import { fitsPart, fitsWeek, type Candidate } from './fit';
import { keysOf, type Identity } from './naming';
import { readWantsByKey, type OpenWant } from './open-wants';

/** Pieces that somebody could sell. */
export interface Stock {
  part: Identity & Candidate;
  /** Without one, no want is left out for its date code. */
  dateCode?: string;
  receivedTime?: number;
}

export function totalOf(wants: OpenWant[]): WantedTotal {
  let highest: bigint | null = null;
  for (const { maxPrice } of wants) {
    if (maxPrice !== null && maxPrice > (highest ?? 0n)) highest = maxPrice;
  }
  return {
    quantity: String(wants.reduce((sum, { remaining }) => sum + remaining, 0)),
    buyers: new Set(wants.map(({ memberId }) => memberId)).size,
    targetPrice: formatUnitsOrNull(highest, PART_PRICE_SCALE),
  };
}

/** For each item, the other members' open wants that it fits at some price. */
export async function readDemand(
  services: Services,
  stock: Stock[],
  sellerId: number,
): Promise<WantedTotal[]> {
  const keys = await mapInSlices(stock, ({ part }) => keysOf(part));
  const wantsByKey = await readWantsByKey(services, keys.flat(), { memberId: { not: sellerId } });
  return mapInSlices(stock, ({ part, dateCode, receivedTime }, position) => {
    const wants = (keys[position] ?? []).flatMap((key) => wantsByKey.get(key) ?? []);
    const week = dateCode === undefined ? Infinity : comparableWeek(dateCode, receivedTime);
    return totalOf(wants.filter((want) => fitsPart(want, part) && fitsWeek(want, week)));
  });
}
