import * as XLSX from '@e965/xlsx';
import iconv from 'iconv-lite';

export function textFile(text: string, encoding = 'utf-8', addBOM = false) {
  return iconv.encode(text, encoding, { addBOM });
}

export function delimited(rows: unknown[][], separator = ',', lineEnd = '\n') {
  const quote = (cell: string) => (cell.includes(separator) ? `"${cell}"` : cell);
  return rows.map((row) => row.map(String).map(quote).join(separator)).join(lineEnd);
}

export function workbook(sheets: Record<string, unknown[][]>, bookType: XLSX.BookType = 'xlsx'): Buffer {
  const book = XLSX.utils.book_new();
  for (const [name, rows] of Object.entries(sheets)) {
    XLSX.utils.book_append_sheet(book, XLSX.utils.aoa_to_sheet(rows), name);
  }
  return XLSX.write(book, { type: 'buffer', bookType, bookSST: true });
}
