import { asUnits, dateCodeWeek, ZERO, type Units } from '@partbook/contracts';
import { lesser, minus, plus } from '../money';
import { invariant } from '../outcome';
import type { CommandContext } from '../state';
import type { HoldingRecord, LotRecord } from './records';
import { endRun, markBilled } from './storage-runs';
import type { WarehouseState } from './warehouse-state';

type Dated = Pick<LotRecord, 'id' | 'dateCode' | 'receivedTime'>;

export function oldestFirst(left: Dated, right: Dated): number {
  return (
    dateCodeWeek(left.dateCode, left.receivedTime) - dateCodeWeek(right.dateCode, right.receivedTime) ||
    left.receivedTime - right.receivedTime ||
    left.id - right.id
  );
}

export function openLot({ lots }: WarehouseState, lotId: number): LotRecord {
  const lot = lots.get(lotId);
  invariant(lot, `lot ${lotId} is in the warehouse`);
  return lot;
}

/** A member's holdings of one part, oldest first. */
export function holdingsOf({ holdings }: WarehouseState, memberId: number, unit: string): HoldingRecord[] {
  return holdings.get(memberId)?.get(unit) ?? [];
}

export function findHolding(
  { holdingsByLot }: WarehouseState,
  memberId: number,
  lotId: number,
): HoldingRecord | undefined {
  return holdingsByLot.get(memberId)?.get(lotId);
}

/** The pieces that no shipment, ask or stop has set aside. */
function unclaimed({ quantity, reserved, offered, bound }: HoldingRecord): Units {
  return asUnits(quantity - reserved - offered - bound);
}

export function holdersOf(warehouse: WarehouseState, { id, unit }: LotRecord): HoldingRecord[] {
  const members = [...(warehouse.holders.get(unit) ?? [])];
  return members.flatMap((memberId) => findHolding(warehouse, memberId, id) ?? []);
}

/** Where a lot belongs among holdings that are oldest first. */
function placeAmong(warehouse: WarehouseState, shares: HoldingRecord[], lot: LotRecord): number {
  let [low, high] = [0, shares.length];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    const share = shares[middle];
    if (share && oldestFirst(openLot(warehouse, share.lotId), lot) < 0) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function putHolding(warehouse: WarehouseState, holding: HoldingRecord): HoldingRecord {
  const { holdings, holdingsByLot, holders } = warehouse;
  const { memberId, unit, lotId } = holding;
  const shares = holdingsOf(warehouse, memberId, unit);
  shares.splice(placeAmong(warehouse, shares, openLot(warehouse, lotId)), 0, holding);
  const byLot = holdingsByLot.get(memberId) ?? new Map<number, HoldingRecord>();
  holdingsByLot.set(memberId, byLot.set(lotId, holding));
  holdings.set(memberId, (holdings.get(memberId) ?? new Map<string, HoldingRecord[]>()).set(unit, shares));
  holders.set(unit, (holders.get(unit) ?? new Set<number>()).add(memberId));
  return holding;
}

/** For when a lot's date code has been corrected. */
export function sortHoldings(warehouse: WarehouseState, memberId: number, unit: string): void {
  holdingsOf(warehouse, memberId, unit).sort((left, right) =>
    oldestFirst(openLot(warehouse, left.lotId), openLot(warehouse, right.lotId)),
  );
}

function dropHolding({ holdings, holdingsByLot, holders }: WarehouseState, holding: HoldingRecord): void {
  const { memberId, unit } = holding;
  const parts = holdings.get(memberId);
  const shares = parts?.get(unit);
  const members = holders.get(unit);
  invariant(parts && shares && members, 'only a holding in the warehouse is emptied');
  shares.splice(shares.indexOf(holding), 1);
  holdingsByLot.get(memberId)?.delete(holding.lotId);
  if (shares.length > 0) return;
  parts.delete(unit);
  members.delete(memberId);
  if (members.size === 0) holders.delete(unit);
  if (parts.size > 0) return;
  holdings.delete(memberId);
  holdingsByLot.delete(memberId);
}

export interface Share {
  lotId: number;
  unit: string;
  quantity: Units;
}

/** The only way that a holding's pieces, or those that pay storage, change. The member's balance is the caller's business. */
export function changeHolding(
  context: CommandContext,
  memberId: number,
  { lotId, unit }: Omit<Share, 'quantity'>,
  change: { quantity?: Units; reserved?: Units },
): void {
  const { state, changes } = context;
  const { warehouse } = state;
  context.billStorageOf(memberId);
  // Somebody who held nothing owes nothing for the days since their last bill.
  markBilled(context, memberId);

  const holding =
    findHolding(warehouse, memberId, lotId) ??
    putHolding(warehouse, {
      lotId,
      memberId,
      unit,
      quantity: ZERO,
      reserved: ZERO,
      offered: ZERO,
      bound: ZERO,
      sinceDay: 0,
      open: true,
    });
  endRun(context, holding, openLot(warehouse, lotId));
  holding.quantity = plus(holding.quantity, change.quantity ?? ZERO);
  holding.reserved = plus(holding.reserved, change.reserved ?? ZERO);
  invariant(holding.reserved >= 0n && unclaimed(holding) >= 0n, 'only held pieces are reserved');
  holding.open = holding.quantity > 0n;
  if (!holding.open) dropHolding(warehouse, holding);
  changes.holdings.set(`${lotId}:${memberId}`, holding);
}

/** Offered and bound pieces pay storage like free ones, so this ends no storage run. */
export function changeSetAside(
  { state: { warehouse }, changes }: CommandContext,
  memberId: number,
  lotId: number,
  purpose: 'offered' | 'bound',
  change: Units,
): void {
  const holding = findHolding(warehouse, memberId, lotId);
  invariant(holding, 'only a holder sets a lot aside');
  holding[purpose] = plus(holding[purpose], change);
  invariant(holding[purpose] >= 0n && unclaimed(holding) >= 0n, 'only held pieces are set aside');
  changes.holdings.set(`${lotId}:${memberId}`, holding);
}

/** A member's pieces that no shipment, ask, stop or quarantine holds, oldest first. With a `lotId`, only that lot's. */
export function* freeShares(
  warehouse: WarehouseState,
  memberId: number,
  unit: string,
  lotId: number | null,
): Generator<Share> {
  const holdings =
    lotId === null ? holdingsOf(warehouse, memberId, unit) : [findHolding(warehouse, memberId, lotId)];
  for (const holding of holdings) {
    if (holding?.unit !== unit) continue;
    const quantity = unclaimed(holding);
    if (quantity === 0n || openLot(warehouse, holding.lotId).status !== 'AVAILABLE') continue;
    yield { lotId: holding.lotId, unit, quantity };
  }
}

export function totalOf(shares: Iterable<{ quantity: Units }>): Units {
  let total = ZERO;
  for (const { quantity } of shares) total = plus(total, quantity);
  return total;
}

/** The first pieces of some shares, which the caller knows to be enough. */
export function takeFirst<Pieces extends { quantity: Units }>(
  shares: Iterable<Pieces>,
  wanted: Units,
): Pieces[] {
  const taken: Pieces[] = [];
  let missing = wanted;
  for (const share of shares) {
    if (missing === 0n) break;
    const quantity = lesser(missing, share.quantity);
    taken.push({ ...share, quantity });
    missing = minus(missing, quantity);
  }
  invariant(missing === 0n, 'pieces are backed by lots');
  return taken;
}
