import type { Message, NoticeMessage } from '@partbook/contracts';
import type { CommandContext } from './state';

/** Work for later, stored in the same commit as its cause. */
export interface JobRecord {
  id: string;
  type: string;
  payload: string;
  status: 'PENDING';
  attempts: 0;
  dueTime: number;
  lastError: null;
}

/** `cause` names what the job is for. One type and cause make one job, however often they are added. */
export function addJob(
  { changes, now }: CommandContext,
  type: string,
  cause: string,
  payload: object,
  delayMs: number = 0,
): void {
  changes.jobs.push({
    id: `${type}:${cause}`,
    type,
    payload: JSON.stringify(payload),
    status: 'PENDING',
    attempts: 0,
    dueTime: now + delayMs,
    lastError: null,
  });
}

export const NOTIFY_MEMBER = 'notifyMember';
export const ALERT_OPERATORS = 'alertOperators';

export function addNotification(
  context: CommandContext,
  cause: string,
  memberId: number,
  message: NoticeMessage,
): void {
  addJob(context, NOTIFY_MEMBER, cause, { memberId, message });
}

export function addAlert(context: CommandContext, cause: string, message: Message): void {
  addJob(context, ALERT_OPERATORS, cause, { message });
}
