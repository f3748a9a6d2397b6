import { APPROVAL_DAYS, CONSOLE_PROCEDURES, DAY_MS, mayCall, type Role } from '@partbook/contracts';
import type { ApprovalRequest, Prisma } from '@partbook/prisma/sqlite';
import { isUniqueViolation } from '../../../platform/database/database';
import type { Services } from '../../services';
import type { HeldCall } from '../../shared/console/approval';
import { fieldsOf } from '../action-log/logged-input';
import { subjectOf } from '../action-log/subjects';

export interface Contents {
  /** What is carried out. */
  sent: unknown;
  /** What is shown. It lacks the fields that the procedure ignores, which could mislead an approver. */
  read: Record<string, unknown>;
}

export function contentsOf({ secrets }: Services, request: ApprovalRequest): Contents {
  return JSON.parse(secrets.decrypt(request.contents)) as Contents;
}

/** A request that was made by this time has expired. */
export function expiryTime({ clock }: Services): number {
  return clock.now() - APPROVAL_DAYS.waiting * DAY_MS;
}

/** An operator sees the requests for what they may do themselves. */
export function visibleTo(roles: Role[]): Prisma.ApprovalRequestWhereInput {
  return { action: { in: CONSOLE_PROCEDURES.filter((action) => mayCall(roles, action)) } };
}

export function waitingFor(services: Services, roles: Role[]): Prisma.ApprovalRequestWhereInput {
  return { ...visibleTo(roles), status: 'WAITING', time: { gt: expiryTime(services) } };
}

export function countApprovals(services: Services, roles: Role[]): Promise<number> {
  return services.database.prisma.approvalRequest.count({ where: waitingFor(services, roles) });
}

/** Returns the request's id. The same call again, while that waits, gets the same one. */
export async function fileRequest(
  services: Services,
  { requester, action, input, refusal }: HeldCall,
  read: unknown,
): Promise<number> {
  const { database, secrets, clock } = services;
  const { approvalRequest } = database.prisma;
  const { unit, amount } = refusal.text.values ?? {};
  const sum = { unit: unit ? String(unit) : null, amount: amount === undefined ? null : String(amount) };
  const waitingKey = secrets.digest(JSON.stringify([requester, action, read, sum]));
  await approvalRequest.updateMany({
    where: { waitingKey, time: { lte: expiryTime(services) } },
    data: { waitingKey: null },
  });
  const data = {
    ...(await subjectOf(database.prisma, action, fieldsOf(JSON.stringify(read)))),
    ...sum,
    action,
    requester,
    waitingKey,
    contents: secrets.encrypt(JSON.stringify({ sent: input, read })),
    status: 'WAITING',
    time: clock.now(),
  };
  const earlier = await approvalRequest.findUnique({ where: { waitingKey } });
  if (earlier) return earlier.id;
  try {
    return (await approvalRequest.create({ data })).id;
  } catch (error) {
    if (!isUniqueViolation(error)) throw error;
    return (await approvalRequest.findUniqueOrThrow({ where: { waitingKey } })).id;
  }
}
