import type { Listing, Maker } from '@partbook/prisma/sqlite';
import type { Queries } from '../../../platform/database/database';
import { collect, findByKeys, scanInChunks } from '../../../platform/database/scan';
import type { CatalogueRows } from './part-index';

/**
 * The makers and listed parts that were written after a revision. They are read in chunks, so that trading
 * carries on meanwhile, and by revision, so that a row which is edited meanwhile is met again.
 */
export async function readChanges({ listing, part, maker }: Queries, seen: number): Promise<CatalogueRows> {
  const unseen = (last?: { revision: number }): { gte: number } => ({ gte: last?.revision ?? seen + 1 });
  const afterId = (take: number, last: Maker | undefined): ChunkById => ({
    where: { revision: unseen(last), NOT: last && { revision: last.revision, id: { lte: last.id } } },
    orderBy: [{ revision: 'asc' }, { id: 'asc' }],
    take,
  });
  const listingChunks = scanInChunks<Listing>((take, last) =>
    listing.findMany({
      where: { revision: unseen(last), NOT: last && { revision: last.revision, unit: { lte: last.unit } } },
      orderBy: [{ revision: 'asc' }, { unit: 'asc' }],
      take,
    }),
  );
  // In this order, whatever a row refers to is read after it, and so cannot be missed.
  const listings = await collect(listingChunks);
  const parts = await findByKeys(
    listings.map(({ partId }) => partId),
    (ids) => part.findMany({ where: { id: { in: ids } } }),
  );
  const makers = await collect(scanInChunks<Maker>((take, last) => maker.findMany(afterId(take, last))));
  return { makers, parts, listings };
}

interface ChunkById {
  where: { revision: { gte: number }; NOT?: { revision: number; id: { lte: number } } };
  orderBy: [{ revision: 'asc' }, { id: 'asc' }];
  take: number;
}
