import type { Part as PartRow } from '@partbook/prisma/sqlite';
import { scanByKey } from '../../../../platform/database/scan';
import type { Logger } from '../../../../platform/logger';
import { chunksOf, mapInSlices, nextSlice } from '../../../../platform/time-slices';
import { INFERENCE_VERSION } from '../../parameters/part-parameters';
import type { Catalogue, Edit } from '../catalogue';
import { composePart } from '../compose-part';
import { partFromRow } from '../part-rows';
import { prepareWrite, writeParts, type PartWrite } from '../write-parts';
import { createEmptyIndex, INDEX_VERSION, readState } from './tables';

const VERSION = `${INDEX_VERSION}.${INFERENCE_VERSION}`;
/** Nothing is being served yet. */
const PARTS_A_BUILD_STEP = 2000;
const STEPS_A_REPORT = 25;
/** On SQLite, trading waits for each of these. */
const PARTS_A_RENAME_STEP = 50;

/**
 * Builds the search index if it is missing or an older release made it, and reads each part's parameters anew on
 * the way. Every process calls this before it writes a part. A build that was cut short goes on where it stopped.
 */
export async function refreshSearchIndex(catalogue: Catalogue, logger: Logger): Promise<void> {
  const { priority, driver } = catalogue.database;
  const state = await readState({ queries: priority, provider: driver.provider });
  if (state?.version !== VERSION || state.indexedUpTo !== null) {
    for (let step = 0; await catalogue.edit(buildSome); step += 1) {
      if (step % STEPS_A_REPORT !== 0) continue;
      logger.info({ parts: (step + 1) * PARTS_A_BUILD_STEP }, "Building the catalogue's search index");
    }
  }
  await refreshStaleMakers(catalogue);
}

/** Whether there is more to do. */
async function buildSome(edit: Edit): Promise<boolean> {
  const { queries } = edit;
  const state = await readState(edit);
  if (state?.version !== VERSION) await createEmptyIndex(edit, VERSION);
  const after = state?.version === VERSION ? state.indexedUpTo : 0;
  if (after === null) return false;

  const take = PARTS_A_BUILD_STEP;
  const rows = await queries.part.findMany({ where: { id: { gt: after } }, orderBy: { id: 'asc' }, take });
  const writes = await rewrites(edit, rows);
  await writeParts(
    edit,
    writes.map((write) => ({ ...write, formerChoices: [] })),
  );
  const indexedUpTo = rows[take - 1]?.id ?? null;
  await queries.$executeRaw`UPDATE "PartSearchState" SET "indexedUpTo" = ${indexedUpTo}`;
  return indexedUpTo !== null;
}

function rewrites({ index }: Edit, rows: PartRow[]): Promise<PartWrite[]> {
  return mapInSlices(rows, (row) => {
    const maker = index.maker(row.makerId);
    if (!maker) throw new Error(`Part ${row.id} has no maker`);
    const before = partFromRow(row, maker);
    return prepareWrite(composePart(maker, { mpn: before.mpn }, before), before);
  });
}

/** In the edit that renames a maker, so that its parts are indexed again even after a crash. */
export async function markMakerStale({ queries, revision }: Edit, makerId: number): Promise<void> {
  await queries.$executeRaw`INSERT INTO "PartSearchStaleMaker" VALUES (${makerId}, ${revision})`;
}

export async function refreshStaleMakers(catalogue: Catalogue): Promise<void> {
  const { priority } = catalogue.database;
  const stale = await priority.$queryRaw<{ makerId: number | bigint; revision: number | bigint }[]>`
    SELECT "makerId", "revision" FROM "PartSearchStaleMaker"`;
  for (const { makerId, revision } of stale) {
    await refreshMaker(catalogue, Number(makerId));
    await priority.$executeRaw`DELETE FROM "PartSearchStaleMaker" WHERE "revision" = ${Number(revision)}`;
  }
}

async function refreshMaker(catalogue: Catalogue, makerId: number): Promise<void> {
  // No index leads to a maker's parts, so they are found before the lock is taken.
  const chunks = scanByKey<'id', number, { id: number }>('id', 0, ({ where, ...chunk }) =>
    catalogue.database.prisma.part.findMany({ where: { ...where, makerId }, select: { id: true }, ...chunk }),
  );
  for await (const parts of chunks) {
    for (const some of chunksOf(parts, PARTS_A_RENAME_STEP)) {
      await nextSlice();
      await catalogue.edit(async (edit) => {
        const rows = await edit.queries.part.findMany({ where: { id: { in: some.map(({ id }) => id) } } });
        await writeParts(edit, await rewrites(edit, rows));
      });
    }
  }
}
