import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Finds a program on PATH or in the given directories. */
export function findProgram(name: string, directories: string[] = []) {
  const candidates = [...directories, ...(process.env.PATH ?? '').split(delimiter)];
  return candidates.map((directory) => join(directory, name)).find((path) => existsSync(path));
}

export function subdirectories(parent: string) {
  return existsSync(parent) ? readdirSync(parent).map((name) => join(parent, name)) : [];
}

/** Says that a suite is skipped and how to run it. In CI a missing program is a failure. */
export function reportMissing(suite: string, program: string, howToInstall: string) {
  const message = `${suite} needs ${program}. Install it with: ${howToInstall}`;
  if (process.env.CI) throw new Error(message);
  console.warn(`SKIPPED: ${message}`);
}
