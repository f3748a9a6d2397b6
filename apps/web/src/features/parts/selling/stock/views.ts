import type { StockRow } from '@partbook/contracts';
import { compare, exact } from '@/shared/format/exact';
import { normaliseText } from '@/shared/forms/normalise';

export function isUndercut({ price, bestAsk }: StockRow): boolean {
  return price !== null && bestAsk !== null && exact(bestAsk) < exact(price);
}

export const FILTERS = {
  allLots: () => true,
  unoffered: (row) => row.price === null,
  onOffer: (row) => row.price !== null,
  undercut: isUndercut,
  wanted: (row) => row.demand.buyers > 0 || row.bestBid !== null,
} satisfies Record<string, (row: StockRow) => boolean>;

/** The largest comes first. Rows arrive in the order of their part numbers, which breaks ties. */
export const ORDERS = {
  byMpn: () => '0',
  byNewest: (row) => row.lotId,
  byPieces: (row) => row.quantity,
  byDemand: (row) => row.demand.quantity,
  byStorage: (row) => row.storageCost,
} satisfies Record<string, (row: StockRow) => string>;

export type View = {
  q: string;
  show: keyof typeof FILTERS;
  order: keyof typeof ORDERS;
};

export function rowsInView(rows: StockRow[], { q, show, order }: View): StockRow[] {
  const words = normaliseText(q).toUpperCase().split(/\s+/);
  return rows
    .filter(FILTERS[show])
    .filter(({ mpn, brand, brandZh, dateCode, lotId }) => {
      const text = `${mpn} ${brand} ${brandZh} ${dateCode} #${lotId}`.toUpperCase();
      return words.every((word) => text.includes(word));
    })
    .map((row) => ({ row, size: exact(ORDERS[order](row)) }))
    .sort((left, right) => compare(right.size, left.size))
    .map(({ row }) => row);
}
