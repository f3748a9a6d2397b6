import type { CatalogueField } from '@partbook/contracts';
import Sqlite from 'better-sqlite3';
import { valuesOf, type TableColumns, type TableRow } from '../../../../platform/tables/read-table';
import { looseKey } from '../keys';
import { catalogueFields } from './catalogue-fields';
import type { FaultyRow } from './report';

/** So many rows with one MPN mean a wrong column, and must not make one long transaction. */
const MOST_ROWS_IN_A_BATCH = 2000;
/** A control character, which no cell holds. */
const BETWEEN_CELLS = '\u001F';

type Row = TableRow<CatalogueField>;

/**
 * A file's rows, in a temporary database that SQLite removes even if the process is killed. They come back
 * sorted by MPN. So a part's rows meet in one batch and count once, and each batch touches few index pages.
 */
export class StagedRows {
  count = 0;
  /** A file may change its header half-way. */
  private readonly headers: TableColumns<CatalogueField>[] = [];
  private readonly parts = openScratch('"key" TEXT, "row" INTEGER, "header" INTEGER, "cells" TEXT');
  /** Apart, because a connection cannot write while it is being read. */
  private readonly faulty = openScratch('"row" INTEGER, "json" TEXT');
  private readonly insertPart = this.parts.prepare('INSERT INTO "Staged" VALUES (?, ?, ?, ?)');
  private readonly insertFault = this.faulty.prepare('INSERT INTO "Staged" VALUES (?, ?)');

  /** For a row without warnings. */
  add({ number, cells, columns, values }: Row): void {
    if (this.headers.at(-1) !== columns) this.headers.push(columns);
    this.insertPart.run(looseKey(values.mpn), number, this.headers.length - 1, cells.join(BETWEEN_CELLS));
    this.count += 1;
  }

  addFault(fault: FaultyRow): void {
    this.insertFault.run(fault.row, JSON.stringify(fault));
  }

  /** `size` is asked anew for each batch. */
  *batches(size: () => number): Generator<Row[]> {
    const sorted = this.parts.prepare<[], { key: string; row: number; header: number; cells: string }>(
      'SELECT * FROM "Staged" ORDER BY "key", rowid',
    );
    let batch: Row[] = [];
    let lastKey = '';
    for (const { key, row, header, cells } of sorted.iterate()) {
      if (batch.length >= (key === lastKey ? MOST_ROWS_IN_A_BATCH : size())) {
        yield batch;
        batch = [];
      }
      batch.push(this.restored(row, header, cells.split(BETWEEN_CELLS)));
      lastKey = key;
    }
    if (batch.length > 0) yield batch;
  }

  private restored(number: number, header: number, cells: string[]): Row {
    const columns = this.headers[header];
    if (!columns) throw new Error(`Row ${number} was staged without its header`);
    const values = valuesOf(cells, columns.mapping, catalogueFields);
    return { number, cells, sheet: null, columns, values, warnings: [] };
  }

  /** In the file's order. */
  *faults(): Generator<FaultyRow> {
    const sorted = this.faulty.prepare<[], string>('SELECT "json" FROM "Staged" ORDER BY "row"').pluck();
    for (const json of sorted.iterate()) yield JSON.parse(json);
  }

  close(): void {
    this.parts.close();
    this.faulty.close();
  }
}

function openScratch(columns: string): Sqlite.Database {
  const scratch = new Sqlite('');
  scratch.pragma('temp_store = FILE');
  // Nothing here has to last, so its one transaction is never committed.
  scratch.exec(`CREATE TABLE "Staged" (${columns}); BEGIN`);
  return scratch;
}
