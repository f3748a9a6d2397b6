import { rm, writeFile } from 'node:fs/promises';
import { LIMITS, translate, type Language } from '@partbook/contracts';
import { SetupError } from '../../../../platform/app-error';
import { CsvWriter } from '../../../../platform/csv';
import type { Database } from '../../../../platform/database/database';
import { openForReading } from '../../../../platform/database/open';
import { isOutage } from '../../../../platform/database/outage';
import { createLogger } from '../../../../platform/logger';
import { serveParent } from '../../../../platform/processes/serve-parent';
import { catchRefusal } from '../../../../platform/tables/refusal';
import type { WorkRequest, WorkResult } from './background';
import { filesOf, updateRun } from './import-records';
import type { FaultyRow, FileLayout, ImportReport } from './report';
import { runImport } from './run-import';

const FAULTS_SHOWN = 100;

class CalledOff extends Error {}

function leftOutWriter(language: Language): CsvWriter<FaultyRow> {
  return new CsvWriter<FaultyRow>(
    [
      { title: { zh: '行', en: 'Row' }, value: ({ row }) => String(row), isFigure: true },
      { title: { zh: '型号', en: 'MPN' }, value: ({ mpn }) => mpn },
      { title: { zh: '列', en: 'Column' }, value: ({ column }) => column },
      { title: { zh: '原因', en: 'Reason' }, value: ({ message }) => translate(message, language) },
    ],
    language,
  );
}

async function work(database: Database, request: WorkRequest): Promise<WorkResult> {
  const { path, options, isDryRun, language, location, run } = request;
  async function record(data: Parameters<typeof updateRun>[2]): Promise<void> {
    if (run && !(await updateRun(database, run, data))) throw new CalledOff();
  }

  await record({});
  const faults: FaultyRow[] = [];
  const leftOut = leftOutWriter(language);
  const { counts, layout } = await runImport(database, path, {
    options,
    isDryRun,
    onLayout: (found: FileLayout) => record({ layout: JSON.stringify(found) }),
    onProgress: (percent) => record({ percent }),
    onFault(fault) {
      if (faults.length < FAULTS_SHOWN) faults.push(fault);
      if (leftOut.rowCount < LIMITS.exportRows) leftOut.add(fault);
    },
  });

  const report: ImportReport = { counts, faults };
  if (run) {
    const files = filesOf(location.dataDirectory, run.id);
    await writeFile(files.leftOut, leftOut.toFile('left-out.csv').stream());
    await record({ status: isDryRun ? 'CHECKED' : 'DONE', report: JSON.stringify(report) });
    if (!isDryRun) await rm(files.upload, { force: true });
  }
  return { ...report, layout };
}

async function answer(request: WorkRequest): Promise<unknown> {
  const database = await openForReading(request.location, createLogger('silent'));
  try {
    return await catchRefusal(() => work(database, request));
  } finally {
    await database.close();
  }
}

// An error loses its class and code on the way to the parent, so these are recognised here.
serveParent((request: WorkRequest) =>
  answer(request).catch((error: unknown) => {
    if (error instanceof CalledOff || error instanceof SetupError || isOutage(error)) return null;
    throw error;
  }),
);
