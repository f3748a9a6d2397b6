import type { LotRecord } from '../inventory/records';
import { accept, invariant, refuse, type Outcome } from '../outcome';
import type { CommandContext } from '../state';

/** A lot that has all left can be corrected too: pieces turn up, and a recall needs the right codes. */
export function findLot({ state, rowsNeeded }: CommandContext, lotId: number): Outcome<LotRecord> {
  invariant(rowsNeeded.correctedLots?.includes(lotId), 'a command declares the lots that it corrects');
  const lot = state.warehouse.lots.get(lotId) ?? state.warehouse.prefetchedLots.get(lotId);
  return lot ? accept(lot) : refuse('NOT_FOUND', { key: 'unknownLot', values: { lotId } });
}
