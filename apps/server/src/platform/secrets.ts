import { createCipheriv, createDecipheriv, createHmac, hkdfSync, randomBytes } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SetupError } from './app-error';
import type { Config } from './config';
import type { Database } from './database/database';
import { makePrivate, PRIVATE_FILE } from './private-files';

const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;
export const KEY_CHECK_SETTING = 'secretKeyCheck';

/** Encrypts and fingerprints with a key that is kept outside the database. */
export class Secrets {
  private readonly cipherKey: Buffer;
  private readonly digestKey: Buffer;

  constructor(private readonly hexKey: string) {
    this.cipherKey = this.derive('cipher');
    this.digestKey = this.derive('digest');
  }

  /** A key for one backup file. */
  backupKey(salt: string): Buffer {
    return this.derive('backup', salt);
  }

  encrypt(text: string): string {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv(CIPHER, this.cipherKey, nonce);
    const body = Buffer.concat([cipher.update(text, 'utf8'), cipher.final()]);
    return Buffer.concat([nonce, cipher.getAuthTag(), body]).toString('base64');
  }

  decrypt(ciphertext: string): string {
    const bytes = Buffer.from(ciphertext, 'base64');
    const bodyStart = NONCE_BYTES + TAG_BYTES;
    const decipher = createDecipheriv(CIPHER, this.cipherKey, bytes.subarray(0, NONCE_BYTES));
    decipher.setAuthTag(bytes.subarray(NONCE_BYTES, bodyStart));
    return Buffer.concat([decipher.update(bytes.subarray(bodyStart)), decipher.final()]).toString('utf8');
  }

  /** A keyed hash, for values with too few possibilities to survive a plain one, such as 6-digit codes. */
  digest(text: string): string {
    return createHmac('sha256', this.digestKey).update(text).digest('hex');
  }

  /** Tells keys apart without revealing them. */
  get keyCheck(): string {
    return this.digest('key check');
  }

  private derive(use: string, salt: string = ''): Buffer {
    return Buffer.from(hkdfSync('sha256', Buffer.from(this.hexKey, 'hex'), salt, use, 32));
  }
}

export function secretKeyFile(dataDirectory: string): string {
  return join(dataDirectory, 'secret.key');
}

export function findSecretKey(
  dataDirectory: string,
  fromEnvironment: string | undefined,
): string | undefined {
  const file = secretKeyFile(dataDirectory);
  if (fromEnvironment || !existsSync(file)) return fromEnvironment;
  const key = readFileSync(file, 'utf8').trim();
  if (!/^[0-9a-f]{64}$/i.test(key))
    throw new SetupError(`${file} must hold the encryption key: 64 hexadecimal digits.`);
  return key;
}

/** The key from the environment or the data directory. One is made for a database that has never had one. */
export async function openSecrets(
  { dataDirectory, environment }: Pick<Config, 'dataDirectory' | 'environment'>,
  { prisma }: Database,
): Promise<Secrets> {
  const file = secretKeyFile(dataDirectory);
  const stored = await prisma.setting.findUnique({ where: { key: KEY_CHECK_SETTING } });
  let key = findSecretKey(dataDirectory, environment.PARTBOOK_SECRET_KEY);
  if (key === undefined) {
    if (stored)
      throw new SetupError(
        `This database's encryption key is missing. Set PARTBOOK_SECRET_KEY, or put back ${file}.`,
      );
    key = randomBytes(32).toString('hex');
    writeFileSync(file, `${key}\n`, { mode: PRIVATE_FILE, flag: 'wx', flush: true });
  }

  makePrivate([file]);

  const secrets = new Secrets(key);
  if (!stored) await prisma.setting.create({ data: { key: KEY_CHECK_SETTING, value: secrets.keyCheck } });
  else if (stored.value !== secrets.keyCheck) {
    throw new SetupError(`The encryption key is not this database's. Check PARTBOOK_SECRET_KEY and ${file}.`);
  }
  return secrets;
}
