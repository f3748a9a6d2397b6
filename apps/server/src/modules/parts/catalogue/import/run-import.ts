import type { CatalogueField, CatalogueFileOptions } from '@partbook/contracts';
import type { Database } from '../../../../platform/database/database';
import { createLogger } from '../../../../platform/logger';
import { Refused } from '../../../../platform/tables/refusal';
import { streamTable, type StreamedTable } from '../../../../platform/tables/stream-table';
import { Catalogue } from '../catalogue';
import { findPart } from '../edit-parts';
import { lookUp } from '../look-up';
import { mergeParts, planMerges, type IncomingPart } from '../merge-parts';
import { refreshSearchIndex } from '../search/refresh';
import { catalogueFields } from './catalogue-fields';
import { isSqliteFile, jlcpartsColumns, streamJlcparts } from './jlcparts';
import { faultOf, readRow, type ReadRow } from './read-row';
import type { FaultyRow, FileLayout, ImportCounts } from './report';
import { hasParameters, withParameters } from './row-parameters';
import { StagedRows } from './staged-rows';
import { WritePace } from './write-pace';

/** The share of the progress that reading the file stands for. */
const READING_SHARE = { dryRun: 0.3, import: 0.15 };
const ROWS_BETWEEN_REPORTS = 1000;
const ROWS_A_PLAN = 500;
const REPORT_MS = 500;

export interface ImportRun {
  options: CatalogueFileOptions;
  /** Counts what would change, and writes nothing. */
  isDryRun: boolean;
  onLayout: (layout: FileLayout) => Promise<void> | void;
  /** Throwing ends the import between two batches. */
  onProgress: (percent: number) => Promise<void> | void;
  /** Called at the end, in the order of the rows. */
  onFault: (fault: FaultyRow) => void;
}

type Report = (share: number) => Promise<void>;

/**
 * Adds a file's new parts and fills in known ones. It reads the whole file before it writes, so a file that is
 * refused changes nothing. It removes nothing, so an import that was cut short can be repeated.
 * This is slow work for a process of its own, with its own connection.
 */
export async function runImport(
  database: Database,
  path: string,
  run: ImportRun,
): Promise<{ counts: ImportCounts; layout: FileLayout }> {
  const table = await openTable(path, run.options);
  const layout = { ...table.layout, mapping: table.mapping, warnings: table.warnings };
  await run.onLayout(layout);
  if (table.mapping.mpn === null || table.mapping.manufacturer === null) {
    throw new Refused('VALIDATION', { key: 'catalogueNoParts' }, 'mapping');
  }

  const report = throttled(run.onProgress);
  const reading = run.isDryRun ? READING_SHARE.dryRun : READING_SHARE.import;
  const staged = new StagedRows();
  try {
    await flushEachCommit(database, false);
    await stage(table, staged, (share) => report(share * reading));
    const counts = await merge(database, staged, { ...run, separator: table.separator }, (share) =>
      report(reading + share * (1 - reading)),
    );
    await run.onProgress(100);
    for (const fault of staged.faults()) {
      counts.faulty += 1;
      run.onFault(fault);
    }
    return { counts, layout };
  } finally {
    staged.close();
    await flushEachCommit(database, true);
  }
}

/** A power cut may lose an import's last batches, since it can be repeated. The next flush saves them all. */
async function flushEachCommit({ driver }: Database, isOn: boolean): Promise<void> {
  if (driver.provider !== 'sqlite') return;
  await driver.withConnection((connection) => connection.pragma(`synchronous = ${isOn ? 'FULL' : 'NORMAL'}`));
}

async function openTable(
  path: string,
  options: CatalogueFileOptions,
): Promise<StreamedTable<CatalogueField>> {
  if (await isSqliteFile(path)) return streamJlcparts(path, options);
  return streamTable(path, catalogueFields, { ...options, knownColumns: jlcpartsColumns });
}

function throttled(onProgress: ImportRun['onProgress']): Report {
  let dueTime = performance.now() + REPORT_MS;
  return async (share) => {
    if (performance.now() < dueTime) return;
    await onProgress(Math.min(99, Math.floor(100 * share)));
    dueTime = performance.now() + REPORT_MS;
  };
}

async function stage(
  table: StreamedTable<CatalogueField>,
  staged: StagedRows,
  report: Report,
): Promise<void> {
  let count = 0;
  for await (const row of table.rows) {
    const [doubt] = row.warnings;
    if (doubt) staged.addFault(faultOf(row, null, doubt));
    else staged.add(row);
    count += 1;
    if (count % ROWS_BETWEEN_REPORTS === 0) await report(table.shareRead());
  }
}

async function merge(
  database: Database,
  staged: StagedRows,
  { isDryRun, separator }: { isDryRun: boolean; separator: string | null },
  report: Report,
): Promise<ImportCounts> {
  const catalogue = new Catalogue(database);
  await refreshSearchIndex(catalogue, createLogger('silent'));
  const pace = new WritePace(database.driver);
  const plan = await planMerges(catalogue);
  const counts = { added: 0, updated: 0, unchanged: 0, faulty: 0 };
  let done = 0;
  for (const rows of staged.batches(() => (isDryRun ? ROWS_A_PLAN : pace.rows))) {
    const readParts = (): Promise<IncomingPart[]> => {
      const read = rows.map((row) => readRow(row, separator));
      return partsOf(catalogue, withoutFaults(read, staged), staged);
    };
    const merged = isDryRun
      ? await plan(await readParts())
      : await pace.run(async () => mergeParts(catalogue, await readParts()));
    for (const outcome of ['added', 'updated', 'unchanged'] as const) counts[outcome] += merged[outcome];
    done += rows.length;
    await report(done / staged.count);
  }
  return counts;
}

async function partsOf(catalogue: Catalogue, rows: ReadRow[], staged: StagedRows): Promise<IncomingPart[]> {
  const described = new Set(rows.filter(hasParameters));
  if (described.size === 0) return rows.map(({ part }) => part);
  const stored = await lookUp(
    catalogue,
    Array.from(described, ({ part }) => ({ mpn: part.mpn })),
  );
  const parts = rows.map((row) =>
    described.has(row)
      ? withParameters(row, findPart(stored, row.part.manufacturer, row.part.mpn))
      : row.part,
  );
  return withoutFaults(parts, staged);
}

function withoutFaults<Read extends object>(rows: (Read | FaultyRow)[], staged: StagedRows): Read[] {
  const isFaulty = (row: Read | FaultyRow): row is FaultyRow => 'message' in row;
  for (const fault of rows.filter(isFaulty)) staged.addFault(fault);
  return rows.filter((row): row is Read => !isFaulty(row));
}
