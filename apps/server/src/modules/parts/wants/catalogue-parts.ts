import type { StockToCheck } from '@partbook/contracts';
import { forEachInSlices, mapInSlices } from '../../../platform/time-slices';
import type { Services } from '../../services';
import { lookUp, type PartLookup } from '../catalogue/look-up';
import { matchPart } from '../catalogue/matching';
import type { CataloguePart, PartListing } from '../catalogue/part-index';
import { CODE_KEY } from './naming';
import type { OpenWant } from './open-wants';

/** The books of the parts that each want's key names today, by that key. */
export async function listingsOfWants(
  { catalogue }: Services,
  wants: OpenWant[],
): Promise<Map<string, PartListing[]>> {
  const distinct = [...new Map(wants.map((want) => [want.partKey, want])).values()];
  const names = distinct
    .filter(({ requirements }) => requirements === null)
    .map(({ partKey, mpn }) => (partKey.startsWith(CODE_KEY) ? { distributorCode: mpn } : { mpn }));
  const parts = await lookUp(catalogue, names);
  const listings = new Map<string, PartListing[]>();
  await forEachInSlices(distinct, (want) => {
    listings.set(
      want.partKey,
      partsOf(parts, want).flatMap((part) => part.listings),
    );
  });
  return listings;
}

function partsOf(parts: PartLookup, { partKey, mpn, requirements }: OpenWant): readonly CataloguePart[] {
  if (requirements) return parts.index.listedPassives(requirements);
  return partKey.startsWith(CODE_KEY) ? parts.withCode(mpn) : parts.withMpn(mpn);
}

/** A unit that is not a part's is left out. */
export async function listingsOfUnits(
  { catalogue }: Services,
  units: string[],
): Promise<Map<string, PartListing>> {
  const index = await catalogue.current();
  return new Map(
    units.flatMap((unit) => index.listing(unit) ?? []).map((listing) => [listing.unit, listing]),
  );
}

export async function exactParts(
  { catalogue }: Services,
  lines: StockToCheck[],
): Promise<(CataloguePart | null)[]> {
  const parts = await lookUp(catalogue, lines);
  return mapInSlices(lines, (line) => matchPart(parts, line).part);
}
