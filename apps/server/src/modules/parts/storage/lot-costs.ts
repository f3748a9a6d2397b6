import { forEachInSlices } from '../../../platform/time-slices';
import type { Services } from '../../services';
import { readCharges } from './charges';

/** By lot: the money that a member has been billed for storing it, paid or not. A lot that cost nothing is absent. */
export async function readStorageCosts(
  { database }: Services,
  memberId: number,
): Promise<Map<number, bigint>> {
  const charges = await database.longSnapshot((queries) => readCharges(queries, memberId));
  const costs = new Map<number, bigint>();
  await forEachInSlices(charges, ({ run, amount }) => {
    if (run) costs.set(run.lotId, (costs.get(run.lotId) ?? 0n) + amount);
  });
  return costs;
}
