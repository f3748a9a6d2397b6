import type { CatalogueFileOptions } from '@partbook/contracts';
import { workerEntry } from '../../../../platform/processes/worker-pool';
import { tableReaders } from '../../../../platform/tables/table-readers';
import { valueOrThrow } from '../../../../platform/tables/value-or-throw';
import { chunksOf, nextSlice } from '../../../../platform/time-slices';
import type { Services } from '../../../services';
import { mergeParts } from '../merge-parts';
import type { ImportedPart, ParsedCatalogue } from './parse-catalogue';

/** On SQLite, trading waits for each transaction. */
const PARTS_AN_EDIT = 200;

export interface ImportCounts {
  added: number;
  updated: number;
}

export async function readCatalogueFile(file: File, options: CatalogueFileOptions): Promise<ParsedCatalogue> {
  const request = { bytes: new Uint8Array(await file.arrayBuffer()), options };
  return valueOrThrow(await tableReaders.read(workerEntry('catalogue-worker', import.meta.url), request));
}

/** Adds new parts and fills in known ones. It removes nothing, so an import that was cut short can be repeated. */
export async function importParts({ catalogue }: Services, parts: ImportedPart[]): Promise<ImportCounts> {
  const counts = { added: 0, updated: 0 };
  for (const some of chunksOf(parts, PARTS_AN_EDIT)) {
    await nextSlice();
    const { added, updated } = await mergeParts(catalogue, some);
    counts.added += added;
    counts.updated += updated;
  }
  return counts;
}
