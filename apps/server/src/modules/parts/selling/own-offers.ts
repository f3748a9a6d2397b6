import { lesser } from '../../../core/money';
import type { Queries } from '../../../platform/database/database';
import { scanById } from '../../../platform/database/scan';

interface OwnOffers {
  byLot: Map<number, { lowest: bigint; highest: bigint }>;
  /** By symbol, and then by price: the member's pieces at that level. */
  byMarket: Map<string, Map<bigint, bigint>>;
}

/** The prices of a member's open asks for parts. */
export async function readOwnOffers(queries: Queries, memberId: number): Promise<OwnOffers> {
  const own: OwnOffers = { byLot: new Map(), byMarket: new Map() };
  const chunks = scanById((chunk) =>
    queries.order.findMany({
      ...chunk,
      where: { ...chunk.where, memberId, open: true },
      select: { id: true },
    }),
  );
  for await (const orders of chunks) {
    // Without `open`, so that the database goes by the orders' ids and not through everybody's open offers.
    const offers = await queries.offer.findMany({ where: { orderId: { in: orders.map(({ id }) => id) } } });
    for (const offer of offers.filter(({ open }) => open)) {
      const [lotId, price] = [Number(offer.lotId), BigInt(offer.price)];
      const { lowest = price, highest = price } = own.byLot.get(lotId) ?? {};
      own.byLot.set(lotId, { lowest: lesser(lowest, price), highest: price > highest ? price : highest });
      const levels = own.byMarket.get(offer.symbol) ?? new Map<bigint, bigint>();
      levels.set(price, (levels.get(price) ?? 0n) + BigInt(offer.quantity));
      own.byMarket.set(offer.symbol, levels);
    }
  }
  return own;
}
