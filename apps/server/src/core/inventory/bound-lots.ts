import { ZERO, type Units } from '@partbook/contracts';
import { minus } from '../money';
import { invariant } from '../outcome';
import type { CommandContext } from '../state';
import { changeSetAside, freeShares, oldestFirst, openLot } from './holdings';
import { offersOf } from './offers';
import type { BoundLotRecord } from './records';
import type { WarehouseState } from './warehouse-state';

// A waiting sell stop sets particular pieces aside as an ask does, but nobody can see or buy them.

interface Seller {
  id: number;
  memberId: number;
  lotId: number | null;
}

interface Pieces {
  lotId: number;
  quantity: Units;
}

/** The pieces that an open order has set aside, as an ask or as a stop, oldest first. */
export function piecesOfOrder(warehouse: WarehouseState, orderId: number): readonly Pieces[] {
  return warehouse.boundLots.get(orderId) ?? offersOf(warehouse, orderId);
}

/** What an arriving sell may sell, oldest first: the pieces that it bound as a stop, or else its owner's free ones. */
export function sellableShares(warehouse: WarehouseState, order: Seller, unit: string): Iterable<Pieces> {
  return warehouse.boundLots.get(order.id) ?? freeShares(warehouse, order.memberId, unit, order.lotId);
}

/** Takes one stop's lots in any order. */
export function putBoundLots(warehouse: WarehouseState, lots: readonly BoundLotRecord[]): void {
  const oldestLotFirst = (left: BoundLotRecord, right: BoundLotRecord): number =>
    oldestFirst(openLot(warehouse, left.lotId), openLot(warehouse, right.lotId));
  if (lots[0]) warehouse.boundLots.set(lots[0].orderId, lots.toSorted(oldestLotFirst));
}

/** They are given oldest first. */
export function bindPieces(context: CommandContext, stop: Seller, shares: Pieces[]): void {
  const lots = shares.map(({ lotId, quantity }) => ({ orderId: stop.id, lotId, quantity, open: true }));
  for (const lot of lots) {
    changeSetAside(context, stop.memberId, lot.lotId, 'bound', lot.quantity);
    context.changes.boundLots.add(lot);
  }
  context.state.warehouse.boundLots.set(stop.id, lots);
}

/** Frees these of an order's bound pieces, or all. An order that has none is left alone. */
export function releaseBound(context: CommandContext, stop: Seller, shares?: readonly Pieces[]): void {
  const { boundLots } = context.state.warehouse;
  const lots = boundLots.get(stop.id);
  if (!lots) return;
  const byLot = new Map(lots.map((lot) => [lot.lotId, lot]));
  for (const { lotId, quantity } of shares ?? lots) {
    const lot = byLot.get(lotId);
    invariant(lot && lot.quantity >= quantity, 'only bound pieces are released');
    lot.quantity = minus(lot.quantity, quantity);
    lot.open = lot.quantity > 0n;
    changeSetAside(context, stop.memberId, lotId, 'bound', minus(ZERO, quantity));
    context.changes.boundLots.add(lot);
  }
  const left = lots.filter(({ open }) => open);
  if (left.length === 0) boundLots.delete(stop.id);
  else boundLots.set(stop.id, left);
}
