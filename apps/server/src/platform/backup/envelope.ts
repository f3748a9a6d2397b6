import { randomBytes } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { open } from 'node:fs/promises';
import * as z from 'zod';
import type { Secrets } from '../secrets';
import { decrypt, encrypt } from './encryption';

// An encrypted backup opens with one line of JSON in the clear, which tells at once whether a key is the right one.

const ENVELOPE_FORMAT = 'partbook-backup-2';
const LONGEST_LINE_BYTES = 1024;

const envelopeSchema = z.object({ type: z.literal(ENVELOPE_FORMAT), keyCheck: z.string(), salt: z.hex() });

interface Envelope extends z.infer<typeof envelopeSchema> {
  bodyStart: number;
}

export async function* seal(contents: AsyncIterable<Buffer>, secrets: Secrets): AsyncGenerator<Buffer> {
  const salt = randomBytes(32).toString('hex');
  yield Buffer.from(`${JSON.stringify({ type: ENVELOPE_FORMAT, keyCheck: secrets.keyCheck, salt })}\n`);
  yield* encrypt(contents, secrets.backupKey(salt));
}

/** Null for a file that is not an encrypted backup. */
export async function readEnvelope(file: string): Promise<Envelope | null> {
  const handle = await open(file);
  const { buffer } = await handle.read(Buffer.alloc(LONGEST_LINE_BYTES)).finally(() => handle.close());
  const bodyStart = buffer.indexOf('\n') + 1;
  try {
    return { ...envelopeSchema.parse(JSON.parse(buffer.toString('utf8', 0, bodyStart))), bodyStart };
  } catch {
    return null;
  }
}

/** The contents of a backup, whether it is encrypted or not. */
export async function* unseal(file: string, secrets: Secrets | null): AsyncGenerator<Buffer> {
  const envelope = await readEnvelope(file);
  if (!envelope) return yield* createReadStream(file);
  if (!secrets) throw new Error('An encrypted backup needs its key');
  yield* decrypt(createReadStream(file, { start: envelope.bodyStart }), secrets.backupKey(envelope.salt));
}
