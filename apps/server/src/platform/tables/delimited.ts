import { pipeline, type Readable } from 'node:stream';
import { LIMITS } from '@partbook/contracts';
import { CsvError, parse as parseStream, type Options } from 'csv-parse';
import { parse } from 'csv-parse/sync';
import { MAX_ROWS, cleanCell, highest, shareOf, tooManyColumns, tooManyLines, usedWidth } from './grid';
import type { Grid, Row } from './grid';
import { Refused } from './refusal';

/** The first wins a tie. A comma is the likeliest to be part of a cell. */
const SEPARATORS = ['\t', ';', '|', ',', '，', '；'];
const MAX_ROWS_WITH_BLANKS = 4 * MAX_ROWS;
const SAMPLE_LINES = 300;
const SAMPLE_CHARACTERS = 200_000;
/** A longer row of a stream is a quote that was never closed. */
const MAX_ROW_CHARACTERS = 2_000_000;
/** Excel's "sep=;" line is not a row, but it keeps its place so that row numbers match the file. */
const DECLARED_SEPARATOR = /^"?sep=(.)"?[,;\t]*(?=[\r\n])/i;
const LENIENT: Options = { ltrim: true, relax_quotes: true, relax_column_count: true };

/** Splits text at the separator that `rate` likes best, or else at the one that gives the evenest rows. */
export function readDelimited(text: string, rate: (rows: Row[]) => number): Grid {
  const declared = DECLARED_SEPARATOR.exec(text);
  const body = text.slice(declared?.[0].length ?? 0).replace(/\r\n?/g, '\n');
  const separator = declared?.[1] ?? chooseSeparator(body, rate);
  return { sheet: null, separator, rows: splitRows(body, separator), warnings: [] };
}

/** The separator of a long text, from its first lines. */
export function separatorOf(start: string, rate: (rows: Row[]) => number): string {
  return DECLARED_SEPARATOR.exec(start)?.[1] ?? chooseSeparator(start.replace(/\r\n?/g, '\n'), rate);
}

/** The rows of a text of any length. */
export async function* streamDelimited(text: Readable, separator: string): AsyncGenerator<Row> {
  const parser = parseStream({
    ...LENIENT,
    delimiter: separator,
    record_delimiter: ['\r\n', '\n', '\r'],
    max_record_size: MAX_ROW_CHARACTERS,
  });
  // A failure of either stream ends the loop below, which reports it.
  pipeline(text, parser, () => undefined);
  let number = 0;
  try {
    for await (const record of parser as AsyncIterable<string[]>) {
      number++;
      if (number === 1 && DECLARED_SEPARATOR.test(`${record.join(separator)}\n`)) continue;
      const row = rowOf(record, number, separator);
      if (row) yield row;
    }
  } catch (error) {
    throw error instanceof CsvError ? brokenQuote(parser.info.records + 1) : error;
  }
}

function chooseSeparator(text: string, rate: (rows: Row[]) => number): string {
  const lines = text.trimStart().slice(0, SAMPLE_CHARACTERS).split('\n', SAMPLE_LINES);
  // Quoted text is masked, so that neither its separators nor a broken quote can mislead the choice.
  const masked = lines.map((line) =>
    line.replace(/"[^"]*"/g, (quoted) => quoted.replace(/["\t,;|，；]/g, ' ')),
  );
  const candidates = SEPARATORS.filter((separator) => masked.some((line) => line.includes(separator)));
  const best = highest(candidates, (separator) => {
    const rows = masked
      .filter((line) => line.trim() !== '')
      .map((line, index) => ({
        number: index + 1,
        cells: line.split(separator, LIMITS.tableColumns).map(cleanCell),
      }));
    return 2 * rate(rows) + evenness(rows);
  });
  return best ?? ',';
}

/** The share of rows that have the commonest number of cells, one cell aside. */
function evenness(rows: Row[]): number {
  const widths = [...new Set(rows.map((row) => row.cells.length))].filter((width) => width > 1);
  return Math.max(0, ...widths.map((width) => shareOf(rows, (row) => row.cells.length === width)));
}

function splitRows(text: string, separator: string): Row[] {
  const rows: Row[] = [];
  let number = 0;
  const keep = (record: string[]): null => {
    number++;
    const row = rowOf(record, number, separator);
    if (row) rows.push(row);
    if (rows.length > MAX_ROWS || number > MAX_ROWS_WITH_BLANKS) throw tooManyLines();
    return null;
  };

  try {
    parse(withoutBlankEnd(text, separator), {
      ...LENIENT,
      delimiter: separator,
      record_delimiter: '\n',
      on_record: keep,
    });
  } catch (error) {
    throw error instanceof CsvError ? brokenQuote(number + 1) : error;
  }
  return rows;
}

/** Undefined for a blank row. */
function rowOf(record: string[], number: number, separator: string): Row | undefined {
  // A quote that was never closed swallows the rows below it, and stays at the start of its cell.
  if (record.some((cell) => /^"[^"]*[\r\n]/.test(cell))) throw brokenQuote(number);
  const cells = rejoinEscaped(record, separator).map(plainCell);
  const width = usedWidth(cells);
  if (width > LIMITS.tableColumns) throw tooManyColumns();
  return width > 0 ? { number, cells: cells.slice(0, LIMITS.tableColumns) } : undefined;
}

function brokenQuote(row: number): Refused {
  return new Refused('VALIDATION', { key: 'tableBrokenQuote', values: { row } });
}

/** Spreadsheets can save a million empty rows after the table. */
function withoutBlankEnd(text: string, separator: string): string {
  const blank = `\n ${separator}`;
  let end = text.length;
  while (end > 0 && blank.includes(text.charAt(end - 1))) end--;
  const lineEnd = text.indexOf('\n', end);
  return lineEnd === -1 ? text : text.slice(0, lineEnd);
}

/** Some tools write a comma inside a cell as `\,` and leave the cell unquoted. */
function rejoinEscaped(record: string[], separator: string): string[] {
  const cells: string[] = [];
  for (const cell of record) {
    const continues = separator === ',' && cells.at(-1)?.endsWith('\\') && /^\w/.test(cell);
    cells.push(continues ? `${cells.pop()},${cell}` : cell);
  }
  return cells;
}

/** Undoes the ways of protecting text from a spreadsheet: `="0022"`, `'0022` and `\,`. */
function plainCell(raw: string): string {
  if (!/["'\\]/.test(raw)) return cleanCell(raw);
  const cell = cleanCell(raw).replace(/^=?"([^"]*)"$/, '$1');
  return cell
    .replace(/^'(?=\d[^']*$)/, '')
    .replace(/\\([,;])/g, '$1')
    .trim();
}
