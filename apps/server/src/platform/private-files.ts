import { chmodSync, statSync } from 'node:fs';

export const PRIVATE_FILE = 0o600;
export const PRIVATE_DIRECTORY = 0o700;

/** The permissions of a file's group and of everybody else. */
export const OTHERS_BITS = 0o077;

/** Takes every other user's access away from those of these paths that exist and are ours to change. */
export function makePrivate(paths: string[]): void {
  for (const path of paths) {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats || (stats.mode & OTHERS_BITS) === 0) continue;
    try {
      chmodSync(path, stats.mode & PRIVATE_DIRECTORY);
    } catch {
      // Its owner is another user, or its file system has no permissions. Neither is a reason not to start.
    }
  }
}
