import type { StatementBalance, Translated } from '@partbook/contracts';
import type { CsvColumn } from '../../../platform/csv';
import type { Queries } from '../../../platform/database/database';
import { scanInChunks } from '../../../platform/database/scan';
import type { Services } from '../../services';
import { writeCsv } from '../../site/exports/export-csv';
import { partColumns, type Reader } from '../records/reports';
import { MemberLedger } from './member-ledger';
import { readMonth } from './read-month';
import { presentBalance } from './statements';

const FILE_NAME = { zh: '月度结余', en: 'balances' };

function figureColumn(title: Translated, field: keyof StatementBalance): CsvColumn<StatementBalance> {
  return { title, value: (row) => row[field], isFigure: true };
}

export async function exportBalances(
  services: Services,
  { memberId, language }: Reader,
  monthName: string | undefined,
): Promise<File> {
  const month = await readMonth(services, monthName);
  const columns: CsvColumn<StatementBalance>[] = [
    { title: { zh: '资产', en: 'Asset' }, value: (row) => row.unit },
    ...(await partColumns<StatementBalance>(services, (row) => row.unit)),
    figureColumn({ zh: '期初余额', en: 'Opening balance' }, 'opening'),
    figureColumn({ zh: '收入', en: 'In' }, 'incoming'),
    figureColumn({ zh: '支出', en: 'Out' }, 'outgoing'),
    figureColumn({ zh: '期末余额', en: 'Closing balance' }, 'closing'),
  ];

  async function* chunks(queries: Queries): AsyncGenerator<StatementBalance[]> {
    const ledger = new MemberLedger(services.database, memberId, queries);
    const range = await ledger.idsOf(month);
    let skip = 0;
    yield* scanInChunks(async (take) => {
      const { rows } = await ledger.totalsByUnit(range, { skip, take });
      skip += take;
      return rows.map((row) => presentBalance(services, row));
    });
  }
  const csv = await writeCsv(services, { columns, chunks }, language);
  return csv.toFile(`${FILE_NAME[language]}-${month.name}.csv`);
}
