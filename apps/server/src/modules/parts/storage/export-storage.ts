import { shipmentNumber, type StorageLine } from '@partbook/contracts';
import type { CsvColumn } from '../../../platform/csv';
import type { Queries } from '../../../platform/database/database';
import { mapInSlices, sortInSlices } from '../../../platform/time-slices';
import { partColumns, type Reader } from '../../funding/records/reports';
import { readMonth } from '../../funding/statements/read-month';
import type { Services } from '../../services';
import { writeCsv } from '../../site/exports/export-csv';
import { formatCurrency } from '../warehouse/format-currency';
import { chargesOfDays, readBills, type Bill } from './bills';
import { readCharges } from './charges';
import { byLotAndDay, presentCharge } from './present';
import { isInMonth } from './queries';

const WORDS = {
  file: { zh: '仓储费', en: 'storage' },
  total: { zh: '合计', en: 'Total' },
  arrears: { zh: '转为欠费', en: 'Went into arrears' },
  unpaid: { zh: '尚未缴清', en: 'Still unpaid' },
};

/** A row for each lot and run of days. Below them are the total, and the bills that went into arrears. */
export async function exportStorage(
  services: Services,
  { memberId, language }: Reader,
  monthName: string | undefined,
): Promise<File> {
  const month = await readMonth(services, monthName);
  const { currency } = services.views;
  const columns: CsvColumn<StorageLine>[] = [
    { title: { zh: '资产', en: 'Asset' }, value: (line) => line.unit },
    ...(await partColumns<StorageLine>(services, (line) => line.unit)),
    { title: { zh: '批次', en: 'Lot' }, value: (line) => line.lotId, isFigure: true },
    { title: { zh: '起始日', en: 'First day' }, value: (line) => line.firstDay },
    { title: { zh: '截止日', en: 'Last day' }, value: (line) => line.lastDay },
    { title: { zh: '天数', en: 'Days' }, value: (line) => String(line.days), isFigure: true },
    { title: { zh: '片数', en: 'Pieces' }, value: (line) => line.pieces, isFigure: true },
    {
      title: { zh: `每片每天 (${currency})`, en: `Rate (${currency} a piece a day)` },
      value: (line) => line.rate,
      isFigure: true,
    },
    {
      title: { zh: `金额 (${currency})`, en: `Amount (${currency})` },
      value: (line) => line.amount,
      isFigure: true,
    },
    {
      title: { zh: '提货单', en: 'Delivery' },
      value: ({ shipmentId }) => shipmentId && shipmentNumber(shipmentId),
    },
  ];

  let bills: Bill[] = [];
  async function* chunks(queries: Queries): AsyncGenerator<StorageLine[]> {
    const charges = await readCharges(queries, memberId);
    bills = (await readBills(queries, memberId, charges)).filter((bill) => isInMonth(bill, month));
    const ofMonth = await sortInSlices(
      await chargesOfDays(charges, month.firstDay, month.lastDay),
      byLotAndDay,
    );
    yield await mapInSlices(ofMonth, (charge) => presentCharge(services, charge));
  }
  const csv = await writeCsv(services, { columns, chunks }, language);

  const addSum = (label: string, amount: bigint): void =>
    csv.addFact(label, formatCurrency(services, amount), true);
  addSum(
    WORDS.total[language],
    bills.reduce((sum, bill) => sum + bill.amount, 0n),
  );
  for (const { id, amount, paidInTime } of bills) {
    if (paidInTime < amount) addSum(`${WORDS.arrears[language]} ${id}`, amount - paidInTime);
  }
  addSum(
    WORDS.unpaid[language],
    bills.reduce((sum, bill) => sum + bill.unpaid, 0n),
  );
  return csv.toFile(`${WORDS.file[language]}-${month.name}.csv`);
}
