import { ERROR_STATUS, LINK_MAKING_PROCEDURES, mayCall, type MessageKey } from '@partbook/contracts';
import type { ApprovalRequest, Prisma } from '@partbook/prisma/sqlite';
import { AppError } from '../../../platform/app-error';
import { asAppError } from '../../../platform/http/failure';
import type { Services } from '../../services';
import { rolesOf, type SignedInOperator } from '../../shared/console/sessions';
import type { ConsoleContext } from '../../shared/console/trpc';
import { findOperator, peopleBehind } from '../operators/operators';
import { contentsOf, expiryTime } from './requests';

/** Why this operator, who has the permission, may still not approve the request. */
export async function barOf(
  { database, clock }: Services,
  { requester }: ApprovalRequest,
  approver: string,
): Promise<MessageKey | null> {
  if (requester === approver) return 'approvalOwnRequest';
  const asking = await peopleBehind(database, requester, clock.now());
  const approving = await peopleBehind(database, approver, clock.now());
  return asking.some((name) => approving.includes(name)) ? 'approvalSharedAccount' : null;
}

async function findWaiting(
  services: Services,
  id: number,
  { roles }: SignedInOperator,
): Promise<ApprovalRequest> {
  const request = await services.database.prisma.approvalRequest.findUnique({ where: { id } });
  if (!request) throw new AppError('NOT_FOUND');
  if (!mayCall(roles, request.action)) throw new AppError('FORBIDDEN');
  if (request.status !== 'WAITING') throw new AppError('CONFLICT', { message: { key: 'alreadyDecided' } });
  if (request.time <= expiryTime(services))
    throw new AppError('CONFLICT', { message: { key: 'approvalExpired' } });
  return request;
}

/** Of two operators who decide at once, only one gets past this. */
async function endWait(
  { database, clock }: Services,
  id: number,
  decision: { status: string; decider: string; reason?: string },
): Promise<void> {
  const { count } = await database.prisma.approvalRequest.updateMany({
    where: { id, status: 'WAITING' },
    data: { ...decision, waitingKey: null, decidedTime: clock.now() },
  });
  if (count === 0) throw new AppError('CONFLICT', { message: { key: 'alreadyDecided' } });
}

export async function refuseRequest(
  services: Services,
  operator: SignedInOperator,
  { id, reason }: { id: number; reason: string },
): Promise<void> {
  await findWaiting(services, id, operator);
  await endWait(services, id, { status: 'REFUSED', decider: operator.name, reason });
}

export async function withdrawRequest(
  services: Services,
  operator: SignedInOperator,
  id: number,
): Promise<void> {
  const { requester } = await findWaiting(services, id, operator);
  if (requester !== operator.name) throw new AppError('FORBIDDEN', { message: { key: 'approvalNotYours' } });
  await endWait(services, id, { status: 'WITHDRAWN', decider: operator.name });
}

/** Sends the stored call through its procedure again, so that every check is made on today's state. */
export async function approveRequest(
  context: ConsoleContext,
  approver: SignedInOperator,
  id: number,
): Promise<void> {
  const { services } = context;
  const request = await findWaiting(services, id, approver);
  const bar = await barOf(services, request, approver.name);
  if (bar) throw new AppError('FORBIDDEN', { message: { key: bar } });
  await endWait(services, id, { status: 'RUNNING', decider: approver.name });

  const finish = (data: Prisma.ApprovalRequestUpdateInput): Promise<unknown> =>
    services.database.prisma.approvalRequest.update({ where: { id }, data });
  const reply = await carryOut(context, request, approver.name).catch(async (error: unknown) => {
    const refusal = asAppError(error);
    // After a fault the change may have been made, so the request is not called a failure.
    if (ERROR_STATUS[refusal.error] < 500)
      await finish({ status: 'FAILED', failure: JSON.stringify(refusal.text) });
    throw error;
  });
  const link = LINK_MAKING_PROCEDURES.includes(request.action)
    ? services.secrets.encrypt(JSON.stringify(reply))
    : null;
  await finish({ status: 'APPROVED', link });
}

async function carryOut(
  context: ConsoleContext,
  request: ApprovalRequest,
  approver: string,
): Promise<unknown> {
  const { id: requestId, action, unit, amount } = request;
  const stored = await findOperator(context.services.database, request.requester);
  if (!stored || stored.disabled || !mayCall(rolesOf(stored), action))
    throw new AppError('CONFLICT', { message: { key: 'approvalRequesterGone' } });
  const requester = { id: stored.id, name: stored.name, roles: rolesOf(stored) };
  const approval = { requestId, approver, unit, amount: amount ?? '0' };
  return context.carryOut(action, contentsOf(context.services, request).sent, { requester, approval });
}
