import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packageRoot } from '../src/platform/package-files';

function namesIn(file: string, pattern: RegExp) {
  const text = readFileSync(join(packageRoot, file), 'utf8');
  return Array.from(text.matchAll(pattern), ([, name]) => name).toSorted();
}

test("the operator's guide lists every environment variable, and no other", () => {
  const read = namesIn('apps/server/src/platform/environment.ts', /^ {2}([A-Z_]+):/gm);
  expect(read).toContain('DATABASE_URL');
  expect(namesIn('docs/operating.md', /^\| `([A-Z_]+)` /gm)).toEqual(read);
});
