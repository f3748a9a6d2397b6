import { gzipSync } from 'node:zlib';
import type { Plugin, Rolldown } from 'vite';

export interface Budget {
  limitBytes: number;
  /** The lazily loaded module that counts on top of the shell, if the build has it. */
  homePage: string;
}

/** Fails the build when a first visit would download more gzipped JavaScript than the budget allows. */
export function firstLoadBudget({ limitBytes, homePage }: Budget): Plugin {
  return {
    name: 'first-load-budget',
    writeBundle(_options, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const shell = chunks.filter((chunk) => chunk.isEntry);
      const home = chunks.filter((chunk) => chunk.moduleIds.some((id) => id.endsWith(homePage)));
      const bytes = gzippedBytes([...shell, ...home], chunks);

      const counted = home.length > 0 ? 'The shell and the home page take' : 'The shell takes';
      const summary = `${counted} ${kilobytes(bytes)} of ${kilobytes(limitBytes)} of gzipped JavaScript`;
      if (bytes > limitBytes) this.error(summary);
      this.info(summary);
    },
  };
}

function gzippedBytes(roots: Rolldown.OutputChunk[], chunks: Rolldown.OutputChunk[]): number {
  const needed = new Set(roots);
  let bytes = 0;
  for (const chunk of needed) {
    bytes += gzipSync(chunk.code).length;
    for (const imported of chunks) {
      if (chunk.imports.includes(imported.fileName)) needed.add(imported);
    }
  }
  return bytes;
}

function kilobytes(bytes: number): string {
  return `${Math.round(bytes / 1000)} kB`;
}
