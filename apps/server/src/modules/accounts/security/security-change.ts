import { randomUUID } from 'node:crypto';
import type { NoticeMessage, NoticeKey } from '@partbook/contracts';
import type { Queries } from '../../../platform/database/database';
import type { Services } from '../../services';
import { notifyMember } from '../notifications/notifications';

/** Sends the member's withdrawals to review. It comes before a change, so that none slips in between. */
export async function markSecurityChanged({ commands }: Services, memberId: number): Promise<void> {
  await commands.send('changeAccountStatus', { memberId, securityChanged: true });
}

export function notifyOfChange(
  services: Services,
  memberId: number,
  notice: NoticeKey | NoticeMessage,
  queries?: Queries,
): Promise<void> {
  const message = typeof notice === 'string' ? { key: notice } : notice;
  return notifyMember(services, memberId, { cause: randomUUID(), message }, queries);
}

/** Makes a change to a member's security, and stores the notice of it in the same commit. */
export async function changeSecurity(
  services: Services,
  memberId: number,
  notice: NoticeKey | NoticeMessage,
  change: (queries: Queries) => Promise<unknown>,
): Promise<void> {
  await markSecurityChanged(services, memberId);
  await services.database.prisma.$transaction(async (queries) => {
    await change(queries);
    await notifyOfChange(services, memberId, notice, queries);
  });
}
