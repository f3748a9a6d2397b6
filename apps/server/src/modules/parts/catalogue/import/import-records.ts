import { createWriteStream } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { DAY_MS, LIMITS, type CatalogueFileOptions, type Message } from '@partbook/contracts';
import type { CatalogueImport as ImportRow, CatalogueImportStatus, Prisma } from '@partbook/prisma/sqlite';
import { AppError, invalidField } from '../../../../platform/app-error';
import type { Database } from '../../../../platform/database/database';
import type { Services } from '../../../services';
import type { FileLayout, ImportReport } from './report';

/** Work that has given no sign of life for this long has ended with its server, or with its browser's tab. */
const SILENT_MS = { UPLOADING: 120_000, CHECKING: 30_000, IMPORTING: 30_000 };

export interface CatalogueImport extends Pick<ImportRow, 'id' | 'operator' | 'fileName' | 'run' | 'percent'> {
  status: CatalogueImportStatus;
  isUploaded: boolean;
  options: CatalogueFileOptions;
  layout: FileLayout | null;
  report: ImportReport | null;
  failure: Message | null;
  createdTime: number;
}

/** One check or one import of a file. */
export type Run = Pick<ImportRow, 'id' | 'run'>;

export interface ImportFiles {
  directory: string;
  upload: string;
  leftOut: string;
}

export function filesOf(dataDirectory: string, id: number): ImportFiles {
  const directory = resolve(dataDirectory, 'imports', String(id));
  return { directory, upload: join(directory, 'upload'), leftOut: join(directory, 'left-out.csv') };
}

export function presentImport(row: ImportRow): CatalogueImport {
  const { id, operator, fileName, run, percent, status } = row;
  const isWorking = status === 'UPLOADING' || status === 'CHECKING' || status === 'IMPORTING';
  const isSilent = isWorking && Date.now() - Number(row.aliveTime) > SILENT_MS[status];
  return {
    id,
    operator,
    fileName,
    run,
    percent,
    status: isSilent ? 'STOPPED' : status,
    isUploaded: row.receivedBytes === row.fileBytes,
    options: JSON.parse(row.options),
    layout: JSON.parse(row.layout ?? 'null'),
    report: JSON.parse(row.report ?? 'null'),
    failure: JSON.parse(row.failure ?? 'null'),
    createdTime: Number(row.createdTime),
  };
}

export async function requireImport({ database }: Services, id: number): Promise<ImportRow> {
  const row = await database.prisma.catalogueImport.findUnique({ where: { id } });
  if (!row) throw new AppError('NOT_FOUND');
  return row;
}

export function importChanged(): AppError {
  return new AppError('CONFLICT', { message: { key: 'catalogueImportChanged' } });
}

/** False if the run has been stopped or replaced. */
export async function updateRun(
  { prisma }: Database,
  { id, run }: Run,
  data: Prisma.CatalogueImportUpdateManyMutationInput,
): Promise<boolean> {
  const { count } = await prisma.catalogueImport.updateMany({
    where: { id, run },
    data: { ...data, aliveTime: Date.now() },
  });
  return count === 1;
}

export async function createImport(
  { database, config, clock }: Services,
  file: Pick<ImportRow, 'operator' | 'fileName' | 'fileBytes'>,
): Promise<number> {
  if (file.fileBytes === 0) throw new AppError('NO_TABLE_FOUND', { message: { key: 'tableEmpty' } });
  if (file.fileBytes > LIMITS.catalogueFileBytes) {
    const values = { limit: LIMITS.catalogueFileBytes / 2 ** 20 };
    throw new AppError('TOO_LARGE', { message: { key: 'tableFileTooLarge', values } });
  }
  const times = { createdTime: clock.now(), aliveTime: Date.now() };
  const { id } = await database.prisma.catalogueImport.create({
    data: { ...file, ...times, receivedBytes: 0, status: 'UPLOADING', run: 0, percent: 0, options: '{}' },
  });
  const { directory, upload } = filesOf(config.dataDirectory, id);
  await mkdir(directory, { recursive: true });
  await writeFile(upload, '');
  return id;
}

/** A file arrives in pieces, in order, so that no request is large. Sending a piece again does nothing. */
export async function receivePiece(
  services: Services,
  id: number,
  offset: number,
  piece: Blob,
): Promise<void> {
  const { status, receivedBytes, fileBytes } = await requireImport(services, id);
  const end = offset + piece.size;
  if (end <= receivedBytes) return;
  if (status !== 'UPLOADING') throw importChanged();
  if (offset !== receivedBytes || end > fileBytes) throw invalidField('offset', { key: 'malformedRequest' });

  const { upload } = filesOf(services.config.dataDirectory, id);
  await pipeline(piece.stream(), createWriteStream(upload, { flags: 'r+', start: offset, flush: true }));
  await services.database.prisma.catalogueImport.updateMany({
    where: { id, status, receivedBytes },
    data: { receivedBytes: end, percent: Math.floor((100 * end) / fileBytes), aliveTime: Date.now() },
  });
}

/** Any work on it ends, since it can no longer find its record. */
export async function discardImport({ database, config }: Services, id: number): Promise<void> {
  await database.prisma.catalogueImport.deleteMany({ where: { id } });
  await rm(filesOf(config.dataDirectory, id).directory, { recursive: true, force: true, maxRetries: 3 });
}

export async function purgeImports(services: Services): Promise<void> {
  const old = await services.database.prisma.catalogueImport.findMany({
    where: { aliveTime: { lt: Date.now() - LIMITS.catalogueImportDays * DAY_MS } },
    select: { id: true },
    take: LIMITS.pageSize,
  });
  for (const { id } of old) await discardImport(services, id);
}
