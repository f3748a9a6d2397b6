import { APPROVAL_DAYS, DAY_MS, type Role } from '@partbook/contracts';
import type { Operator } from '@partbook/prisma/sqlite';
import { AppError } from '../../../platform/app-error';
import { isUniqueViolation, type Queries } from '../../../platform/database/database';
import { newToken, sha256 } from '../../../platform/tokens';
import { usernameKey } from '../../accounts/members/members';

// The command line calls these beside a running server, so they need nothing but the database.

/** A database, or one transaction of it. */
export interface OperatorTables {
  prisma: Queries;
}

export function findOperator({ prisma }: OperatorTables, name: string): Promise<Operator | null> {
  return prisma.operator.findUnique({ where: { nameKey: usernameKey(name) } });
}

/** One who is given no role is an admin. */
export async function createOperator(
  { prisma }: OperatorTables,
  name: string,
  { passwordHash = null, roles = [] }: { passwordHash?: string | null; roles?: Role[] } = {},
): Promise<Operator> {
  const data = { name, nameKey: usernameKey(name), passwordHash, roles: roles.join(',') || 'ADMIN' };
  try {
    return await prisma.operator.create({ data });
  } catch (error) {
    if (!isUniqueViolation(error)) throw error;
    throw new AppError('ALREADY_EXISTS', { message: { key: 'operatorExists', values: { name } } });
  }
}

/** Signs an operator out and forgets their password. Returns the token of the link that sets a new one. */
export async function resetOperator(tables: OperatorTables, name: string): Promise<string> {
  const token = newToken();
  const link = { setupTokenHash: sha256(token), setupExpiresTime: BigInt(Date.now() + DAY_MS) };
  await endAllSessions(tables, name, { ...link, disabled: false });
  return token;
}

export function disableOperator(tables: OperatorTables, name: string): Promise<void> {
  return endAllSessions(tables, name, { setupTokenHash: null, setupExpiresTime: null, disabled: true });
}

export async function setRoles(tables: OperatorTables, name: string, roles: Role[]): Promise<void> {
  const { id } = await requireOperator(tables, name);
  await tables.prisma.operator.update({ where: { id }, data: { roles: roles.join(',') } });
}

/** Who may be signed in under this name: its owner, and whoever was lately handed its set-up link. */
export async function peopleBehind(tables: OperatorTables, name: string, now: number): Promise<string[]> {
  const { linkHolders, linkHandedTime } = await requireOperator(tables, name);
  const isRecent =
    linkHandedTime !== null && now - Number(linkHandedTime) < APPROVAL_DAYS.sharedAccount * DAY_MS;
  return isRecent ? [name, ...linkHolders.split(',')] : [name];
}

export async function noteLinkHolder(
  tables: OperatorTables,
  name: string,
  holder: string,
  now: number,
): Promise<void> {
  const { id } = await requireOperator(tables, name);
  const linkHolders = (await peopleBehind(tables, holder, now)).join(',');
  await tables.prisma.operator.update({ where: { id }, data: { linkHolders, linkHandedTime: now } });
}

async function requireOperator(tables: OperatorTables, name: string): Promise<Operator> {
  const operator = await findOperator(tables, name);
  if (!operator) throw new AppError('NOT_FOUND', { message: { key: 'operatorUnknown', values: { name } } });
  return operator;
}

async function endAllSessions(
  tables: OperatorTables,
  name: string,
  changes: Pick<Operator, 'setupTokenHash' | 'setupExpiresTime' | 'disabled'>,
): Promise<void> {
  const operator = await requireOperator(tables, name);
  await tables.prisma.operator.update({
    where: { id: operator.id },
    data: { ...changes, passwordHash: null, linkHandedTime: null, sessions: { deleteMany: {} } },
  });
  // An account is often reset because somebody else has used it, so what it asked for must not stand.
  await tables.prisma.approvalRequest.updateMany({
    where: { requester: operator.name, status: 'WAITING' },
    data: { status: 'FAILED', waitingKey: null, failure: JSON.stringify({ key: 'approvalRequesterGone' }) },
  });
  // Nor may whoever has the account next collect the links that were made for its last holder.
  await tables.prisma.approvalRequest.updateMany({
    where: { requester: operator.name, link: { not: null } },
    data: { link: null },
  });
}
