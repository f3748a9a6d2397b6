import { DAY_MS, HOUR_MS, LIMITS } from '@partbook/contracts';
import { ALERT_OPERATORS } from '../../../core/jobs';
import { LETTER_JOBS } from '../../../platform/messaging/messenger';
import type { Services } from '../../services';
import { pauseBetweenSlices } from './pause';

const ROWS_A_SLICE = 500;

type DeleteSlice = (limit: number) => Promise<{ count: number }>;

/** Deletes the rows that would otherwise pile up for ever. docs/operating.md lists them. */
export async function purgeExpired(services: Services, signal?: AbortSignal): Promise<void> {
  for (const deleteSlice of expiredRows(services)) {
    while ((await deleteSlice(ROWS_A_SLICE)).count === ROWS_A_SLICE) await pauseBetweenSlices(signal);
  }
}

function expiredRows({ database: { prisma }, clock, outbox }: Services): DeleteSlice[] {
  const past = { lt: clock.now() };
  const old = { lt: clock.now() - LIMITS.retentionDays * DAY_MS };
  const forgotten = { lt: clock.now() - LIMITS.storedReplyHours * HOUR_MS };
  // An alert's cause, such as a stuck payout, can last any time, and only its job keeps it from being mailed again.
  const forgettable = outbox.types.filter((type) => type !== ALERT_OPERATORS);
  const letters = Object.values(LETTER_JOBS);
  return [
    (limit) => prisma.attempt.deleteMany({ where: { windowEndTime: past }, limit }),
    (limit) => prisma.code.deleteMany({ where: { expiresTime: past }, limit }),
    (limit) => prisma.accountLink.deleteMany({ where: { expiresTime: past }, limit }),
    (limit) => prisma.requestRecord.deleteMany({ where: { time: forgotten }, limit }),
    (limit) => prisma.offerSlice.deleteMany({ where: { time: old }, limit }),
    (limit) => prisma.session.deleteMany({ where: { lastSeenTime: old }, limit }),
    (limit) => prisma.want.deleteMany({ where: { endTime: old }, limit }),
    (limit) => prisma.inboxMessage.deleteMany({ where: { time: old }, limit }),
    (limit) =>
      prisma.job.deleteMany({ where: { status: 'DONE', type: { in: forgettable }, dueTime: old }, limit }),
    // A stranger can cause a letter that fails. Any other failed job waits for an operator.
    (limit) =>
      prisma.job.deleteMany({ where: { status: 'FAILED', type: { in: letters }, dueTime: old }, limit }),
  ];
}
