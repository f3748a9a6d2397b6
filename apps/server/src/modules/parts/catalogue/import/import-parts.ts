import { chunksOf, nextSlice } from '../../../../platform/time-slices';
import type { Services } from '../../../services';
import { mergeParts, type IncomingPart } from '../merge-parts';

/** On SQLite, trading waits for each transaction. */
const PARTS_AN_EDIT = 200;

/** For parts that the server has made itself, such as the demo's. A file goes through `runImport`. */
export async function importParts({ catalogue }: Services, parts: IncomingPart[]): Promise<void> {
  for (const some of chunksOf(parts, PARTS_AN_EDIT)) {
    await nextSlice();
    await mergeParts(catalogue, some);
  }
}
