import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { LIMITS, type CatalogueFileOptions, type Language, type Message } from '@partbook/contracts';
import { AppError } from '../../../../platform/app-error';
import type { DatabaseLocation } from '../../../../platform/database/open';
import { workerEntry } from '../../../../platform/processes/worker-entry';
import { PoolFull, WorkerPool } from '../../../../platform/processes/worker-pool';
import { WorkerExhausted } from '../../../../platform/processes/worker-process';
import { repeat } from '../../../../platform/repeat';
import type { TableRefusal, TableResult } from '../../../../platform/tables/refusal';
import type { Services } from '../../../services';
import { filesOf, importChanged, presentImport, requireImport, updateRun, type Run } from './import-records';
import type { FileLayout, ImportReport } from './report';

const SIGN_OF_LIFE_MS = 5000;

/** No deadline, because a file may be of any length. The heap must hold the largest workbook. */
const importers = new WorkerPool({
  atOnce: LIMITS.catalogueImportsAtOnce,
  waiting: LIMITS.catalogueImportsWaiting,
  heapBytes: 2 * LIMITS.tableReadHeapBytes,
});

export interface Work {
  options: CatalogueFileOptions;
  isDryRun: boolean;
  /** For the file of the rows that are left out. */
  language: Language;
}

export interface WorkRequest extends Work {
  location: DatabaseLocation;
  path: string;
  /** Where to report progress, and which can call the work off. */
  run?: Run;
}

export type WorkResult = ImportReport & { layout: FileLayout };

/** Null if the run was called off, or if the database is away. */
export async function workInChild(
  { config }: Services,
  work: Omit<WorkRequest, 'location'>,
): Promise<TableResult<WorkResult> | null> {
  const location = { dataDirectory: resolve(config.dataDirectory), url: config.environment.DATABASE_URL };
  const refusal = (error: TableRefusal['error'], key: Message['key']): TableRefusal => ({
    ok: false,
    error,
    message: { key },
  });
  try {
    return await importers.run(workerEntry('catalogue-worker', import.meta.url), { ...work, location });
  } catch (error) {
    if (error instanceof PoolFull) return refusal('RATE_LIMITED', 'catalogueImportsBusy');
    if (error instanceof WorkerExhausted) return refusal('TOO_LARGE', 'tableTooCostly');
    throw error;
  }
}

/** Counts what the file would change, in place of any count that is under way. */
export async function startCheck(
  services: Services,
  id: number,
  { options, language }: Omit<Work, 'isDryRun'>,
): Promise<void> {
  const { status, isUploaded, run } = presentImport(await requireImport(services, id));
  if (!isUploaded || status === 'IMPORTING' || status === 'DONE') throw importChanged();
  await start(services, { id, run }, { options, language, isDryRun: true });
}

/** `checked` names the count that the operator saw, so that what is imported is what they saw. */
export async function startImport(services: Services, checked: Run, language: Language): Promise<void> {
  const { status, options } = presentImport(await requireImport(services, checked.id));
  if (status !== 'CHECKED') throw importChanged();
  await start(services, checked, { options, language, isDryRun: false });
}

/** The parts that have been written stay. */
export async function stopImport({ database }: Services, id: number): Promise<void> {
  const { count } = await database.prisma.catalogueImport.updateMany({
    where: { id, status: 'IMPORTING' },
    data: { status: 'STOPPED', run: { increment: 1 } },
  });
  if (count === 0) throw importChanged();
}

async function start(services: Services, previous: Run, work: Work): Promise<void> {
  const { database, config, logger } = services;
  const path = filesOf(config.dataDirectory, previous.id).upload;
  // A backup holds the record, but not the file.
  if (!existsSync(path)) throw new AppError('NOT_FOUND', { message: { key: 'catalogueFileGone' } });
  const run = { id: previous.id, run: previous.run + 1 };
  const isOurs = await updateRun(database, previous, {
    run: run.run,
    status: work.isDryRun ? 'CHECKING' : 'IMPORTING',
    options: JSON.stringify(work.options),
    percent: 0,
    report: null,
    failure: null,
  });
  if (!isOurs) throw importChanged();
  carryOut(services, { ...work, path, run }).catch((error: unknown) =>
    logger.error({ err: error, ...run }, "A catalogue import's outcome could not be stored"),
  );
}

async function carryOut(services: Services, work: Work & { path: string; run: Run }): Promise<void> {
  const { database, logger } = services;
  const fail = (message: Message): Promise<boolean> =>
    updateRun(database, work.run, { status: 'FAILED', failure: JSON.stringify(message) });
  // The child cannot do this, since it may wait for its turn, or parse a workbook for a minute.
  const stopRenewing = repeat('Renewing a catalogue import', SIGN_OF_LIFE_MS, logger, async () => {
    await updateRun(database, work.run, {});
  });
  try {
    const result = await workInChild(services, work);
    if (!result?.ok) await fail(result?.message ?? { key: 'UNAVAILABLE' });
  } catch (error) {
    logger.error({ err: error, ...work.run }, 'A catalogue import failed');
    await fail({ key: 'INTERNAL' });
  } finally {
    await stopRenewing();
  }
}
