import { runnerImport, type Plugin } from 'vite';

const OUTLINES = 'contracts/src/endpoints/outlines.ts';

/** Works out the endpoints' outlines at build time, which keeps zod and every schema out of the shell. */
export function inlineOutlines(): Plugin {
  return {
    name: 'inline-outlines',
    apply: 'build',
    enforce: 'pre',
    async load(id) {
      if (!id.endsWith(OUTLINES)) return null;
      const { module } = await runnerImport<{ endpointOutlines: unknown }>(id);
      return `export const endpointOutlines = ${JSON.stringify(module.endpointOutlines)};`;
    },
  };
}
