import { headerKey, headerKeys, matchName, type Fields } from './fields';
import { filledCells, shareOf, type Row } from './grid';

const ROWS_SEARCHED = 200;

/** Numbers, dates, designators and part numbers: what headers are not made of. */
const DATA = /^[\d\s.,/:-]+$|\d{3}|^[a-z]\d+\b/i;

/** How many of the fields a row names, less its cells that look like data. */
export function headerScore(row: Row, fields: Fields<string>): number {
  const cells = filledCells(row);
  // "Quantity:" beside a value is a label of the title block.
  const labels = cells.every(endsInColon) ? cells : cells.filter((cell) => !endsInColon(cell));
  const keys = labels.filter((cell) => !DATA.test(cell)).map(headerKeys);
  const definitions = [...fields.values()];
  const namedFields = definitions.filter((field) => keys.some((key) => matchName(key, field)));
  const namedCells = keys.filter((key) => namedFields.some((field) => matchName(key, field)));
  const named = Math.min(namedFields.length, namedCells.length);
  return named * (1 - shareOf(cells, (cell) => DATA.test(cell)));
}

export function bestHeaderScore(rows: Row[], fields: Fields<string>): number {
  return Math.max(0, ...rows.slice(0, ROWS_SEARCHED).map((row) => headerScore(row, fields)));
}

export function findHeader(rows: Row[], fields: Fields<string>): Row | undefined {
  const top = rows.slice(0, ROWS_SEARCHED);
  const best = bestHeaderScore(top, fields);
  // The first good header rather than the best, so that a richer table below does not hide this one.
  const needed = Math.max(1.5, best * 0.7);
  if (best >= needed) return top.find((row) => headerScore(row, fields) >= needed);

  // With one known name or none, the header is the last row of words above the first row of data.
  const firstData = top.findIndex((row) => startsData(row, top));
  const above = firstData === -1 ? top : top.slice(0, firstData);
  const named = above.findLast((row) => headerScore(row, fields) >= 1);
  const last = firstData > 0 ? above.at(-1) : undefined;
  return (
    named ?? (last && filledCells(last).length > 1 && !/\d/.test(last.cells.join('')) ? last : undefined)
  );
}

/** Whether a row below the header starts the table again, as on each page of a report. */
export function isLaterHeader(row: Row, header: Row | undefined, fields: Fields<string>): boolean {
  if (header && sameLabels(row, header)) return true;
  return !row.cells.some((cell) => DATA.test(cell)) && headerScore(row, fields) >= 2;
}

/** The first row above the header that is as full as the table's own, and so may be no mere title. */
export function dataAbove(header: Row, rows: Row[]): Row | undefined {
  const start = rows.indexOf(header);
  const below = rows.slice(start + 1, start + 1 + ROWS_SEARCHED);
  return rows.slice(0, start).find((row) => startsData(row, below));
}

export function sameLabels(first: Row, second: Row): boolean {
  const longer = first.cells.length > second.cells.length ? first : second;
  return longer.cells.every(
    (_cell, at) => headerKey(first.cells[at] ?? '') === headerKey(second.cells[at] ?? ''),
  );
}

function endsInColon(cell: string): boolean {
  return /[:：]$/.test(cell);
}

/** A title may hold a date or a revision, but is a phrase or narrower than the table. */
function startsData(row: Row, rows: Row[]): boolean {
  const cells = filledCells(row);
  const isNarrow = shareOf(rows, (other) => filledCells(other).length > cells.length) > 0.5;
  return (
    !isNarrow && !cells.some(endsInColon) && cells.some((cell) => DATA.test(cell) && !cell.includes(' '))
  );
}
