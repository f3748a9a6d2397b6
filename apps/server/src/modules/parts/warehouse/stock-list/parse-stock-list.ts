import {
  LIMITS,
  type Grade,
  type Message,
  type StockField,
  type StockLine,
  type StockList,
  type StockListOptions,
} from '@partbook/contracts';
import { isPlaceholder } from '../../../../platform/tables/fields';
import { shown, tooManyLines } from '../../../../platform/tables/grid';
import { readTable, type TableRow } from '../../../../platform/tables/read-table';
import { Refused } from '../../../../platform/tables/refusal';
import { mpnField } from '../../part-lists/part-fields';
import { partNumberWarnings } from '../../part-lists/part-numbers';
import { pointGroupsDigits, readQuantity } from '../../part-lists/quantity';
import { currencyWarnings } from './currencies';
import { gradeIn } from './grades';
import { readPrice } from './price';
import { stockFields } from './stock-fields';

type StockRow = TableRow<StockField>;

const TOTAL = /^((grand |sub-?|sous-)?totals?|sum(me)?|gesamt|合计|总计|小计|合計|總計) ?[:：]?$/i;
const FULL_DATE = /^\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}/;

/** The work of `readStockList`, in the calling process. */
export async function parseStockList(
  bytes: Buffer,
  { currency, ...options }: StockListOptions & { currency: string },
): Promise<StockList> {
  const { layout, mapping, separator, sections, warnings } = await readTable(bytes, stockFields, {
    ...options,
    joinSheets: true,
  });
  const rows = sections.flat();
  const parts = rows.filter(namesPart);
  if (parts.length > LIMITS.tableLines) throw tooManyLines();
  // A caller who is choosing the columns needs the preview, even while no choice has worked yet.
  if (parts.length === 0 && !options.mapping) throw new Refused('NO_TABLE_FOUND', { key: 'stockNoParts' });

  const isJoined = rows.some((row) => row.sheet !== layout.sheet);
  const skipped = rows
    .filter((row) => !namesPart(row))
    .map((row) => (isJoined ? `${row.sheet}!${row.number}` : row.number));
  if (parts.length === 0) warnings.push({ key: 'stockNoParts' });
  else if (skipped.length > 0) {
    warnings.push({
      key: 'stockRowsSkipped',
      values: { count: skipped.length, rows: shown(skipped.join(', ')) },
    });
  }
  const unsure = parts.filter((row) => !gradeOf(row) && !isPlaceholder(row.values.packaging)).length;
  if (unsure > 0) warnings.push({ key: 'stockSealUnknown', values: { count: unsure } });
  warnings.push(
    ...currencyWarnings(
      parts.flatMap((row) => [priceLabel(row), row.values.price]),
      currency,
    ),
  );

  const pointGroups = pointGroupsDigits(parts.map((row) => row.values.quantity));
  return { ...layout, mapping, warnings, lines: parts.map((row) => readLine(row, separator, pointGroups)) };
}

/** A heading or a footer has words in the column of part numbers, and no quantity. */
function namesPart({ values: { mpn, quantity } }: StockRow): boolean {
  if (isPlaceholder(mpn) || TOTAL.test(mpn)) return false;
  return quantity !== '' || mpnField.fits?.(mpn) === true;
}

function readLine(row: StockRow, separator: string | null, pointGroups: boolean): StockLine {
  const { values } = row;
  const warnings: Message[] = [...row.warnings, ...partNumberWarnings(values.mpn)];
  const quantity = readQuantity(values.quantity, separator, pointGroups);
  warnings.push(
    ...(quantity?.warnings ?? [{ key: 'stockQuantityUnreadable', values: { cell: shown(values.quantity) } }]),
  );
  const grade = gradeOf(row);
  if (!grade && !isPlaceholder(values.grade)) {
    warnings.push({ key: 'stockGradeUnreadable', values: { cell: shown(values.grade) } });
  }
  const price = readPrice(values.price, priceLabel(row), separator);
  const dateCode = text(values.dateCode);
  if (FULL_DATE.test(dateCode)) warnings.push({ key: 'stockDateCodeDamaged', values: { cell: dateCode } });
  return {
    row: row.number,
    sheet: row.sheet,
    mpn: text(values.mpn),
    manufacturer: text(values.manufacturer),
    grade: grade ?? 'B',
    quantity: quantity ? String(quantity.pieces) : '',
    // A spreadsheet drops the zero that a date code from before 2010 starts with.
    dateCode: /^\d{3}$/.test(dateCode) ? `0${dateCode}` : dateCode,
    packaging: text(values.packaging),
    package: text(values.package),
    price: price.price,
    warnings: [...warnings, ...price.warnings],
  };
}

/** Brokers also write "Full reel" under "Package". */
function gradeOf({ values }: StockRow): Grade | undefined {
  return gradeIn(values.grade) ?? gradeIn(values.packaging) ?? gradeIn(values.package);
}

function priceLabel({ columns }: StockRow): string {
  return columns.labels[columns.mapping.price ?? -1] ?? '';
}

function text(cell: string): string {
  return isPlaceholder(cell) ? '' : shown(cell);
}
