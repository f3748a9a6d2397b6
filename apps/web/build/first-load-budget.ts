import { gzipSync } from 'node:zlib';
import type { Plugin, Rolldown } from 'vite';

export interface Budget {
  name: string;
  limitBytes: number;
  /** A lazily loaded page that counts on top of the shell. The budget applies if the build has it. */
  page?: string;
}

/** Fails the build when a first visit would download more gzipped JavaScript than a budget allows. */
export function firstLoadBudget(budgets: Budget[]): Plugin {
  return {
    name: 'first-load-budget',
    writeBundle(_options, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      for (const { name, limitBytes, page } of budgets) {
        const pageChunks = chunks.filter((chunk) => page && chunk.moduleIds.some((id) => id.endsWith(page)));
        if (page && pageChunks.length === 0) continue;

        const bytes = gzippedBytes([...chunks.filter((chunk) => chunk.isEntry), ...pageChunks], chunks);
        const summary = `${name}: ${kilobytes(bytes)} of ${kilobytes(limitBytes)} gzipped JavaScript`;
        if (bytes > limitBytes) this.error(summary);
        this.info(summary);
      }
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
