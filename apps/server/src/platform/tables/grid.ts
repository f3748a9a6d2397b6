import { LIMITS, type Message } from '@partbook/contracts';
import { Refused } from './refusal';

export interface Row {
  /** From 1, as a spreadsheet shows it. */
  number: number;
  cells: string[];
}

/** One sheet of a workbook, or a text file split at one separator. Blank rows are left out. */
export interface Grid {
  sheet: string | null;
  separator: string | null;
  rows: Row[];
  warnings: Message[];
}

/** Leaves room for titles, and for exports that list every part twice. */
export const MAX_ROWS = 2 * LIMITS.tableLines + 500;

/** What a spreadsheet cell can hold. */
const MAX_CELL_CHARACTERS = 32_767;

export function tooManyLines(): Refused {
  return new Refused('TOO_LARGE', { key: 'tableTooManyLines', values: { limit: LIMITS.tableLines } });
}

export function tooManyColumns(): Refused {
  return new Refused('TOO_LARGE', { key: 'tableTooManyColumns', values: { limit: LIMITS.tableColumns } });
}

/** Letters, digits and common signs, of which none needs cleaning. */
const PLAIN_TEXT = /^[ -~±µΩ℃\u4E00-\u9FFF]*$/;

/** Drops invisible marks and surrounding space. A line break is the only control character kept. */
export function cleanCell(text: string): string {
  if (text.length <= MAX_CELL_CHARACTERS && PLAIN_TEXT.test(text)) return text.trim();
  return text
    .slice(0, MAX_CELL_CHARACTERS)
    .replace(/[\p{Cf}\p{Cs}]/gu, '')
    .replace(/\r\n?/g, '\n')
    .replace(/(?!\n)[\p{Cc}\p{Zs}]/gu, ' ')
    .trim();
}

/** A cell as one line of limited length, for a reply or a message. */
export function shown(cell: string, maxCharacters = 200): string {
  const line = cell.replaceAll('\n', ' ');
  if (line.length <= maxCharacters) return line;
  return `${line.slice(0, maxCharacters - 1).replace(/\p{Cs}/u, '')}…`;
}

export function filledCells(row: Row): string[] {
  return row.cells.filter((cell) => cell !== '');
}

/** The number of cells up to the last that holds something. */
export function usedWidth(cells: string[]): number {
  return cells.findLastIndex((cell) => cell !== '') + 1;
}

/** The fraction of items that pass, and 0 of none. */
export function shareOf<Item>(items: Item[], passes: (item: Item) => boolean): number {
  return items.length === 0 ? 0 : items.filter(passes).length / items.length;
}

export function highest<Item>(items: Item[], score: (item: Item) => number): Item | undefined {
  const scores = items.map(score);
  return items[scores.indexOf(Math.max(...scores))];
}
