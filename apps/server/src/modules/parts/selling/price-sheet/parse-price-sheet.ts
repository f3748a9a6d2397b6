import {
  LIMITS,
  type Message,
  type PriceField,
  type PriceSheet,
  type PriceSheetOptions,
} from '@partbook/contracts';
import { isPlaceholder } from '../../../../platform/tables/fields';
import { shown, tooManyLines } from '../../../../platform/tables/grid';
import { readTable, type TableRow } from '../../../../platform/tables/read-table';
import { pointGroupsDigits, readQuantity } from '../../part-lists/quantity';
import { priceFields } from './price-fields';
import { hasDecimalCommas, readSurePrice } from './sure-price';

/** A row of the file. A cell that it lacks is empty. */
export interface PriceLine {
  row: number;
  lotId: string;
  mpn: string;
  manufacturer: string;
  dateCode: string;
  price: string;
  quantity: string;
  /** Why the row cannot be used. */
  fault: Message | null;
}

export interface ParsedPriceSheet extends Omit<PriceSheet, 'offers' | 'skipped'> {
  lines: PriceLine[];
}

/** How the whole file writes its numbers. */
interface Notation {
  separator: string | null;
  pointGroups: boolean;
  decimalCommas: boolean;
}

/** The part of `readPriceSheet` that runs in a reader's process. */
export async function parsePriceSheet(
  bytes: Buffer,
  { currency, ...options }: PriceSheetOptions & { currency: string },
): Promise<ParsedPriceSheet> {
  const { layout, mapping, separator, sections, warnings } = await readTable(bytes, priceFields, options);
  // Without a column of prices, every price would seem to have been cleared.
  const rows = sections
    .flat()
    .filter(({ columns }) => columns.mapping.price !== null)
    .filter(({ values }) => !isPlaceholder(values.lotId) || !isPlaceholder(values.mpn));
  if (rows.length > LIMITS.tableLines) throw tooManyLines();
  if (rows.length === 0) warnings.push({ key: 'priceSheetColumns' });

  const notation = {
    separator,
    pointGroups: pointGroupsDigits(rows.map(({ values }) => values.toOffer)),
    decimalCommas: hasDecimalCommas(rows.map(({ values }) => values.price)),
  };
  return { ...layout, mapping, warnings, lines: rows.map((row) => readLine(row, notation, currency)) };
}

function readLine(
  row: TableRow<PriceField>,
  { separator, pointGroups, decimalCommas }: Notation,
  currency: string,
): PriceLine {
  const { values, columns } = row;
  const label = columns.labels[columns.mapping.price ?? -1] ?? '';
  const price = readSurePrice(values.price, label, decimalCommas, currency);
  const faults = [...row.warnings];
  if (typeof price !== 'string') faults.push(price);

  const pieces = readQuantity(values.toOffer, separator, pointGroups);
  if (!isPlaceholder(values.toOffer) && pieces?.warnings.length !== 0) {
    faults.push({ key: 'piecesUnclear', values: { cell: shown(values.toOffer) } });
  }
  return {
    row: row.number,
    // A spreadsheet may format an id as it does any other number: 1,234.00.
    lotId: text(values.lotId)
      .replace(/[.,]0{1,2}$/, '')
      .replace(/^#|[,.' ](?=\d{3})/g, ''),
    mpn: text(values.mpn),
    manufacturer: text(values.manufacturer),
    dateCode: text(values.dateCode),
    price: typeof price === 'string' ? price : '',
    quantity: pieces ? String(pieces.pieces) : '',
    fault: faults[0] ?? null,
  };
}

function text(cell: string): string {
  return isPlaceholder(cell) ? '' : shown(cell.normalize('NFKC'));
}
