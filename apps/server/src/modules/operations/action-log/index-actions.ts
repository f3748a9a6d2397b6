import { MINUTE_MS } from '@partbook/contracts';
import { repeat, type Stop } from '../../../platform/repeat';
import { nextSlice } from '../../../platform/time-slices';
import type { Services } from '../../services';
import { fieldsOf } from './logged-input';
import { subjectOf } from './subjects';

const ACTIONS_AT_ONCE = 200;
const SUBJECT_CHARACTERS = 200;

/** A refused input may hold anything, and one subject that cannot be stored would hold up all the others. */
function storable(subject: string): string {
  return subject.slice(0, SUBJECT_CHARACTERS).replace(/[\p{Control}\p{Surrogate}]/gu, '');
}

/**
 * Gives the newest entries that lack one their subject and member, by which the log is searched. It is done
 * afterwards so that an action never waits for it, and so that entries from before an upgrade gain theirs too.
 */
export async function indexActions({ database: { prisma } }: Services): Promise<void> {
  const entries = await prisma.operatorAction.findMany({
    where: { subject: null },
    orderBy: { id: 'desc' },
    take: ACTIONS_AT_ONCE,
  });
  for (const { id, action, input } of entries) {
    await nextSlice();
    const { subject, memberId } = await subjectOf(prisma, action, fieldsOf(input));
    await prisma.operatorAction.updateMany({ where: { id }, data: { subject: storable(subject), memberId } });
  }
}

export function startIndexingActions(services: Services): Stop {
  return repeat('Indexing the action log', MINUTE_MS / 6, services.logger, () => indexActions(services));
}
