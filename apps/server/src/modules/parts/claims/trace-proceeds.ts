import { WITHDRAWAL_STATUS } from '@partbook/contracts';
import type { ShipmentItem } from '@partbook/prisma/sqlite';
import { isSameDelivery } from '../../../core/claims/claims';
import type { ClaimRecord } from '../../../core/inventory/claim-records';
import { lesser } from '../../../core/money';
import type { Queries } from '../../../platform/database/database';
import { scanByKey } from '../../../platform/database/scan';
import { scanLotFills } from './lot-fills';

interface Departure {
  shipmentId: number;
  lotId: number;
  memberId: number;
  quantity: bigint;
  /** When the pieces were set aside. */
  time: number;
}

/** The lot's pieces in shipments that have not failed, oldest first. */
async function readDepartures(queries: Queries, lotId: number): Promise<Departure[]> {
  const departures: Departure[] = [];
  const chunks = scanByKey<'shipmentId', bigint, ShipmentItem>('shipmentId', 0n, (chunk) =>
    queries.shipmentItem.findMany({ ...chunk, where: { ...chunk.where, lotId } }),
  );
  for await (const items of chunks) {
    const quantities = new Map(items.map(({ shipmentId, quantity }) => [shipmentId, BigInt(quantity)]));
    const shipments = await queries.shipment.findMany({
      where: { id: { in: [...quantities.keys()] }, status: { not: WITHDRAWAL_STATUS.FAILED } },
      select: { id: true, memberId: true, time: true },
      orderBy: { id: 'asc' },
    });
    for (const { id, memberId, time } of shipments) {
      departures.push({
        shipmentId: Number(id),
        lotId,
        memberId,
        quantity: quantities.get(id) ?? 0n,
        time: Number(time),
      });
    }
  }
  return departures;
}

/** Each member's pieces of a lot, with what its consignor received for them. */
class TracedHoldings {
  private readonly holdings = new Map<number, { pieces: bigint; received: bigint }>();

  add(memberId: number, pieces: bigint, received: bigint): void {
    const held = this.holdings.get(memberId) ?? { pieces: 0n, received: 0n };
    this.holdings.set(memberId, { pieces: held.pieces + pieces, received: held.received + received });
  }

  /** Pieces leave with the average of what is held. Those that came by no recorded fill carry nothing. */
  take(memberId: number, quantity: bigint): bigint {
    const held = this.holdings.get(memberId);
    if (!held?.pieces) return 0n;
    const pieces = lesser(quantity, held.pieces);
    const received = (held.received * pieces) / held.pieces;
    this.add(memberId, -pieces, -received);
    return received;
  }
}

/** `RefundBasis` explains these. */
type Totals = Record<'bought' | 'paid' | 'delivered' | 'received' | 'receivedForLot', bigint>;

/**
 * Replays the fills and shipments of a lot's family, and so follows the consignor's proceeds through every resale
 * and regrade into the claim's delivery. No later price adds to them.
 */
export async function traceProceeds(queries: Queries, claim: ClaimRecord, family: number[]): Promise<Totals> {
  const totals = { bought: 0n, paid: 0n, delivered: 0n, received: 0n, receivedForLot: 0n };
  const holdings = new TracedHoldings();
  const departures: Departure[] = [];
  for (const lotId of family) departures.push(...(await readDepartures(queries, lotId)));
  departures.sort((left, right) => right.shipmentId - left.shipmentId);

  // A purchase ships in the instant of its fills, so of equal times the fills come first.
  function shipBefore(time: number): void {
    for (let next = departures.at(-1); next && next.time < time; next = departures.at(-1)) {
      departures.pop();
      const received = holdings.take(next.memberId, next.quantity);
      if (isSameDelivery(next, claim)) Object.assign(totals, { delivered: next.quantity, received });
    }
  }

  for await (const fills of scanLotFills(queries, family)) {
    for (const { buyerId, sellerId, quantity, paid, proceeds, time } of fills) {
      shipBefore(time);
      const isFirstSale = sellerId === claim.consignorId;
      if (isFirstSale) totals.receivedForLot += proceeds;
      holdings.add(buyerId, quantity, isFirstSale ? proceeds : holdings.take(sellerId, quantity));
      if (buyerId !== claim.memberId) continue;
      totals.bought += quantity;
      totals.paid += paid;
    }
  }
  shipBefore(Infinity);
  return totals;
}
