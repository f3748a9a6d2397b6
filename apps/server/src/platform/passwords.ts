import { hash, verify } from '@node-rs/argon2';

let decoyHash: Promise<string> | undefined;

/** argon2id with the library's defaults: 19 MiB of memory and two passes. */
export function hashPassword(password: string): Promise<string> {
  return hash(password);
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
