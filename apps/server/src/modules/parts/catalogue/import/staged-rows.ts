import { exactKey } from '@partbook/contracts';
import Sqlite from 'better-sqlite3';
import type { ReadRow } from './read-row';
import type { FaultyRow } from './report';

/** So many rows with one MPN mean a wrong column, and must not make one long transaction. */
const MOST_ROWS_IN_A_BATCH = 2000;

/**
 * A file's rows, in a temporary database that SQLite removes even if the process is killed. They come back
 * sorted by MPN. So a part's rows meet in one batch and count once, and each batch touches few index pages.
 */
export class StagedRows {
  count = 0;
  private readonly parts = openScratch('"key" TEXT');
  /** Apart, because a connection cannot write while it is being read. */
  private readonly faulty = openScratch('"row" INTEGER');
  private readonly insertPart = this.parts.prepare('INSERT INTO "Staged" VALUES (?, ?)');
  private readonly insertFault = this.faulty.prepare('INSERT INTO "Staged" VALUES (?, ?)');

  add(row: ReadRow): void {
    this.insertPart.run(exactKey(row.part.mpn), JSON.stringify(row));
    this.count += 1;
  }

  addFault(fault: FaultyRow): void {
    this.insertFault.run(fault.row, JSON.stringify(fault));
  }

  /** `size` is asked anew for each batch. */
  *batches(size: () => number): Generator<ReadRow[]> {
    const sorted = this.parts.prepare<[], { key: string; json: string }>(
      'SELECT "key", "json" FROM "Staged" ORDER BY "key", rowid',
    );
    let batch: ReadRow[] = [];
    let lastKey = '';
    for (const { key, json } of sorted.iterate()) {
      if (batch.length >= (key === lastKey ? MOST_ROWS_IN_A_BATCH : size())) {
        yield batch;
        batch = [];
      }
      batch.push(JSON.parse(json));
      lastKey = key;
    }
    if (batch.length > 0) yield batch;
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

function openScratch(keyColumn: string): Sqlite.Database {
  const scratch = new Sqlite('');
  scratch.pragma('temp_store = FILE');
  // Nothing here has to last, so its one transaction is never committed.
  scratch.exec(`CREATE TABLE "Staged" (${keyColumn}, "json" TEXT); BEGIN`);
  return scratch;
}
