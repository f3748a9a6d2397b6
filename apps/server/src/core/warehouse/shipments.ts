import { shipmentNumber, WITHDRAWAL_STATUS, ZERO, type ShipmentFailure } from '@partbook/contracts';
import { checkAllowed } from '../accounts/restrictions';
import { changeHolding, openLot } from '../inventory/holdings';
import type { ShipmentRecord } from '../inventory/records';
import { addNotification } from '../jobs';
import { transfer, unfreeze } from '../ledger/ledger';
import { FEES, OUTSIDE, spendable } from '../ledger/records';
import { minus, plus } from '../money';
import { accept, refuse, type Outcome } from '../outcome';
import type { CommandContext, ExchangeState } from '../state';
import { closeShipmentStorage } from '../storage/billing';
import { changeLot } from './lots';

const { REVIEWING, TRANSFERRING, FAILED, SUCCEEDED } = WITHDRAWAL_STATUS;

const ALREADY_DECIDED = refuse('CONFLICT', { key: 'alreadyDecided' });

function findOpen({ warehouse }: ExchangeState, id: number): Outcome<ShipmentRecord> {
  const shipment = warehouse.shipments.get(id);
  if (shipment) return accept(shipment);
  return id >= 1 && id <= warehouse.lastIds.shipment ? ALREADY_DECIDED : refuse('NOT_FOUND');
}

/** An approved shipment that may leave now. Suspension, debt and arrears hold it. */
function findSendable(context: CommandContext, id: number): Outcome<ShipmentRecord> {
  const found = findOpen(context.state, id);
  if (!found.ok) return found;
  if (found.value.status !== TRANSFERRING) return refuse('CONFLICT', { key: 'shipmentNotApproved' });
  return checkAllowed(context, found.value.memberId, 'takeDelivery') ?? found;
}

function change(
  { changes, now }: CommandContext,
  shipment: ShipmentRecord,
  edits: Partial<ShipmentRecord>,
): ShipmentRecord {
  changes.shipments.add(Object.assign(shipment, edits, { updatedTime: now }));
  return { ...shipment };
}

/** Releases everything that the shipment held. */
function close(
  context: CommandContext,
  shipment: ShipmentRecord,
  outcome: Partial<ShipmentRecord>,
): ShipmentRecord {
  const { id, memberId, fee, items } = shipment;
  unfreeze(context, memberId, context.state.currency, fee);
  for (const item of items) {
    unfreeze(context, memberId, item.unit, item.quantity);
    changeHolding(context, memberId, item, { reserved: minus(ZERO, item.quantity) });
  }
  context.state.warehouse.shipments.delete(id);
  // Otherwise asking for delivery before midnight and cancelling after it would dodge the night's fee.
  const isWarehousesDoing = outcome.failure === 'QUARANTINED' || outcome.failure === 'CORRECTED';
  const endsUnsent = outcome.status === FAILED && !isWarehousesDoing;
  closeShipmentStorage(context, shipment, endsUnsent);
  return change(context, shipment, { ...outcome, open: false });
}

export function failShipment(
  context: CommandContext,
  shipment: ShipmentRecord,
  failure: ShipmentFailure,
  reason: string | null,
): ShipmentRecord {
  addNotification(context, `shipment:${shipment.id}:closed`, shipment.memberId, {
    key: 'shipmentFailed',
    values: { number: shipmentNumber(shipment.id), reason: reason ?? '' },
  });
  context.state.prefetched.recentShipments.delete(shipment.id);
  return close(context, shipment, { status: FAILED, failure, reason });
}

export function reviewShipment(
  context: CommandContext,
  input: { id: number; approve: boolean; reason?: string },
): Outcome<ShipmentRecord> {
  const found = findOpen(context.state, input.id);
  if (!found.ok) return found;
  if (found.value.status !== REVIEWING) return ALREADY_DECIDED;
  if (input.approve) return accept(change(context, found.value, { status: TRANSFERRING }));
  return accept(failShipment(context, found.value, 'REJECTED', input.reason ?? null));
}

export function cancelShipment(
  context: CommandContext,
  { id, memberId }: { id: number; memberId: number },
): Outcome<ShipmentRecord> {
  const shipment = context.state.warehouse.shipments.get(id);
  if (shipment?.memberId !== memberId) return refuse('NOT_FOUND');
  if (shipment.status !== REVIEWING) return ALREADY_DECIDED;
  return accept(failShipment(context, shipment, 'CANCELED', null));
}

/** Says who packs it, so that two people do not. */
export function pickShipment(
  context: CommandContext,
  { id, operator }: { id: number; operator: string },
): Outcome<ShipmentRecord> {
  const found = findSendable(context, id);
  if (!found.ok) return found;
  const { picker } = found.value;
  if (picker !== null)
    return refuse('CONFLICT', { key: 'shipmentBeingPicked', values: { operator: picker } });
  return accept(change(context, found.value, { picker: operator }));
}

/** Gives up an approved shipment that cannot be sent. */
export function abandonShipment(
  context: CommandContext,
  { id, reason }: { id: number; reason: string },
): Outcome<ShipmentRecord> {
  const found = findOpen(context.state, id);
  if (!found.ok) return found;
  if (found.value.status !== TRANSFERRING) return refuse('CONFLICT', { key: 'shipmentNotApproved' });
  return accept(failShipment(context, found.value, 'REJECTED', reason));
}

export interface SendShipment {
  id: number;
  carrier: string;
  trackingNumber: string;
}

export function sendShipment(
  context: CommandContext,
  { id, ...tracking }: SendShipment,
): Outcome<ShipmentRecord> {
  const found = findSendable(context, id);
  if (!found.ok) return found;
  const sent = close(context, found.value, { ...tracking, status: SUCCEEDED });
  const { memberId, items, fee } = sent;
  const payment = { from: spendable(memberId), reference: String(id) };
  for (const item of items) {
    const lot = openLot(context.state.warehouse, item.lotId);
    changeHolding(context, memberId, item, { quantity: minus(ZERO, item.quantity) });
    changeLot(context, lot, { shipped: plus(lot.shipped, item.quantity) });
    transfer(context, { ...payment, to: OUTSIDE, unit: item.unit, amount: item.quantity, kind: 'DELIVERY' });
  }
  transfer(context, {
    ...payment,
    to: FEES,
    unit: context.state.currency,
    amount: fee,
    kind: 'DELIVERY_FEE',
  });
  addNotification(context, `shipment:${id}:closed`, memberId, {
    key: 'shipmentSent',
    values: { number: shipmentNumber(id), ...tracking },
  });
  return accept(sent);
}
