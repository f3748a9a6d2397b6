import * as XLSX from '@e965/xlsx';
import * as codePages from '@e965/xlsx/dist/cpexcel';
import { LIMITS, type Message } from '@partbook/contracts';
import { verifiedArchive } from './archive';
import { MAX_ROWS, cleanCell, shown, tooManyColumns, tooManyLines, type Grid, type Row } from './grid';
import { Refused } from './refusal';

// Workbooks from before Excel 97, which some business systems still write, keep text in a code page.
XLSX.set_cptable(codePages);

/** A spreadsheet keeps 15 digits of a number; a longer one has lost its end. */
const EXACT_DIGITS = 15;
/** How far beyond the limit a sheet is parsed, to tell a long table from a stray cell far below. */
const EXTRA_ROWS_PARSED = 1000;

const READ_OPTIONS: XLSX.ParsingOptions = {
  raw: true,
  cellNF: true,
  cellText: false,
  cellFormula: false,
  cellHTML: false,
};

/** The visible sheets of a zipped or binary workbook, or of one written as HTML or XML. */
export async function readWorkbook(
  source: Buffer | string,
  zipped = false,
  maxRows = MAX_ROWS,
): Promise<Grid[]> {
  const workbook = await openWorkbook(source, zipped, maxRows);
  const visible = workbook.SheetNames.filter((_name, index) => !workbook.Workbook?.Sheets?.[index]?.Hidden);
  return visible.map((name) => {
    const sheet = workbook.Sheets[name];
    // The library leaves out a sheet that it could not parse.
    if (!sheet) throw new Refused('VALIDATION', { key: 'tableCorruptWorkbook' });
    return gridOf(shown(cleanCell(name), 100), sheet, maxRows);
  });
}

async function openWorkbook(
  source: Buffer | string,
  zipped: boolean,
  maxRows: number,
): Promise<XLSX.WorkBook> {
  const options = { ...READ_OPTIONS, sheetRows: maxRows + EXTRA_ROWS_PARSED };
  try {
    if (typeof source === 'string') return XLSX.read(source, { ...options, type: 'string' });
    return XLSX.read(zipped ? await verifiedArchive(source) : source, { ...options, type: 'buffer' });
  } catch (error) {
    if (error instanceof Refused) throw error;
    const locked = /password|encrypt/i.test(String(error));
    throw new Refused('VALIDATION', { key: locked ? 'tableLockedWorkbook' : 'tableCorruptWorkbook' });
  }
}

/** Walks the cells that exist: a sheet's declared range may be far larger, or too small. */
function gridOf(name: string, sheet: XLSX.WorkSheet, maxRows: number): Grid {
  const byNumber = new Map<number, Row>();
  for (const address of Object.keys(sheet)) {
    const text = address.startsWith('!') ? '' : cleanCell(textOf(sheet[address]));
    if (text === '') continue;
    const { r: rowIndex, c: column } = XLSX.utils.decode_cell(address);
    if (column >= LIMITS.tableColumns) throw tooManyColumns();
    const row = byNumber.get(rowIndex + 1) ?? { number: rowIndex + 1, cells: [] };
    while (row.cells.length < column) row.cells.push('');
    row.cells[column] = text;
    byNumber.set(row.number, row);
  }

  const rows = [...byNumber.values()].toSorted((first, second) => first.number - second.number);
  if ((rows.at(-1)?.number ?? 0) > maxRows) throw tooManyLines();
  const parsed = maxRows + EXTRA_ROWS_PARSED;
  const fullRange: unknown = sheet['!fullref'];
  const cutShort = typeof fullRange === 'string' && XLSX.utils.decode_range(fullRange).e.r >= parsed;
  const warnings: Message[] = cutShort ? [{ key: 'tableDistantRows', values: { row: parsed } }] : [];
  return { sheet: name, separator: null, rows, warnings };
}

function textOf(cell: XLSX.CellObject): string {
  if (cell.t === 'e') return XLSX.utils.format_cell(cell) || '#N/A';
  if (cell.v instanceof Date) return cell.v.toISOString().slice(0, 10);
  if (typeof cell.v === 'number') return numberText(cell.v, String(cell.z ?? ''));
  return String(cell.v ?? '');
}

/** A number's own digits rather than its display, which may round it. Dates and padding zeros do show. */
function numberText(value: number, format: string): string {
  if (XLSX.SSF.is_date(format)) return XLSX.SSF.format('yyyy-mm-dd', value) || String(value);
  if (Math.abs(value) >= 10 ** EXACT_DIGITS) return value.toExponential().toUpperCase();
  if (Number.isInteger(value) && /^0[0\\-]+$/.test(format)) return XLSX.SSF.format(format, value);
  return String(Number(value.toPrecision(EXACT_DIGITS)));
}
