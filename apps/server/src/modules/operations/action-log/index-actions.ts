import { MINUTE_MS } from '@partbook/contracts';
import { repeat, type Stop } from '../../../platform/repeat';
import { nextSlice } from '../../../platform/time-slices';
import type { Services } from '../../services';
import { fieldsOf } from './logged-input';
import { subjectOf } from './subjects';

const ACTIONS_AT_ONCE = 200;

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
    // PostgreSQL cannot store a NUL, which a refused input may hold.
    await prisma.operatorAction.updateMany({
      where: { id },
      data: { subject: subject.replaceAll('\0', ''), memberId },
    });
  }
}

export function startIndexingActions(services: Services): Stop {
  return repeat('Indexing the action log', MINUTE_MS / 6, services.logger, () => indexActions(services));
}
