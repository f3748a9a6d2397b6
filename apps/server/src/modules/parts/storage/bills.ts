import { ARREARS_REFERENCE, shipmentNumber } from '@partbook/contracts';
import type { Transfer } from '@partbook/prisma/sqlite';
import { lesser } from '../../../core/money';
import type { Queries } from '../../../platform/database/database';
import { collect, scanInChunks } from '../../../platform/database/scan';
import { filterInSlices, forEachInSlices, mapInSlices, sortInSlices } from '../../../platform/time-slices';
import { dateOfDay } from '../../shared/months';
import type { Charge } from './charges';

type Payment = Pick<Transfer, 'id' | 'time' | 'amount' | 'reference'>;

/** What fell due at one moment: a day of all a member's holdings, or the days of one shipment. */
export interface Bill {
  id: string;
  firstDay: number;
  lastDay: number;
  shipment: Charge['shipment'];
  lots: number;
  pieces: bigint;
  amount: bigint;
  paidInTime: bigint;
  unpaid: bigint;
  payments: { recordId: bigint; time: bigint; amount: bigint }[];
}

interface Level {
  lots: number;
  pieces: bigint;
  amount: bigint;
}

/** A member's bills in the order in which they fell due, each with the payments that it got. */
export async function readBills(queries: Queries, memberId: number, charges: Charge[]): Promise<Bill[]> {
  const payments = scanInChunks<Payment>((take, last) =>
    queries.transfer.findMany({
      where: { fromOwner: memberId, id: { gt: last?.id }, kind: 'STORAGE_FEE' },
      select: { id: true, time: true, amount: true, reference: true },
      orderBy: { id: 'asc' },
      take,
    }),
  );
  const bills = await billsOf(charges);
  await settle(bills, await collect(payments));
  return bills;
}

/** The parts of the charges that are in the bills of these days. */
export async function chargesOfDays(charges: Charge[], firstDay: number, lastDay: number): Promise<Charge[]> {
  const overlapping = await filterInSlices(charges, (charge) => {
    const earliest = isBilledDaily(charge) ? charge.firstDay : charge.lastDay;
    return earliest <= lastDay && charge.lastDay >= firstDay;
  });
  return mapInSlices(overlapping, (charge) => {
    if (!isBilledDaily(charge)) return charge;
    const days = {
      firstDay: Math.max(charge.firstDay, firstDay),
      lastDay: Math.min(charge.lastDay, lastDay),
    };
    return { ...charge, ...days, amount: dailyAmount(charge) * BigInt(days.lastDay + 1 - days.firstDay) };
  });
}

/** The others are billed whole, with their last day. */
function isBilledDaily({ run, shipment }: Charge): boolean {
  return run !== null && shipment === null;
}

function dailyAmount({ run }: Charge): bigint {
  return run ? run.pieces * run.rate : 0n;
}

async function billsOf(charges: Charge[]): Promise<Bill[]> {
  const bills = new Map<string, Bill>();
  function add(days: Pick<Charge, 'firstDay' | 'lastDay' | 'shipment'>, level: Level): void {
    const { firstDay, lastDay, shipment } = days;
    const id = shipment ? shipmentNumber(shipment.id) : dateOfDay(lastDay);
    const nothing = { lots: 0, pieces: 0n, amount: 0n, paidInTime: 0n, unpaid: 0n, payments: [] };
    const bill: Bill = bills.get(id) ?? { id, firstDay, lastDay, shipment, ...nothing };
    bill.firstDay = Math.min(bill.firstDay, firstDay);
    raise(bill, level, 1);
    bill.unpaid = bill.amount;
    bills.set(id, bill);
  }

  // Each run is noted only where it begins and ends, so the work is runs plus days, and not their product.
  const steps = new Map<number, Level>();
  await forEachInSlices(charges, (charge) => {
    const stock = { lots: charge.run ? 1 : 0, pieces: charge.run?.pieces ?? 0n };
    if (!isBilledDaily(charge)) return add(charge, { ...stock, amount: charge.amount });
    const level = { ...stock, amount: dailyAmount(charge) };
    raise(stepAt(steps, charge.firstDay), level, 1);
    raise(stepAt(steps, charge.lastDay + 1), level, -1);
  });
  await forEachInSlices(billedDays(steps), ([day, level]) =>
    add({ firstDay: day, lastDay: day, shipment: null }, level),
  );
  return sortInSlices([...bills.values()], firstDue);
}

function stepAt(steps: Map<number, Level>, day: number): Level {
  const step = steps.get(day) ?? { lots: 0, pieces: 0n, amount: 0n };
  steps.set(day, step);
  return step;
}

function raise(level: Level, by: Level, sign: 1 | -1): void {
  level.lots += sign * by.lots;
  level.pieces += BigInt(sign) * by.pieces;
  level.amount += BigInt(sign) * by.amount;
}

function* billedDays(steps: Map<number, Level>): Generator<[day: number, level: Level]> {
  const level: Level = { lots: 0, pieces: 0n, amount: 0n };
  let day = 0;
  for (const [stepDay, step] of [...steps].sort(([left], [right]) => left - right)) {
    if (level.lots > 0) for (; day < stepDay; day += 1) yield [day, level];
    day = stepDay;
    raise(level, step, 1);
  }
}

/** A shipment is billed during the day after its last, so after that midnight's bill. */
function firstDue(left: Bill, right: Bill): number {
  return (
    left.lastDay - right.lastDay || (left.shipment?.updatedTime ?? 0) - (right.shipment?.updatedTime ?? 0)
  );
}

/** Each payment goes to the oldest bill that is still unpaid. */
async function settle(bills: Bill[], payments: Payment[]): Promise<void> {
  let position = 0;
  await forEachInSlices(payments, ({ id: recordId, time, amount: paid, reference }) => {
    // Older payments of arrears have no reference, but show themselves where they finish a bill that is part paid.
    const isLate = reference === ARREARS_REFERENCE || (bills[position]?.payments.length ?? 0) > 0;
    let left = BigInt(paid);
    for (let bill = bills[position]; bill && left > 0n; bill = bills[position]) {
      const amount = lesser(left, bill.unpaid);
      bill.payments.push({ recordId, time, amount });
      bill.unpaid -= amount;
      if (!isLate) bill.paidInTime += amount;
      if (bill.unpaid === 0n) position += 1;
      left -= amount;
    }
  });
}
