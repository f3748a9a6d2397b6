import { createWriteStream, existsSync, statSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline as pipeStreams } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { uploadIdSchema } from '@partbook/contracts';
import * as z from 'zod';
import { SetupError } from '../app-error';
import { PRIVATE_FILE } from '../private-files';
import { reasonOf } from '../reason-of';
import type { Secrets } from '../secrets';
import { readEnvelope, seal, unseal } from './envelope';

// A backup is gzipped lines of JSON: a header, rows, uploads and an end. gzip's checksum covers them all.
// They are sealed in an envelope. The first release wrote none, and an exchange with no key still does not.

export const FORMAT = 'partbook-backup-1';

const sqlNameSchema = z.string().regex(/^\w+$/);

/** A 64-bit integer is text, and a boolean is 1 or 0, which both databases read. */
const rowSchema = z.record(sqlNameSchema, z.union([z.string(), z.number(), z.null()]));
export type Row = z.infer<typeof rowSchema>;

const headerSchema = z.object({
  type: z.literal(FORMAT),
  time: z.int(),
  migrations: z.array(z.string()),
  /** Null for an exchange that has never been started, and so has no key. */
  keyCheck: z.string().nullable(),
});
export type Header = z.infer<typeof headerSchema>;

const entrySchema = z.discriminatedUnion('type', [
  headerSchema,
  z.object({ type: z.literal('rows'), table: sqlNameSchema, rows: z.array(rowSchema) }),
  z.object({ type: z.literal('upload'), id: uploadIdSchema, base64: z.string() }),
  z.object({ type: z.literal('end') }),
]);
export type Entry = z.infer<typeof entrySchema>;

/** The file appears only once it is whole. */
export async function writeArchive(
  file: string,
  entries: AsyncIterable<Entry>,
  secrets: Secrets | null,
): Promise<void> {
  if (existsSync(file) && statSync(file).size > 0 && !(await isArchive(file))) {
    throw new SetupError(`${file} exists and is not a backup. Choose another name.`);
  }
  async function* lines(): AsyncGenerator<string> {
    for await (const entry of entries) yield `${JSON.stringify(entry)}\n`;
    yield `${JSON.stringify({ type: 'end' })}\n`;
  }
  const partial = `${file}.${process.pid}.partial`;
  const sealed = (gzipped: AsyncIterable<Buffer>): AsyncIterable<Buffer> =>
    secrets ? seal(gzipped, secrets) : gzipped;
  try {
    await pipeline(
      lines,
      createGzip(),
      sealed,
      createWriteStream(partial, { mode: PRIVATE_FILE, flush: true }),
    );
    await rename(partial, file);
  } catch (error) {
    await rm(partial, { force: true }).catch(() => undefined);
    throw new SetupError(`Cannot write the backup ${file}: ${reasonOf(error)}`);
  }
}

function isArchive(file: string): Promise<boolean> {
  return readKeyCheck(file).then(
    () => true,
    () => false,
  );
}

/** What tells a backup's key from any other. Only the start of the file is read. */
export function readKeyCheck(file: string): Promise<string | null> {
  return orRefusal(file, async () => {
    const envelope = await readEnvelope(file);
    if (envelope) return envelope.keyCheck;
    for await (const entry of readArchive(file, null)) return headerSchema.parse(entry).keyCheck;
    throw new Error('The file is empty');
  });
}

export async function* readArchive(file: string, secrets: Secrets | null): AsyncGenerator<Entry> {
  // A failure of either stream ends the loop below with its error.
  const text = pipeStreams(unseal(file, secrets), createGunzip(), () => {}).setEncoding('utf8');
  let unfinished = '';
  for await (const chunk of text as AsyncIterable<string>) {
    const [first = '', ...others] = chunk.split('\n');
    const lines = [unfinished + first, ...others];
    unfinished = lines.pop() ?? '';
    for (const line of lines) yield entrySchema.parse(JSON.parse(line));
  }
}

/** Reads the whole file, so that a damaged one is refused before anything is written. */
export function checkArchive(file: string, secrets: Secrets | null): Promise<Header> {
  return orRefusal(file, async () => {
    let first: Entry | undefined;
    let last: Entry | undefined;
    for await (last of readArchive(file, secrets)) first ??= last;
    if (last?.type !== 'end') throw new Error('The end is missing');
    return headerSchema.parse(first);
  });
}

async function orRefusal<Result>(file: string, read: () => Promise<Result>): Promise<Result> {
  if (!existsSync(file)) throw new SetupError(`There is no file named ${file}.`);
  try {
    return await read();
  } catch (error) {
    if (error instanceof Error && 'syscall' in error) {
      throw new SetupError(`Cannot read ${file}: ${error.message}`);
    }
    throw new SetupError(`${file} is cut short, damaged, or not a Partbook backup. Nothing was restored.`);
  }
}
