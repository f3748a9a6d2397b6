import { forEachInSlices } from '../../../platform/time-slices';
import type { Services } from '../../services';
import type { PartListing } from '../catalogue/part-index';
import { readHeldLots, type HeldLot } from '../warehouse/holdings';

export interface OwnLot extends HeldLot {
  listing: PartListing;
}

export async function readOwnLots({ database, catalogue }: Services, memberId: number): Promise<OwnLot[]> {
  const held = await readHeldLots(database.prisma, memberId);
  // After the holdings, so that it knows every part among them.
  const index = await catalogue.current();
  const lots: OwnLot[] = [];
  await forEachInSlices(held, ({ lot, share }) => {
    const listing = index.listing(lot.unit);
    if (listing) lots.push({ lot, share, listing });
  });
  return lots;
}
