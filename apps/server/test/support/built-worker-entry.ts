import { existsSync } from 'node:fs';
import { workerEntry as sourceEntry } from '../../src/platform/processes/worker-entry.ts';

/** Stands in for `workerEntry` just after a build. A bundled worker starts in a third of the time. */
export function workerEntry(name: string, callerUrl: string) {
  const built = new URL(`../../dist/${name}.js`, import.meta.url);
  return existsSync(built) ? built : sourceEntry(name, callerUrl);
}
