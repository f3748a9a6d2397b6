import type { Message, TableEncoding, TableLayout } from '@partbook/contracts';
import { readDelimited } from './delimited';
import { decodeText } from './encoding';
import type { Grid, Row } from './grid';
import { Refused } from './refusal';
import { readWorkbook } from './workbook';

export interface FileGrids {
  encoding: TableLayout['encoding'];
  grids: Grid[];
  warnings: Message[];
}

const ZIP_SIGNATURE = /^504b0[35]/;
const BINARY_WORKBOOK_SIGNATURE = /^(d0cf11e0|090[0248]..00)/;
const MARKUP_TABLE = /<(table|(ss:)?Workbook)[\s>]/i;
const MARKUP = /^<[?!a-z][^>]*>\s*(<|[^,;\t])/i;
const OTHER_DOCUMENT = /^(%PDF|\{\\rtf|\{\s*"|\[\s*[{["])/;

/** Bytes to text cells. The format is told by content, since extensions lie. */
export async function readGrids(
  bytes: Buffer,
  chosenEncoding: TableEncoding | undefined,
  rate: (rows: Row[]) => number,
): Promise<FileGrids> {
  const signature = bytes.toString('hex', 0, 4);
  if (ZIP_SIGNATURE.test(signature)) {
    return { encoding: 'xlsx', grids: await readWorkbook(bytes, true), warnings: [] };
  }
  if (BINARY_WORKBOOK_SIGNATURE.test(signature)) {
    return { encoding: 'xls', grids: await readWorkbook(bytes), warnings: [] };
  }

  const { text, encoding, warnings } = decodeText(bytes, chosenEncoding);
  const start = text.trimStart().slice(0, 4096);
  if (start.startsWith('<') && MARKUP_TABLE.test(text)) {
    return { encoding, grids: await readWorkbook(text.trimStart()), warnings };
  }
  if (MARKUP.test(start) || OTHER_DOCUMENT.test(start) || isBinary(start)) {
    throw new Refused('NO_TABLE_FOUND', { key: 'tableUnknownFormat' });
  }
  return { encoding, grids: [readDelimited(text, rate)], warnings };
}

function isBinary(sample: string): boolean {
  const controls = sample.match(/(?![\t\r\n])\p{Cc}/gu)?.length ?? 0;
  return controls > 2 && controls > sample.length / 50;
}
