import {
  LIMITS,
  WANTED_TEXT_CHARACTERS,
  type CheckedBook,
  type CheckedLine,
  type StockLine,
} from '@partbook/contracts';
import { api } from '@/shared/api/client';

/** Keeps each request well under the limit on its size. */
const LINES_A_REQUEST = LIMITS.tableLines / 5;

export interface Row extends CheckedLine {
  position: number;
  line: StockLine;
  /** The book of the line's own grade. */
  book: CheckedBook | undefined;
}

export function isInDemand({ wanted, book }: Row): boolean {
  return wanted.buyers > 0 || Boolean(book?.bestBid);
}

export function hasPrice({ books }: Row): boolean {
  return books.some(({ bestBid, bestAsk, lastPrice }) => bestBid ?? bestAsk ?? lastPrice);
}

function cell(text: string): string {
  return text.slice(0, WANTED_TEXT_CHARACTERS).replace(/[\p{Cc}\p{Cs}]/gu, ' ');
}

export async function checkLines(lines: StockLine[], signal: AbortSignal): Promise<Row[]> {
  const checked: CheckedLine[] = [];
  for (let start = 0; start < lines.length; start += LINES_A_REQUEST) {
    const names = lines.slice(start, start + LINES_A_REQUEST).map(({ mpn, manufacturer, dateCode }) => ({
      mpn: cell(mpn),
      manufacturer: cell(manufacturer),
      dateCode: cell(dateCode),
    }));
    checked.push(...(await api.checkStock({ lines: names }, { signal })).lines);
  }
  return lines.flatMap((line, position) => {
    const found = checked[position];
    return found
      ? { ...found, position, line, book: found.books.find(({ grade }) => grade === line.grade) }
      : [];
  });
}
