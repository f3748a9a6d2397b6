import type { Message, TableEncoding, TableLayout } from '@partbook/contracts';
import { guessColumns, mapFields } from './columns';
import { headerKey, type Fields, type Mapping } from './fields';
import { shown, usedWidth, type Grid, type Row } from './grid';
import { bestHeaderScore, dataAbove, findHeader, isLaterHeader, sameLabels } from './header';
import { readGrids, type FileGrids } from './read-grids';
import { Refused } from './refusal';
import { chooseGrid, continuingGrids, sheetWarnings } from './sheets';

const PREVIEW_ROWS = 10;

export interface TableOptions<Name extends string> {
  encoding?: TableEncoding;
  sheet?: string;
  headerRow?: number;
  mapping?: Partial<Mapping<Name>>;
  /** Unless a sheet is chosen, also reads the other sheets that have the same header. */
  joinSheets?: boolean;
  /** The columns of a known export whose headers would mislead a guess. `mapping` overrules them. */
  knownColumns?: (labels: string[]) => Partial<Mapping<Name>>;
}

/** The header that a row stands under, and where that puts each field. */
export interface TableColumns<Name extends string> {
  labels: string[];
  mapping: Mapping<Name>;
}

export interface TableRow<Name extends string> extends Row {
  sheet: string | null;
  columns: TableColumns<Name>;
  /** Each field's cell; empty where the field has no column. */
  values: Record<Name, string>;
  warnings: Message[];
}

export interface Table<Name extends string> {
  layout: TableLayout;
  mapping: Mapping<Name>;
  separator: string | null;
  /** The rows under the header, and those under each later header. */
  sections: TableRow<Name>[][];
  warnings: Message[];
}

interface Section {
  grid: Grid;
  header: Row | undefined;
  rows: Row[];
}

/** Finds the table in a file and the column of each field. It is slow work: call it in a reader's process. */
export async function readTable<Name extends string>(
  bytes: Buffer,
  fields: Fields<Name>,
  options: TableOptions<Name>,
): Promise<Table<Name>> {
  const file = await readGrids(bytes, options.encoding, (rows) => bestHeaderScore(rows, fields));
  return findTable(file, fields, options);
}

export function findTable<Name extends string>(
  file: FileGrids,
  fields: Fields<Name>,
  options: TableOptions<Name>,
): Table<Name> {
  const grids = file.grids.filter((grid) => grid.rows.length > 0);
  const grid = chooseGrid(grids, fields, options.sheet);
  const header = chooseHeader(grid.rows, fields, options.headerRow);
  const body = grid.rows.filter((row) => row.number > (header?.number ?? 0));
  const labels = labelsOf({ header, rows: body });
  checkMapping(options.mapping ?? {}, labels.length);

  const sections = splitSections({ grid, header, rows: body }, fields);
  const isMain = (section: Section): boolean =>
    !section.header || (header !== undefined && sameLabels(section.header, header));
  const mainRows = sections.filter(isMain).flatMap((section) => section.rows);
  const taken = Object.values(options.mapping ?? {});
  const known = Object.entries(options.knownColumns?.(labels) ?? {}).filter(([, at]) => !taken.includes(at));
  const chosen = { ...Object.fromEntries(known), ...options.mapping } as Partial<Mapping<Name>>;
  const { mapping, warnings: doubts } = guessColumns(labels, mainRows, fields, chosen);

  const others = options.joinSheets && !options.sheet ? grids.filter((other) => other !== grid) : [];
  const needed = [...fields].flatMap(
    ([name, field]) => (field.critical && labels[mapping[name] ?? -1]) || [],
  );
  const joined = header ? continuingGrids(others, header, needed, fields) : [];
  const joinedSections = joined.flatMap((sheet) =>
    splitSections(
      { ...sheet, rows: sheet.grid.rows.filter((row) => row.number > sheet.header.number) },
      fields,
    ),
  );
  const read = [grid, ...joined.map((sheet) => sheet.grid)];

  const gridWarnings = read.flatMap((sheet) => sheet.warnings);
  const warnings = [...file.warnings, ...gridWarnings, ...sheetWarnings(read, grids), ...doubts];
  if (!header && !options.mapping) warnings.push({ key: 'tableNoHeader' });
  const unread = header && dataAbove(header, grid.rows);
  if (unread) warnings.push({ key: 'tableDataAboveHeader', values: { row: unread.number } });
  const otherHeader = sections.find((section) => !isMain(section))?.header;
  if (otherHeader) warnings.push({ key: 'tableOtherHeader', values: { row: otherHeader.number } });

  return {
    layout: {
      encoding: file.encoding,
      sheet: grid.sheet,
      sheets: grids.flatMap(({ sheet }) => sheet ?? []),
      sheetsRead: read.flatMap(({ sheet }) => sheet ?? []),
      headerRow: header?.number ?? null,
      columns: labels.map((label) => shown(label)),
      preview: body.slice(0, PREVIEW_ROWS).map((row) => ({
        row: row.number,
        cells: labels.map((_label, index) => shown(row.cells[index] ?? '')),
      })),
    },
    mapping,
    separator: grid.separator,
    sections: [...sections, ...joinedSections].map((section) => {
      const columns = isMain(section)
        ? { labels, mapping }
        : carryColumns({ labels, mapping }, section, fields);
      return section.rows.map((row) => readRow(row, section, columns, fields));
    }),
    warnings,
  };
}

