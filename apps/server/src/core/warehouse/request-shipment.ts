import {
  asUnits,
  formatUnits,
  shipmentNumber,
  WITHDRAWAL_STATUS,
  type ReviewReason,
  type Units,
} from '@partbook/contracts';
import { checkAllowed } from '../accounts/restrictions';
import { memberReviewReasons, reachesThreshold, type Applicant } from '../accounts/review';
import { changeHolding, totalOf, type Share } from '../inventory/holdings';
import type { ShipmentRecord } from '../inventory/records';
import { today } from '../inventory/storage-runs';
import { addNotification } from '../jobs';
import { availableOf, freeze } from '../ledger/ledger';
import { listedAsset } from '../funding/assets';
import { accept, refuse, type Outcome } from '../outcome';
import { assertPrefetched } from '../prefetch';
import type { CommandContext, ExchangeState } from '../state';
import { readCurrency } from './lots';
import { pickItems, type ShipmentItem } from './pick-items';

export interface ShipmentTerms extends Applicant {
  /** Null if the member has no such address. */
  destination: string | null;
  invoice: string | null;
  /** For the parcel, and on top of that for each of its lots. */
  fee: string;
  feePerLot?: string;
  /** The most that the member has agreed to pay in all. */
  maxFee?: string;
  /** Whether the member was shown another flat fee. It is refused here, so that a repeat still finds its first answer. */
  feeIsStale: boolean;
  autoShipBelow: string;
}

export interface RequestShipment extends ShipmentTerms {
  items: ShipmentItem[];
}

/** Terms that have passed every check. */
interface Admission {
  destination: string;
  fee: Units;
}

export function requestShipment(context: CommandContext, input: RequestShipment): Outcome<ShipmentRecord> {
  // A member who may not take delivery is told that first, whatever they ask for.
  const barred = checkAllowed(context, input.memberId, 'takeDelivery');
  if (barred) return barred;
  const shares = pickItems(context.state, input.memberId, input.items);
  if (!shares.ok) return shares;
  const admission = admitShipment(context, input, shares.value.length);
  if (!admission.ok) return admission;
  const shipment = openShipment(context, input, admission.value, shares.value);
  return accept({ ...shipment }, String(shipment.id));
}

/** Changes nothing. A request for several parcels asks this of each, and checks their fees together. */
export function quoteShipment(
  context: CommandContext,
  input: RequestShipment,
): Outcome<{ fee: Units; available: Units }> {
  const barred = checkAllowed(context, input.memberId, 'takeDelivery');
  if (barred) return barred;
  const shares = pickItems(context.state, input.memberId, input.items);
  const fee = shares.ok ? feeFor(context.state, input, shares.value.length) : shares;
  if (!fee.ok) return fee;
  return accept({ fee: fee.value, available: availableOf(context, input.memberId, context.state.currency) });
}

export function feeFor(state: ExchangeState, terms: ShipmentTerms, lots: number): Outcome<Units> {
  const forParcel = readCurrency(state, 'fee', terms.fee);
  if (!forParcel.ok) return forParcel;
  const forLot = readCurrency(state, 'fee', terms.feePerLot ?? '0');
  return forLot.ok ? accept(asUnits(forParcel.value + forLot.value * BigInt(lots))) : forLot;
}

/** Whether the member may be sent this many lots on these terms. */
export function admitShipment(
  context: CommandContext,
  terms: ShipmentTerms,
  lots: number,
): Outcome<Admission> {
  const { state } = context;
  const { memberId, destination } = terms;
  const barred = checkAllowed(context, memberId, 'takeDelivery');
  if (barred) return barred;
  if (destination === null) return refuse('NOT_FOUND', { key: 'shipmentAddressRequired' });
  const fee = feeFor(state, terms, lots);
  if (!fee.ok) return fee;
  const agreed = terms.maxFee === undefined ? fee : readCurrency(state, 'fee', terms.maxFee);
  if (!agreed.ok) return agreed;

  const values = {
    amount: formatUnits(fee.value, listedAsset(state, state.currency).scale),
    currency: state.currency,
  };
  if (terms.feeIsStale || fee.value > agreed.value)
    return refuse('CONFLICT', { key: 'deliveryFeeChanged', values });
  if (fee.value > availableOf(context, memberId, state.currency))
    return refuse('INSUFFICIENT_FUNDS', { key: 'deliveryFeeUncovered', values });
  return accept({ destination, fee: fee.value });
}

/** Reserves free pieces, which are given in the order of their lots' ids. */
export function openShipment(
  context: CommandContext,
  terms: ShipmentTerms,
  { destination, fee }: Admission,
  shares: Share[],
): ShipmentRecord {
  const { state, changes, now } = context;
  const { warehouse } = state;
  const { memberId, invoice } = terms;
  const total = totalOf(shares);
  const outflow = { memberId, unit: null, amount: total, time: now };
  assertPrefetched(context, 'recentShipmentsOf', memberId);
  const isLarge = reachesThreshold(outflow, state.prefetched.recentShipments, BigInt(terms.autoShipBelow));
  const reasons: ReviewReason[] = isLarge ? ['ABOVE_THRESHOLD'] : [];
  reasons.push(...memberReviewReasons(context, terms));
  warehouse.lastIds.shipment += 1;
  const id = warehouse.lastIds.shipment;
  const shipment: ShipmentRecord = {
    id,
    memberId,
    destination,
    invoice,
    fee,
    pieces: total,
    sinceDay: today(warehouse),
    billedThrough: today(warehouse) - 1,
    items: shares.map((share) => ({ ...share, shipmentId: id })),
    status: reasons.length > 0 ? WITHDRAWAL_STATUS.REVIEWING : WITHDRAWAL_STATUS.TRANSFERRING,
    open: true,
    reviewReasons: reasons.join(','),
    picker: null,
    carrier: null,
    trackingNumber: null,
    failure: null,
    reason: null,
    time: now,
    updatedTime: now,
  };
  freeze(context, memberId, state.currency, fee);
  for (const item of shipment.items) {
    freeze(context, memberId, item.unit, item.quantity);
    changeHolding(context, memberId, item, { reserved: item.quantity });
  }
  warehouse.shipments.set(id, shipment);
  state.prefetched.recentShipments.set(id, outflow);
  changes.shipments.add(shipment);
  addNotification(context, `shipment:${id}:requested`, memberId, {
    key: 'shipmentRequested',
    values: { number: shipmentNumber(id) },
  });
  return shipment;
}
