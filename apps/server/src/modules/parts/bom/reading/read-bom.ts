import type { BomOptions, ParsedBom } from '@partbook/contracts';
import { workerEntry } from '../../../../platform/processes/worker-entry';
import { tableReaders } from '../../../../platform/tables/table-readers';
import type { TableResult } from '../../../../platform/tables/refusal';

/** Reads an uploaded or pasted bill of materials, off the main thread. docs/bom-files.md has the rules. */
export function readBom(bytes: Uint8Array, options: BomOptions = {}): Promise<TableResult<ParsedBom>> {
  return tableReaders.read(workerEntry('bom-worker', import.meta.url), { bytes, options });
}
