import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { DatabaseLocation } from '../database/open';
import { reasonOf } from '../reason-of';
import { KEY_CHECK_SETTING } from '../secrets';
import { FORMAT, writeArchive, type Entry, type Header } from './archive';
import { requireKey } from './key';
import { LAST_BACKUP } from './last-backup';
import { openSnapshot, type Snapshot } from './snapshot';

export interface ExchangeFiles extends DatabaseLocation {
  uploadsDirectory: string;
}

export interface BackupReport {
  rows: number;
  uploads: number;
  /** Uploads that the database names and the directory lacks. */
  missingUploads: string[];
  /** Why the backup's time could not be stored, as on a read-only replica. The backup itself is whole. */
  unrecordedBecause?: string;
}

export async function backUp(
  source: ExchangeFiles,
  file: string,
  secretKey: string | undefined,
): Promise<BackupReport> {
  const snapshot = await openSnapshot(source);
  const report: BackupReport = { rows: 0, uploads: 0, missingUploads: [] };
  try {
    const header = await headerOf(snapshot);
    const secrets = requireKey(
      header.keyCheck,
      { dataDirectory: source.dataDirectory, secretKey },
      'exchange',
    );
    await writeArchive(file, entriesOf(header, snapshot, source.uploadsDirectory, report), secrets);
    await snapshot
      .endWithSetting(LAST_BACKUP.key, JSON.stringify({ time: header.time }))
      .catch((error: unknown) => (report.unrecordedBecause = reasonOf(error)));
  } finally {
    await snapshot.close();
  }
  return report;
}

async function valuesOf(snapshot: Snapshot, select: string): Promise<string[]> {
  const values: string[] = [];
  for await (const rows of snapshot.chunks(select)) values.push(...rows.map(({ value }) => String(value)));
  return values;
}

async function headerOf(snapshot: Snapshot): Promise<Header> {
  const migrations = await valuesOf(snapshot, 'SELECT name AS value FROM "Migration"');
  const [keyCheck = null] = await valuesOf(
    snapshot,
    `SELECT value FROM "Setting" WHERE key = '${KEY_CHECK_SETTING}'`,
  );
  return { type: FORMAT, time: Date.now(), migrations, keyCheck };
}

async function* entriesOf(
  header: Header,
  snapshot: Snapshot,
  uploads: string,
  report: BackupReport,
): AsyncGenerator<Entry> {
  yield header;
  for (const table of snapshot.tables) {
    for await (const rows of snapshot.chunks(`SELECT * FROM "${table}"`)) {
      report.rows += rows.length;
      yield { type: 'rows', table, rows };
    }
  }
  // An upload's file is written before its row and never changes, so it belongs to the snapshot too.
  for await (const rows of snapshot.chunks('SELECT * FROM "Upload"')) {
    for (const row of rows) {
      const id = String(row.id);
      const base64 = await readIfThere(join(uploads, id));
      if (base64 !== null) {
        report.uploads += 1;
        yield { type: 'upload', id, base64 };
      } else if (!row.unusedSince) {
        // Only an upload that was marked as unused can have been purged since the snapshot.
        report.missingUploads.push(id);
      }
    }
  }
}

async function readIfThere(file: string): Promise<string | null> {
  try {
    return await readFile(file, 'base64');
  } catch (error) {
    if (error instanceof Error && 'code' in error && error.code === 'ENOENT') return null;
    throw error;
  }
}
