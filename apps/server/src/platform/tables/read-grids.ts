import type { Message, TableEncoding, TableLayout } from '@partbook/contracts';
import { readDelimited } from './delimited';
import { decodeText } from './encoding';
import { readFixedWidth } from './fixed-width';
import { filledCells, type Grid, type Row } from './grid';
import { isKicadXml, readKicadXml } from './kicad-xml';
import { Refused } from './refusal';
import { readTypedList } from './typed-list';
import { readWorkbook } from './workbook';

export interface FileGrids {
  encoding: TableLayout['encoding'];
  grids: Grid[];
  warnings: Message[];
}

const ZIP_SIGNATURE = /^504b0[35]/;
const BINARY_WORKBOOK_SIGNATURE = /^(d0cf11e0|090[0248]..00)/;
const XML_WORKBOOK = /<(ss:)?Workbook[\s>]/i;
const HTML_TABLE = /<table[\s>]/i;
const RULE = /^[-=_+: ]{3,}$/;
const MARKUP = /^<[?!a-z][^>]*>\s*(<|[^,;\t])/i;
const OTHER_DOCUMENT = /^(%PDF|\{\\rtf|\{\s*"|\[\s*[{["])/;

/** Bytes to text cells. The format is told by content, since extensions lie. */
export async function readGrids(
  bytes: Buffer,
  chosenEncoding: TableEncoding | undefined,
  rate: (rows: Row[]) => number,
  maxSheetRows?: number,
): Promise<FileGrids> {
  const signature = bytes.toString('hex', 0, 4);
  if (ZIP_SIGNATURE.test(signature)) {
    return { encoding: 'xlsx', grids: await readWorkbook(bytes, true, maxSheetRows), warnings: [] };
  }
  if (BINARY_WORKBOOK_SIGNATURE.test(signature)) {
    return { encoding: 'xls', grids: await readWorkbook(bytes, false, maxSheetRows), warnings: [] };
  }

  const { text, encoding, warnings } = decodeText(bytes, chosenEncoding);
  const start = text.trimStart().slice(0, 4096);
  if (start.startsWith('<')) {
    if (isKicadXml(text)) return { encoding, grids: [readKicadXml(text)], warnings };
    // What comes before a page's first table can make the library take the page for another format.
    const from = XML_WORKBOOK.test(text) ? text.indexOf('<') : text.search(HTML_TABLE);
    if (from >= 0)
      return { encoding, grids: await readWorkbook(text.slice(from), false, maxSheetRows), warnings };
  }
  requirePlainText(start);
  const grid = readFixedWidth(text, rate) ?? readTypedList(text) ?? readDelimited(text, rate);
  return { encoding, grids: [{ ...grid, rows: grid.rows.filter((row) => !isRule(row)) }], warnings };
}

export function isWorkbook(start: Buffer): boolean {
  const signature = start.toString('hex', 0, 4);
  return ZIP_SIGNATURE.test(signature) || BINARY_WORKBOOK_SIGNATURE.test(signature);
}

export function requirePlainText(start: string): void {
  if (!MARKUP.test(start) && !OTHER_DOCUMENT.test(start) && !isBinary(start)) return;
  throw new Refused('NO_TABLE_FOUND', { key: 'tableUnknownFormat' });
}

/** The line that a printed report draws under its header. */
function isRule(row: Row): boolean {
  return RULE.test(filledCells(row).join(''));
}

function isBinary(sample: string): boolean {
  const controls = sample.match(/(?![\t\r\n])\p{Cc}/gu)?.length ?? 0;
  return controls > 2 && controls > sample.length / 50;
}
