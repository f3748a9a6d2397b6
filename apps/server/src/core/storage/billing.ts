import { ARREARS_REFERENCE, ZERO, type Units } from '@partbook/contracts';
import { openLot } from '../inventory/holdings';
import type { ShipmentRecord, StorageRun } from '../inventory/records';
import { feeOf, holdingRun, markBilled, shipmentRuns, storeRun, today } from '../inventory/storage-runs';
import type { WarehouseState } from '../inventory/warehouse-state';
import { addNotification } from '../jobs';
import { availableOf, changeArrears, transfer } from '../ledger/ledger';
import { FEES, spendable } from '../ledger/records';
import { greater, lesser, minus, plus } from '../money';
import { accept, type Outcome } from '../outcome';
import type { CommandContext } from '../state';
import { advanceCalendar, firstUnbilledDay } from './calendar';

/** A slice of billing ends with the member who takes it past either of these. */
const SLICE = { members: 200, holdings: 2000 };

export interface BillStorage {
  /** The exchange's, which the calendar follows from now on. */
  timezone?: string;
}

/** Bills one slice of the members who are due. The caller repeats it until none is left. */
export function billStorage(
  context: CommandContext,
  { timezone }: BillStorage,
): Outcome<{ membersLeft: number }> {
  const { warehouse } = context.state;
  const billed = { members: 0, holdings: 0 };
  function billSlice(): void {
    for (const memberId of warehouse.unbilledMembers) {
      if (billed.members >= SLICE.members || billed.holdings >= SLICE.holdings) return;
      billed.members += 1;
      for (const shares of warehouse.holdings.get(memberId)?.values() ?? []) billed.holdings += shares.length;
      billMember(context, memberId);
    }
  }

  billSlice();
  // The old timezone's last night is finished first, so that it is billed alike for everybody.
  const isMoving = warehouse.calendar && timezone && timezone !== warehouse.calendar.timezone;
  if (isMoving && warehouse.unbilledMembers.size === 0) {
    advanceCalendar(context, timezone);
    billSlice();
  }
  return accept({ membersLeft: warehouse.unbilledMembers.size });
}

/**
 * Bills a member for every day that has ended, in one transfer. Nothing of theirs has changed since their last
 * bill, because the ledger and the holdings call this first. So the result is that of billing at midnight.
 */
export function billMember(context: CommandContext, memberId: number): void {
  const { warehouse, arrears, debts } = context.state;
  if (!warehouse.unbilledMembers.delete(memberId)) return;
  const runs = unbilledRunsOfHoldings(warehouse, memberId);
  markBilled(context, memberId);

  // A shipment that its member's own debts hold is no longer on its way out.
  const cannotPay = totalFee(runs) > availableOf(context, memberId, context.state.currency);
  const isHeld = cannotPay || arrears.has(memberId) || debts.has(memberId);
  const shipments = isHeld
    ? [...warehouse.shipments.values()].filter((open) => open.memberId === memberId)
    : [];
  charge(context, memberId, [
    ...runs,
    ...shipments.flatMap((shipment) => takeUnbilledRuns(context, shipment)),
  ]);
}

/** Bills a shipment for its nights, if it must pay for them, and stores the runs that it has paid for. */
export function closeShipmentStorage(
  context: CommandContext,
  shipment: ShipmentRecord,
  paysForNights: boolean,
): void {
  const { warehouse } = context.state;
  if (paysForNights) charge(context, shipment.memberId, takeUnbilledRuns(context, shipment));
  const runs = shipmentRuns(shipment, warehouse.lots, shipment.sinceDay, shipment.billedThrough);
  for (const run of runs) storeRun(context, run);
}

function unbilledRunsOfHoldings(warehouse: WarehouseState, memberId: number): StorageRun[] {
  const firstDay = firstUnbilledDay(warehouse, memberId);
  const holdings = [...(warehouse.holdings.get(memberId)?.values() ?? [])].flat();
  return holdings.flatMap(
    (holding) => holdingRun(holding, openLot(warehouse, holding.lotId), firstDay, today(warehouse) - 1) ?? [],
  );
}

/** Returns the nights that a shipment has not paid for, and marks them as billed. */
function takeUnbilledRuns(
  { state: { warehouse }, changes }: CommandContext,
  shipment: ShipmentRecord,
): StorageRun[] {
  const firstDay = shipment.billedThrough + 1;
  shipment.billedThrough = today(warehouse) - 1;
  changes.shipments.add(shipment);
  return shipmentRuns(shipment, warehouse.lots, firstDay, shipment.billedThrough);
}

function totalFee(runs: StorageRun[]): Units {
  return runs.reduce((total, run) => plus(total, feeOf(run)), ZERO);
}

/** Takes the fees in one transfer. What the member cannot pay goes into arrears, by part. */
function charge(context: CommandContext, memberId: number, runs: StorageRun[]): void {
  const { warehouse, arrears } = context.state;
  const total = totalFee(runs);
  const paid = payStorage(context, memberId, total, '');
  if (paid === total) return;

  if (!arrears.has(memberId)) {
    const cause = `arrears:${memberId}:${today(warehouse) - 1}`;
    addNotification(context, cause, memberId, { key: 'storageArrearsBegan' });
  }
  const fees = new Map<string, Units>();
  for (const run of runs) fees.set(run.unit, plus(fees.get(run.unit) ?? ZERO, feeOf(run)));
  for (const [unit, fee, covered] of spread(paid, fees)) {
    if (covered < fee) changeArrears(context, memberId, unit, minus(fee, covered));
  }
}

/** Pays arrears out of whatever money a command has made available. */
export function collectArrears(context: CommandContext): void {
  const { state, changes } = context;
  if (changes.inArrears.size === 0) return;
  for (const memberId of changes.inArrears) {
    if (availableOf(context, memberId, state.currency) === 0n) continue;
    const owed = new Map<string, Units>();
    for (const unit of state.arrears.get(memberId) ?? []) {
      owed.set(unit, state.balances.get(memberId)?.get(unit)?.storageFee ?? ZERO);
    }
    const paid = payStorage(context, memberId, [...owed.values()].reduce(plus, ZERO), ARREARS_REFERENCE);
    for (const [unit, , covered] of spread(paid, owed)) {
      if (covered > 0n) changeArrears(context, memberId, unit, minus(ZERO, covered));
    }
  }
  changes.inArrears.clear();
}

/** Pays as much as the member can, and returns that. A debt comes first, even out of funds that were just released. */
function payStorage(context: CommandContext, memberId: number, owed: Units, reference: string): Units {
  const unit = context.state.currency;
  const available = availableOf(context, memberId, unit);
  const debt = context.state.balances.get(memberId)?.get(unit)?.debt ?? ZERO;
  const amount = lesser(owed, greater(ZERO, minus(available, debt)));
  transfer(context, {
    from: spendable(memberId),
    to: FEES,
    unit,
    amount,
    kind: 'STORAGE_FEE',
    reference,
  });
  return amount;
}

/** Spreads a payment over parts in the order of their names, which does not depend on how the state was loaded. */
function* spread(
  payment: Units,
  owedByPart: Map<string, Units>,
): Generator<[unit: string, owed: Units, covered: Units]> {
  let left = payment;
  for (const unit of [...owedByPart.keys()].sort()) {
    const owed = owedByPart.get(unit) ?? ZERO;
    const covered = lesser(owed, left);
    left = minus(left, covered);
    yield [unit, owed, covered];
  }
}
