import { isPartlyOffered, type Language, type StockRow, type Translated } from '@partbook/contracts';
import { CsvWriter, type CsvColumn } from '../../../platform/csv';
import { forEachInSlices } from '../../../platform/time-slices';
import type { Services } from '../../services';
import { readStockSheet } from './stock-sheet';

const FILE_NAME = { zh: '我的库存', en: 'my-stock' };

function figure(title: Translated, value: CsvColumn<StockRow>['value']): CsvColumn<StockRow> {
  return { title, value, isFigure: true };
}

/** `price-sheet/price-fields.ts` reads these titles back. */
const COLUMNS: CsvColumn<StockRow>[] = [
  figure({ zh: '批次编号', en: 'Lot ID' }, (row) => row.lotId),
  { title: { zh: '型号', en: 'MPN' }, value: (row) => row.mpn },
  { title: { zh: '品牌', en: 'Manufacturer' }, value: (row) => row.brand },
  { title: { zh: '等级', en: 'Grade' }, value: (row) => row.grade },
  { title: { zh: '批号', en: 'Date code' }, value: (row) => row.dateCode },
  figure({ zh: '持有数量', en: 'Pieces held' }, (row) => row.quantity),
  figure({ zh: '我的单价', en: 'My price' }, (row) => row.price),
  figure({ zh: '上架数量（留空为全部）', en: 'Pieces to offer (blank for all)' }, (row) =>
    isPartlyOffered(row) ? row.offered : null,
  ),
  figure({ zh: '他人最低卖价', en: "Others' best ask" }, (row) => row.bestAsk),
  figure({ zh: '最高买价', en: 'Best bid' }, (row) => row.bestBid),
  figure({ zh: '最新成交', en: 'Last trade' }, (row) => row.lastPrice),
  figure({ zh: '求购数量', en: 'Pieces wanted' }, (row) => row.demand.quantity),
  figure({ zh: '累计仓储费', en: 'Storage so far' }, (row) => row.storageCost),
];

export async function exportStock(services: Services, memberId: number, language: Language): Promise<File> {
  const csv = new CsvWriter(COLUMNS, language);
  await forEachInSlices(await readStockSheet(services, memberId), (row) => csv.add(row));
  return csv.toFile(`${FILE_NAME[language]}.csv`);
}
