import { hash, verify } from '@node-rs/argon2';
import type { Config } from './config';

let decoyHash: Promise<string> | undefined;

const QUICK = { memoryCost: 64, timeCost: 1 };

/**
 * argon2id with the library's defaults: 19 MiB of memory and two passes. A sandbox without limits lets anyone
 * guess without end anyway, and its tests would spend a seventh of their time here.
 */
export function hashPassword({ limits }: Pick<Config, 'limits'>, password: string): Promise<string> {
  return hash(password, limits ? {} : QUICK);
}

/** Takes as long with no hash as with one, so that timing does not tell whether an account exists. */
export async function passwordMatches(
  passwordHash: string | null | undefined,
  password: string,
): Promise<boolean> {
  if (passwordHash) return verify(passwordHash, password);
  await verify(await (decoyHash ??= hash('decoy')), password);
  return false;
}
