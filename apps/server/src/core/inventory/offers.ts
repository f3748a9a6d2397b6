import { comparableWeek, ZERO, type Units } from '@partbook/contracts';
import { minus, type Price } from '../money';
import { invariant } from '../outcome';
import type { CommandContext } from '../state';
import { changeSetAside, oldestFirst, openLot, takeFirst, type Share } from './holdings';
import type { LotRecord, LotShare, OfferRecord } from './records';
import type { WarehouseState } from './warehouse-state';

/** Which pieces a buy takes. It passes over all others. */
export interface Conditions {
  lotId: number | null;
  /** As `comparableWeek` gives it. */
  minWeek: number | null;
}

/** By `offerKey`: pieces that earlier plans would take, and that a plan therefore treats as gone. */
export type Taken = Map<string, Units>;

export function offerKey(orderId: number, lotId: number): string {
  return `${orderId}:${lotId}`;
}

interface Ask {
  id: number;
  memberId: number;
  symbol: string;
}

/** The lots behind an ask, oldest first. An ask for a digital asset has none. */
export function offersOf({ offers }: WarehouseState, orderId: number): readonly OfferRecord[] {
  return offers.get(orderId) ?? [];
}

/** Takes an ask's offers in any order. */
export function putOffers(warehouse: WarehouseState, offers: OfferRecord[]): void {
  const oldestLotFirst = (left: OfferRecord, right: OfferRecord): number =>
    oldestFirst(openLot(warehouse, left.lotId), openLot(warehouse, right.lotId));
  if (offers[0]) warehouse.offers.set(offers[0].orderId, offers.toSorted(oldestLotFirst));
}

type DatedLot = Pick<LotRecord, 'id' | 'dateCode' | 'receivedTime'>;

/** Reading a date code costs more than the rest of matching. */
const weeks = new WeakMap<DatedLot, number | null>();

/** For when a lot's date code has been corrected. */
export function forgetWeek(lot: DatedLot): void {
  weeks.delete(lot);
}

function weekOf(lot: DatedLot): number | null {
  const known = weeks.get(lot);
  if (known !== undefined) return known;
  const week = comparableWeek(lot.dateCode, lot.receivedTime);
  weeks.set(lot, week);
  return week;
}

function meetsConditions(lot: DatedLot, { lotId, minWeek }: Conditions): boolean {
  if (lotId !== null && lot.id !== lotId) return false;
  if (minWeek === null) return true;
  const week = weekOf(lot);
  return week !== null && week >= minWeek;
}

function withoutTaken(offers: readonly OfferRecord[], taken: Taken): OfferRecord[] {
  return offers.flatMap((offer) => {
    const quantity = minus(offer.quantity, taken.get(offerKey(offer.orderId, offer.lotId)) ?? ZERO);
    return quantity > 0n ? [{ ...offer, quantity }] : [];
  });
}

export function eligibleOffers(
  warehouse: WarehouseState,
  orderId: number,
  conditions: Conditions | null,
  taken?: Taken,
): readonly OfferRecord[] {
  const all = offersOf(warehouse, orderId);
  const offers = taken?.size ? withoutTaken(all, taken) : all;
  if (conditions === null) return offers;
  return offers.filter(({ lotId }) => meetsConditions(openLot(warehouse, lotId), conditions));
}

export function withDateCode(warehouse: WarehouseState, { lotId, quantity }: Omit<Share, 'unit'>): LotShare {
  return { lotId, dateCode: openLot(warehouse, lotId).dateCode, quantity };
}

/** The pieces that a fill takes from an ask: the oldest that meet the conditions. It changes nothing. */
export function pickOffered(
  warehouse: WarehouseState,
  orderId: number,
  amount: Units,
  conditions: Conditions | null,
  taken?: Taken,
): LotShare[] {
  const picked = takeFirst(eligibleOffers(warehouse, orderId, conditions, taken), amount);
  return picked.map((offer) => withDateCode(warehouse, offer));
}

/** Sets free pieces aside for an ask that has come to rest. They are given oldest first. */
export function openOffers(
  context: CommandContext,
  ask: Ask,
  price: Price,
  shares: Omit<Share, 'unit'>[],
): void {
  const { id: orderId, memberId, symbol } = ask;
  const offers = shares.map(({ lotId, quantity }) => ({
    orderId,
    lotId,
    symbol,
    price,
    quantity,
    open: true,
  }));
  for (const offer of offers) {
    changeSetAside(context, memberId, offer.lotId, 'offered', offer.quantity);
    context.changes.offers.add(offer);
  }
  context.state.warehouse.offers.set(orderId, offers);
}

/** Frees some of an ask's pieces, to hand them to a buyer or because the ask is cancelled. */
export function releaseOffered(
  context: CommandContext,
  ask: Ask,
  shares: readonly Omit<Share, 'unit'>[],
): void {
  const { warehouse } = context.state;
  const offers = new Map(offersOf(warehouse, ask.id).map((offer) => [offer.lotId, offer]));
  for (const { lotId, quantity } of shares) {
    const offer = offers.get(lotId);
    invariant(offer && offer.quantity >= quantity, 'only offered pieces are released');
    offer.quantity = minus(offer.quantity, quantity);
    offer.open = offer.quantity > 0n;
    if (!offer.open) offers.delete(lotId);
    changeSetAside(context, ask.memberId, lotId, 'offered', minus(ZERO, quantity));
    context.changes.offers.add(offer);
  }
  if (offers.size === 0) warehouse.offers.delete(ask.id);
  else warehouse.offers.set(ask.id, [...offers.values()]);
}
