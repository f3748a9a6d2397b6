/** A worker's file: `NAME.ts` beside the caller's source, or `NAME.js` beside its bundle. */
export function workerEntry(name: string, callerUrl: string): URL {
  const extension = new URL(callerUrl).pathname.endsWith('.ts') ? 'ts' : 'js';
  return new URL(`./${name}.${extension}`, callerUrl);
}
