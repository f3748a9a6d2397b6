import { existsSync, readdirSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { SetupError } from '../app-error';
import { sqliteFile } from '../database/sqlite';
import { PRIVATE_DIRECTORY } from '../private-files';
import { reasonOf } from '../reason-of';
import { checkArchive, readArchive, readKeyCheck, type Entry } from './archive';
import type { ExchangeFiles } from './backup';
import { requireKey } from './key';
import { LAST_BACKUP } from './last-backup';
import { postgresTarget, sqliteTarget, type LoadTarget } from './load-target';

export interface RestoreOptions {
  /** From the environment. */
  secretKey: string | undefined;
  /** Settings that replace the backup's in the same commit, as JSON by key. */
  settings: Record<string, string>;
}

/** All or nothing. Returns when the backup was taken. */
export async function restore(file: string, into: ExchangeFiles, options: RestoreOptions): Promise<number> {
  const { dataDirectory, uploadsDirectory, url } = into;
  requireNoData(into);
  const secrets = requireKey(
    await readKeyCheck(file),
    { dataDirectory, secretKey: options.secretKey },
    'backup',
  );
  const header = await checkArchive(file, secrets);
  const settings = { ...options.settings, [LAST_BACKUP.key]: JSON.stringify({ time: header.time }) };

  const firstCreated = await mkdir(uploadsDirectory, { recursive: true, mode: PRIVATE_DIRECTORY });
  let target: LoadTarget | undefined;
  try {
    target = url
      ? await postgresTarget(url, header.migrations)
      : sqliteTarget(dataDirectory, header.migrations);
    await load(readArchive(file, secrets), target, uploadsDirectory, settings);
    await target.commit();
  } catch (error) {
    await rm(firstCreated ?? uploadsDirectory, { recursive: true, force: true });
    if (error instanceof SetupError) throw error;
    throw new SetupError(`Cannot load ${file}: ${reasonOf(error)}. Nothing was restored.`);
  } finally {
    await target?.close();
  }
  return header.time;
}

function requireNoData({ dataDirectory, uploadsDirectory }: ExchangeFiles): void {
  const hasUploads = existsSync(uploadsDirectory) && readdirSync(uploadsDirectory).length > 0;
  // A log left by a deleted database would be replayed into the restored one.
  const hasDatabase = ['', '-wal'].some((suffix) => existsSync(sqliteFile(dataDirectory) + suffix));
  if (hasUploads || hasDatabase) {
    throw new SetupError(
      `${dataDirectory} already holds data. Restore into an empty directory, named with --data.`,
    );
  }
}

async function load(
  entries: AsyncIterable<Entry>,
  target: LoadTarget,
  uploadsDirectory: string,
  settings: RestoreOptions['settings'],
): Promise<void> {
  for await (const entry of entries) {
    if (entry.type === 'upload') {
      await writeFile(join(uploadsDirectory, entry.id), entry.base64, { encoding: 'base64', flush: true });
    } else if (entry.type === 'rows') {
      const { table, rows } = entry;
      const kept =
        table === 'Setting' ? rows.filter(({ key }) => !Object.hasOwn(settings, String(key))) : rows;
      if (kept.length > 0) await target.insert(table, kept);
    }
  }
  for (const [key, value] of Object.entries(settings)) await target.insert('Setting', [{ key, value }]);
}
