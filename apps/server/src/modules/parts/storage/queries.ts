import {
  DAY_MS,
  shipmentNumber,
  type Page,
  type PageQuery,
  type StorageBillPage,
  type StorageLine,
} from '@partbook/contracts';
import { filterInSlices, sortInSlices } from '../../../platform/time-slices';
import { readMonth } from '../../funding/statements/read-month';
import type { Services } from '../../services';
import type { Month } from '../../shared/months';
import { formatCurrency } from '../warehouse/format-currency';
import { chargesOfDays, readBills, type Bill } from './bills';
import { readCharges, type Charge } from './charges';
import { byLotAndDay, presentBill, presentCharge } from './present';

interface BillQuery extends PageQuery {
  month?: string;
  recordId?: string;
}

export function isInMonth({ lastDay }: Bill, month: Month): boolean {
  return lastDay >= month.firstDay && lastDay <= month.lastDay;
}

export async function listStorageBills(
  services: Services,
  memberId: number,
  query: BillQuery,
): Promise<StorageBillPage> {
  const month = query.month === undefined ? null : await readMonth(services, query.month);
  const recordId = query.recordId === undefined ? null : BigInt(query.recordId);
  const all = await services.database.longSnapshot(async (queries) =>
    readBills(queries, memberId, await readCharges(queries, memberId)),
  );
  const bills = await filterInSlices(
    all.toReversed(),
    (bill) =>
      (month === null || isInMonth(bill, month)) &&
      (recordId === null || bill.payments.some((payment) => payment.recordId === recordId)),
  );
  const total = (field: 'amount' | 'unpaid'): string =>
    formatCurrency(
      services,
      bills.reduce((sum, bill) => sum + bill[field], 0n),
    );
  const page = pageOfList(bills, query, (bill) => presentBill(services, bill));
  return { ...page, amount: total('amount'), unpaid: total('unpaid') };
}

/** A bill that the member does not have has no lines. */
export async function listStorageLines(
  services: Services,
  memberId: number,
  query: PageQuery & { bill: string },
): Promise<Page<StorageLine>> {
  const charges = await services.database.longSnapshot((queries) => readCharges(queries, memberId));
  const lines = await sortInSlices(await chargesOfBill(charges, query.bill), byLotAndDay);
  return pageOfList(lines, query, (charge) => presentCharge(services, charge));
}

async function chargesOfBill(charges: Charge[], id: string): Promise<Charge[]> {
  if (!/^\d{4}-\d\d-\d\d$/.test(id))
    return filterInSlices(charges, ({ shipment }) => shipment !== null && shipmentNumber(shipment.id) === id);
  const day = Date.parse(id) / DAY_MS;
  return filterInSlices(await chargesOfDays(charges, day, day), ({ shipment }) => shipment === null);
}

function pageOfList<Row, Item>(
  rows: Row[],
  { pageNo, pageSize }: PageQuery,
  present: (row: Row) => Item,
): Page<Item> {
  const content = rows.slice((pageNo - 1) * pageSize, pageNo * pageSize).map(present);
  return { content, totalElements: rows.length, pageNo, pageSize };
}
