import { isUtf8 } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { pipeline } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { LIMITS, type TableEncoding } from '@partbook/contracts';
import { separatorOf, streamDelimited } from './delimited';
import { decodeText, decodingStream, type DecodedText } from './encoding';
import type { Fields } from './fields';
import type { Row } from './grid';
import { bestHeaderScore } from './header';
import { isWorkbook, readGrids, requirePlainText, type FileGrids } from './read-grids';
import { findTable, readRows, type Table, type TableOptions, type TableRow } from './read-table';
import { inMegabytes, Refused } from './refusal';

const START_BYTES = 256 * 1024;
const ROWS_SAMPLED = 1000;
const LINE_FEED = 0x0a;

export interface StreamedTable<Name extends string> extends Omit<Table<Name>, 'sections'> {
  rows: AsyncIterable<TableRow<Name>> | Iterable<TableRow<Name>>;
  /** How much of the file has been read, from 0 to 1. */
  shareRead: () => number;
}

/** Rows that can be read from their start more than once. */
interface RowSource extends Omit<FileGrids, 'grids'> {
  separator: string | null;
  open: () => AsyncIterable<Row> | Iterable<Row>;
  shareRead: () => number;
}

/** `readTable` for a file on disk. Delimited text may be of any length, while a workbook is read whole. */
export async function streamTable<Name extends string>(
  path: string,
  fields: Fields<Name>,
  options: TableOptions<Name>,
): Promise<StreamedTable<Name>> {
  const { size } = await stat(path);
  const start = await readStart(path, START_BYTES);
  const rate = (rows: Row[]): number => bestHeaderScore(rows, fields);
  const text = isWorkbook(start) ? '' : decodeText(wholeLines(start), options.encoding).text;
  const isShort = size <= START_BYTES && text.split(/\r\n?|\n/).length <= LIMITS.tableLines;
  if (isShort || isWorkbook(start) || text.trimStart().startsWith('<')) {
    const file = await readWhole(path, size, options.encoding, rate);
    const { sections, ...table } = findTable(file, fields, options);
    return { ...table, rows: sections.flat(), shareRead: () => 1 };
  }

  requirePlainText(text.trimStart().slice(0, 4096));
  const { encoding, warnings } = await decodeSample(path, start, options.encoding);
  const separator = separatorOf(text, rate);
  let bytesRead = (): number => 0;
  function open(): AsyncIterable<Row> {
    const bytes = createReadStream(path);
    bytesRead = () => bytes.bytesRead;
    // The last stream carries a failure on to whoever reads it.
    const decoded = pipeline(bytes, decodingStream(encoding), () => undefined);
    return streamDelimited(decoded, separator);
  }
  const source = { encoding, warnings, separator, open, shareRead: () => bytesRead() / size };
  return streamRows(source, fields, options);
}

/** Finds the header and the columns in the first rows. */
export async function streamRows<Name extends string>(
  { encoding, warnings, separator, open, shareRead }: RowSource,
  fields: Fields<Name>,
  options: TableOptions<Name>,
): Promise<StreamedTable<Name>> {
  const sample: Row[] = [];
  for await (const row of open()) {
    if (sample.push(row) === ROWS_SAMPLED) break;
  }
  const grid = { sheet: null, separator, rows: sample, warnings: [] };
  const table = findTable({ encoding, warnings, grids: [grid] }, fields, options);
  return { ...table, rows: readRows(table, grid, open(), fields), shareRead };
}

export function readStart(path: string, bytes: number): Promise<Buffer> {
  return buffer(createReadStream(path, { end: bytes - 1 }));
}

async function readWhole(
  path: string,
  size: number,
  encoding: TableEncoding | undefined,
  rate: (rows: Row[]) => number,
): Promise<FileGrids> {
  const values = { rows: LIMITS.catalogueSheetRows, megabytes: inMegabytes(LIMITS.tableUnpackedBytes) };
  const tooLong = new Refused('TOO_LARGE', { key: 'tableWorkbookTooLong', values });
  if (size > LIMITS.tableUnpackedBytes) throw tooLong;
  try {
    return await readGrids(await readFile(path), encoding, rate, LIMITS.catalogueSheetRows);
  } catch (error) {
    throw error instanceof Refused && error.refusal.message.key === 'tableTooManyLines' ? tooLong : error;
  }
}

/** A piece that was cut inside a character would not pass for UTF-8. */
function wholeLines(piece: Buffer): Buffer {
  const end = piece.length < START_BYTES ? -1 : piece.lastIndexOf(LINE_FEED);
  return end === -1 ? piece : piece.subarray(0, end);
}

/** The first thousands of lines may be plain ASCII, so the encoding is told from the first that are not UTF-8. */
async function decodeSample(path: string, start: Buffer, chosen?: TableEncoding): Promise<DecodedText> {
  const first = decodeText(wholeLines(start), chosen);
  if (chosen || first.encoding !== 'utf-8' || start.toString('hex', 0, 3) === 'efbbbf') return first;
  for await (const piece of createReadStream(path, { highWaterMark: START_BYTES }) as AsyncIterable<Buffer>) {
    const lines = wholeLines(piece).subarray(piece.indexOf(LINE_FEED) + 1);
    if (!isUtf8(lines)) return decodeText(lines);
  }
  return first;
}
