import { SetupError } from '../app-error';
import { findSecretKey, secretKeyFile, Secrets } from '../secrets';

export interface KeySources {
  dataDirectory: string;
  /** From the environment. */
  secretKey: string | undefined;
}

/** The key that `keyCheck` stands for. Null for an exchange that has never been started, and so has none. */
export function requireKey(
  keyCheck: string | null,
  { dataDirectory, secretKey }: KeySources,
  owner: 'backup' | 'exchange',
): Secrets | null {
  if (keyCheck === null) return null;
  const key = findSecretKey(dataDirectory, secretKey);
  const remedy = `Set PARTBOOK_SECRET_KEY to the exchange's key, or copy its secret.key to ${secretKeyFile(dataDirectory)}.`;
  if (key === undefined) throw new SetupError(`The ${owner}'s encryption key is missing. ${remedy}`);
  const secrets = new Secrets(key);
  if (secrets.keyCheck !== keyCheck)
    throw new SetupError(`The encryption key is not this ${owner}'s. ${remedy}`);
  return secrets;
}
