import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  catalogueFileOptionsSchema,
  LIMITS,
  pageQuerySchema,
  plainText,
  queryInteger,
} from '@partbook/contracts';
import * as z from 'zod';
import { AppError } from '../../../../platform/app-error';
import { readPage } from '../../../../platform/database/paging';
import { valueOrThrow } from '../../../../platform/tables/value-or-throw';
import { formInput, operatorProcedure, router, type ConsoleContext } from '../../../shared/console/trpc';
import { startCheck, startImport, stopImport, workInChild, type WorkResult } from './background';
import {
  createImport,
  discardImport,
  filesOf,
  importChanged,
  presentImport,
  receivePiece,
  requireImport,
} from './import-records';

const LARGEST_ID = 2 ** 31 - 1;

const byId = z.object({ id: z.int32() });
const wholeFileSchema = catalogueFileOptionsSchema.extend({ file: z.file() });
const pieceSchema = z.object({
  id: queryInteger(1, LARGEST_ID),
  offset: queryInteger(0, LIMITS.catalogueFileBytes),
  piece: z.file().max(LIMITS.cataloguePieceBytes),
});

/** A file is created, uploaded, checked and then imported. The last two go on in the background. */
export const catalogueImportRouter = router({
  list: operatorProcedure.input(pageQuerySchema).query(({ ctx, input }) => {
    const { catalogueImport } = ctx.services.database.prisma;
    return readPage(
      input,
      {
        rows: (window) => catalogueImport.findMany({ orderBy: { id: 'desc' }, ...window }),
        count: (cap) => catalogueImport.count(cap),
      },
      (row) => {
        const { layout: _layout, report, ...summary } = presentImport(row);
        return { ...summary, counts: report?.counts ?? null };
      },
    );
  }),

  one: operatorProcedure
    .input(byId)
    .query(async ({ ctx, input }) => presentImport(await requireImport(ctx.services, input.id))),

  create: operatorProcedure
    .input(z.object({ fileName: plainText(255), fileBytes: z.int().min(0) }))
    .mutation(async ({ ctx, input }) => ({
      id: await createImport(ctx.services, { ...input, operator: ctx.operator.name }),
    })),

  upload: operatorProcedure
    .input(formInput(pieceSchema))
    .mutation(({ ctx, input: { id, offset, piece } }) => receivePiece(ctx.services, id, offset, piece)),

  check: operatorProcedure
    .input(byId.extend({ options: catalogueFileOptionsSchema }))
    .mutation(({ ctx: { services, language }, input: { id, options } }) =>
      startCheck(services, id, { options, language }),
    ),

  start: operatorProcedure
    .input(byId.extend({ run: z.int32() }))
    .mutation(({ ctx, input }) => startImport(ctx.services, input, ctx.language)),

  stop: operatorProcedure.input(byId).mutation(({ ctx, input }) => stopImport(ctx.services, input.id)),

  discard: operatorProcedure.input(byId).mutation(async ({ ctx: { services }, input: { id } }) => {
    if (presentImport(await requireImport(services, id)).status === 'IMPORTING') throw importChanged();
    await discardImport(services, id);
  }),

  /** As CSV. */
  leftOut: operatorProcedure.input(byId).query(({ ctx, input }) =>
    readFile(filesOf(ctx.services.config.dataDirectory, input.id).leftOut, 'utf8').catch(() => {
      throw new AppError('NOT_FOUND', { message: { key: 'catalogueFileGone' } });
    }),
  ),
});

/** For a program with a file that fits in one request. Each answers when its work is done. */
export const wholeFileProcedures = {
  /** Changes nothing. Only a mutation can carry a file. */
  previewImport: operatorProcedure.input(formInput(wholeFileSchema)).mutation(async ({ ctx, input }) => {
    const { layout, counts, faults } = await workOnWholeFile(ctx, input, true);
    const [fresh, known] = [counts.added, counts.updated + counts.unchanged];
    return { ...layout, counts: { ...counts, fresh, known }, faults };
  }),

  importFile: operatorProcedure.input(formInput(wholeFileSchema)).mutation(async ({ ctx, input }) => {
    const { added, updated, faulty } = (await workOnWholeFile(ctx, input, false)).counts;
    return { added, updated, faulty };
  }),
};

async function workOnWholeFile(
  { services, language }: ConsoleContext,
  { file, ...options }: z.output<typeof wholeFileSchema>,
  isDryRun: boolean,
): Promise<WorkResult> {
  const directory = await mkdtemp(join(tmpdir(), 'partbook-import-'));
  try {
    const path = join(directory, 'upload');
    await writeFile(path, file.stream());
    const result = await workInChild(services, { path, options, isDryRun, language });
    if (!result) throw new AppError('UNAVAILABLE');
    return valueOrThrow(result);
  } finally {
    await rm(directory, { recursive: true, force: true });
  }
}
