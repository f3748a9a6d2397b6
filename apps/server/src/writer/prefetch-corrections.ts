import { lossKey, originOf } from '../core/inventory/corrections';
import type { ExchangeState } from '../core/state';
import { readShares } from '../mappers/corrections';
import { lineFromRow } from '../mappers/warehouse';
import type { Queries } from '../platform/database/database';
import { findByKeys } from '../platform/database/scan';

/** A line may have left memory, or may leave it earlier in the batch. */
export async function prefetchLines(queries: Queries, state: ExchangeState, ids: number[]): Promise<void> {
  for (const id of new Set(ids)) {
    const open = state.warehouse.lines.get(id);
    const row = open ? null : await queries.consignmentLine.findUnique({ where: { id } });
    const line = row ? lineFromRow(row) : open;
    if (line) state.prefetched.lines.set(id, line);
  }
}

/** The open losses of some corrections, and those in the families of some lots, which are prefetched already. */
export async function prefetchLosses(
  queries: Queries,
  { warehouse, prefetched }: ExchangeState,
  { lotIds, correctionIds }: Record<'lotIds' | 'correctionIds', number[]>,
): Promise<void> {
  const originIds = lotIds.flatMap((id) => warehouse.prefetchedLots.get(id) ?? []).map(originOf);
  const losses = [
    ...(await findByKeys(originIds, (ids) => readShares(queries, { open: true, originId: { in: ids } }))),
    ...(await findByKeys(correctionIds, (ids) =>
      readShares(queries, { open: true, correctionId: { in: ids } }),
    )),
  ];
  for (const loss of losses) prefetched.losses.set(lossKey(loss.correctionId, loss.memberId), loss);
}
