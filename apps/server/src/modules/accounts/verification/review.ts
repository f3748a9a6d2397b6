import type {
  NoticeKey,
  Page,
  PageQuery,
  Verification,
  VerificationDecision,
  VerificationKind,
} from '@partbook/contracts';
import * as z from 'zod';
import { AppError } from '../../../platform/app-error';
import { readPage } from '../../../platform/database/paging';
import { handleJob, type JobHandler } from '../../../platform/jobs/job';
import type { Services } from '../../services';
import { notifyMember } from '../notifications/notifications';
import { presentVerification } from './verification';

const FINISH_VERIFICATION = 'finishVerification';

const NOTICES: Record<VerificationKind, { passed: NoticeKey; failed: NoticeKey }> = {
  PERSONAL: { passed: 'personalVerificationPassed', failed: 'personalVerificationFailed' },
  BUSINESS: { passed: 'businessVerificationPassed', failed: 'businessVerificationFailed' },
};

/** For operators only: the number is in the clear, to be compared with the photos. */
export interface PendingVerification {
  id: number;
  memberId: number;
  kind: VerificationKind;
  attempt: number;
  country: string;
  name: string;
  number: string;
  /** Upload ids: front, back and hand-held, or the licence. */
  photos: string[];
  submittedTime: number;
}

/** The review queue, longest waiting first. */
export function pendingVerifications(
  { database, secrets }: Services,
  query: PageQuery,
): Promise<Page<PendingVerification>> {
  const { verification } = database.prisma;
  const waiting = { where: { status: 'REVIEWING' }, orderBy: { id: 'asc' } } as const;
  return readPage(
    query,
    {
      rows: (window) => verification.findMany({ ...waiting, ...window }),
      count: (cap) => verification.count({ ...waiting, ...cap }),
    },
    ({ id, memberId, kind, attempt, country, name, encryptedNumber, photos, submittedTime }) => ({
      id,
      memberId,
      kind,
      attempt,
      country,
      name,
      number: secrets.decrypt(encryptedNumber),
      photos: photos.split(',').filter((photo) => photo !== ''),
      submittedTime: Number(submittedTime),
    }),
  );
}

/** Of several decisions on one application the first stands, and the others get `CONFLICT`. */
export async function decideVerification(
  services: Services,
  id: number,
  { approve, reason }: VerificationDecision,
): Promise<Verification> {
  const { database, outbox, clock, commands } = services;
  const status = approve ? 'VERIFIED' : 'FAILED';
  const decided = await database.prisma.$transaction(async (queries) => {
    const { count } = await queries.verification.updateMany({
      where: { id, status: 'REVIEWING' },
      data: { status, reason: approve || reason === '' ? null : reason, decidedTime: clock.now() },
    });
    const row = await queries.verification.findUnique({ where: { id } });
    if (!row) throw new AppError('NOT_FOUND');
    if (count === 0) throw new AppError('CONFLICT', { message: { key: 'verificationDecided' } });
    await outbox.add({ type: FINISH_VERIFICATION, cause: String(id), payload: { id } }, queries);
    return row;
  });
  // The member can trade at once. Should this fail, or the process die first, the job does the same.
  if (approve) await commands.send('changeAccountStatus', { memberId: decided.memberId, verified: true });
  return presentVerification(decided);
}

export function verificationJobs(services: Services): JobHandler[] {
  return [handleJob(FINISH_VERIFICATION, z.object({ id: z.int() }), ({ id }) => finish(services, id))];
}

async function finish(services: Services, id: number): Promise<void> {
  const { database, commands } = services;
  const { memberId, kind, status, reason } = await database.prisma.verification.findUniqueOrThrow({
    where: { id },
  });
  const passed = status === 'VERIFIED';
  if (passed) await commands.send('changeAccountStatus', { memberId, verified: true });
  const message = { key: NOTICES[kind][passed ? 'passed' : 'failed'], values: { reason: reason ?? '' } };
  await notifyMember(services, memberId, { cause: `verification:${id}`, message });
}
