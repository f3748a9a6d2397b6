import { LIMITS, type PartChoice } from '@partbook/contracts';
import { withMemberLock } from '../../../../platform/database/member-lock';
import { chunksOf, nextSlice } from '../../../../platform/time-slices';
import type { Services } from '../../../services';
import { lookUp } from '../../catalogue/look-up';

const CHOICES_A_QUERY = 250;

/** The part that was last chosen under each of these keys. The request's own choices are the later ones. */
export async function readChoices(
  { database }: Services,
  memberId: number | null,
  keys: string[],
  ownChoices: PartChoice[] = [],
): Promise<Map<string, number>> {
  const chosen = new Map<string, number>();
  if (memberId !== null) {
    for (const some of chunksOf([...new Set(keys)], CHOICES_A_QUERY)) {
      const rows = await database.prisma.partChoice.findMany({ where: { memberId, key: { in: some } } });
      for (const { key, partId } of rows) chosen.set(key, partId);
    }
  }
  for (const { key, partId } of ownChoices) {
    if (partId === null) chosen.delete(key);
    else chosen.set(key, Number(partId));
  }
  return chosen;
}

/** A part that does not exist counts as none. Past the limit, the oldest choices are forgotten. */
export async function rememberChoices(
  { database, catalogue, clock }: Services,
  memberId: number,
  choices: PartChoice[],
): Promise<null> {
  const latest = [...new Map(choices.map((choice) => [choice.key, choice])).values()];
  for (const some of chunksOf(latest, CHOICES_A_QUERY)) {
    await nextSlice();
    const parts = await lookUp(catalogue, some);
    const time = clock.now();
    const data = some.flatMap(({ key, partId }) => {
      const part = partId === null ? undefined : parts.part(Number(partId));
      return part ? { memberId, key, partId: part.id, time } : [];
    });
    await withMemberLock(database, memberId, async ({ partChoice }) => {
      const forget = (stale: { key: string }[]): Promise<unknown> =>
        partChoice.deleteMany({ where: { memberId, key: { in: stale.map(({ key }) => key) } } });
      await forget(some);
      const oldest = await partChoice.findMany({
        where: { memberId },
        select: { key: true },
        orderBy: { time: 'desc' },
        skip: LIMITS.partChoices - data.length,
      });
      await forget(oldest);
      await partChoice.createMany({ data });
    });
  }
  return null;
}