/** Reads the rows of a long file one at a time, given the table that was found in its first rows. */
export async function* readRows<Name extends string>(
  { layout, mapping }: Table<Name>,
  grid: Grid,
  rows: AsyncIterable<Row> | Iterable<Row>,
  fields: Fields<Name>,
): AsyncGenerator<TableRow<Name>> {
  const first = grid.rows.find((row) => row.number === layout.headerRow);
  const main = { labels: layout.columns, mapping };
  let [header, columns] = [first, main];
  let isUnderHeader = true;
  for await (const row of rows) {
    if (row.number <= (first?.number ?? 0)) continue;
    if (!isLaterHeader(row, first, fields)) {
      isUnderHeader = false;
      yield readRow(row, { grid, header }, columns, fields);
    } else if (first && sameLabels(row, first)) {
      [header, columns] = [first, main];
    } else if (!first || !isUnderHeader || !translates(row, first, fields)) {
      [header, columns] = [row, carryColumns(main, { grid, header: row, rows: [] }, fields)];
    }
  }
}

function readRow<Name extends string>(
  row: Row,
  { grid, header }: Omit<Section, 'rows'>,
  columns: TableColumns<Name>,
  fields: Fields<Name>,
): TableRow<Name> {
  return {
    number: row.number,
    cells: row.cells,
    sheet: grid.sheet,
    columns,
    values: valuesOf(row.cells, columns.mapping, fields),
    warnings: grid.separator && overflows(row, header) ? [{ key: 'tableExtraCells' }] : [],
  };
}

const blankValues = new WeakMap<Fields<string>, Record<string, string>>();

export function valuesOf<Name extends string>(
  cells: string[],
  mapping: Mapping<Name>,
  fields: Fields<Name>,
): Record<Name, string> {
  // Copying an object is many times quicker than building one of many fields.
  const blank = blankValues.get(fields) ?? mapFields(fields, () => '');
  blankValues.set(fields, blank);
  const values: Record<string, string> = { ...blank };
  for (const name of fields.keys()) {
    const column = mapping[name];
    if (column !== null) values[name] = cells[column] ?? '';
  }
  return values;
}

function chooseHeader(rows: Row[], fields: Fields<string>, number: number | undefined): Row | undefined {
  if (number === undefined) return findHeader(rows, fields);
  const header = rows.find((row) => row.number === number);
  if (header || number === 0) return header;
  throw new Refused('VALIDATION', { key: 'tableNoSuchRow', values: { row: number } }, 'headerRow');
}

function labelsOf({ header, rows }: Omit<Section, 'grid'>): string[] {
  const width = Math.max(usedWidth(header?.cells ?? []), ...rows.map((row) => usedWidth(row.cells)));
  return Array.from({ length: width }, (_unused, index) => header?.cells[index] ?? '');
}

function checkMapping(mapping: Partial<Mapping<string>>, count: number): void {
  const column = Math.max(0, ...Object.values(mapping).map((index) => (index ?? -1) + 1));
  if (column <= count) return;
  throw new Refused('VALIDATION', { key: 'tableNoSuchColumn', values: { column, count } }, 'mapping');
}

function splitSections({ grid, header, rows }: Section, fields: Fields<string>): Section[] {
  let current: Section = { grid, header, rows: [] };
  const sections = [current];
  for (const row of rows) {
    if (!isLaterHeader(row, header, fields)) {
      current.rows.push(row);
    } else if (!header || current.rows.length > 0 || !translates(row, header, fields)) {
      current = { grid, header: row, rows: [] };
      sections.push(current);
    }
  }
  return sections.filter((section) => section.rows.length > 0);
}

/** A header's second line, in another language, names the same fields in the same columns. */
function translates(row: Row, header: Row, fields: Fields<string>): boolean {
  const above = guessColumns(header.cells, [], fields).mapping;
  const below = guessColumns(row.cells, [], fields).mapping;
  const shared = [...fields.keys()].filter((name) => above[name] !== null && below[name] !== null);
  return shared.length > 0 && shared.every((name) => above[name] === below[name]);
}

/** A later table's fields are in the columns of the same names, or else are guessed afresh. */
function carryColumns<Name extends string>(
  { labels, mapping }: TableColumns<Name>,
  section: Section,
  fields: Fields<Name>,
): TableColumns<Name> {
  const ownLabels = labelsOf(section);
  const ownKeys = ownLabels.map(headerKey);
  const carried: Partial<Mapping<Name>> = {};
  for (const name of fields.keys()) {
    const key = headerKey(labels[mapping[name] ?? -1] ?? '');
    if (key !== '' && ownKeys.includes(key)) carried[name] = ownKeys.indexOf(key);
  }
  return { labels: ownLabels, mapping: guessColumns(ownLabels, section.rows, fields, carried).mapping };
}

function overflows(row: Row, header: Row | undefined): boolean {
  return header !== undefined && usedWidth(row.cells) > header.cells.length;
}
