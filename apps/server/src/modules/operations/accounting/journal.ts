import { formatUnits, TRANSFER_KINDS, type Language } from '@partbook/contracts';
import { endOfDay } from '../../../core/storage/calendar';
import { CsvWriter, type CsvColumn } from '../../../platform/csv';
import type { Services } from '../../services';
import { dateOfDay, type Month } from '../../shared/months';
import { ACCOUNT_NAMES } from './account-names';
import { firstTransferFrom, sumMovements, type Movement } from './movements';

interface Entry extends Movement {
  date: string;
}

function columnsOf({ views }: Services, { timezone }: Month, language: Language): CsvColumn<Entry>[] {
  return [
    { title: { zh: `日期 (${timezone})`, en: `Date (${timezone})` }, value: ({ date }) => date },
    { title: { zh: '摘要', en: 'Description' }, value: ({ kind }) => TRANSFER_KINDS[kind][language] },
    {
      title: { zh: '借方科目', en: 'Debit account' },
      value: ({ debited }) => ACCOUNT_NAMES[debited][language],
    },
    {
      title: { zh: '贷方科目', en: 'Credit account' },
      value: ({ credited }) => ACCOUNT_NAMES[credited][language],
    },
    { title: { zh: '资产', en: 'Asset' }, value: ({ unit }) => unit },
    {
      title: { zh: '金额', en: 'Amount' },
      value: ({ amount, unit }) => formatUnits(amount, views.asset(unit).scale),
      isFigure: true,
    },
    { title: { zh: '笔数', en: 'Transfers' }, value: ({ transfers }) => String(transfers), isFigure: true },
  ];
}

/** One entry for each day's transfers of a kind, so that a busy month still fits a spreadsheet. */
export async function exportJournal(services: Services, month: Month, language: Language): Promise<File> {
  const { database } = services;
  const csv = new CsvWriter(columnsOf(services, month, language), language);
  let start = await firstTransferFrom(database, month.from);
  for (let day = month.firstDay; day <= month.lastDay; day += 1) {
    const end = await firstTransferFrom(database, endOfDay(day, month.timezone));
    const movements = await sumMovements(database, { gte: start, lt: end });
    for (const movement of movements) csv.add({ ...movement, date: dateOfDay(day) });
    start = end;
  }
  return csv.toFile(`${language === 'zh' ? '日记账' : 'journal'}-${month.name}.csv`);
}
