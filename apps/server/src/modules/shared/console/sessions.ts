import { HOUR_MS, MINUTE_MS, ROLES, type Role } from '@partbook/contracts';
import { AppError } from '../../../platform/app-error';
import type { Database } from '../../../platform/database/database';
import { newToken, sha256 } from '../../../platform/tokens';

/** In real time, so that moving a sandbox's clock signs no operator out. */
const IDLE_LIFETIME_MS = 12 * HOUR_MS;

export interface SignedInOperator {
  id: number;
  name: string;
  roles: Role[];
}

export function rolesOf(operator: { roles: string }): Role[] {
  return ROLES.filter((role) => operator.roles.split(',').includes(role));
}

export async function openOperatorSession({ prisma }: Database, operatorId: number): Promise<string> {
  const token = newToken();
  const now = Date.now();
  await prisma.operatorSession.deleteMany({ where: { lastSeenTime: { lt: now - IDLE_LIFETIME_MS } } });
  await prisma.operatorSession.create({ data: { tokenHash: sha256(token), operatorId, lastSeenTime: now } });
  return token;
}

/** Asks the database every time, so that a disabling or a change of roles takes effect at once. */
export async function authenticateOperator({ prisma }: Database, token: string): Promise<SignedInOperator> {
  const where = { tokenHash: sha256(token) };
  const session = await prisma.operatorSession.findUnique({ where, include: { operator: true } });
  if (!session) throw new AppError('NOT_SIGNED_IN');

  const now = Date.now();
  const idleMs = now - Number(session.lastSeenTime);
  if (session.operator.disabled || idleMs > IDLE_LIFETIME_MS) throw new AppError('SESSION_ENDED');
  if (idleMs > MINUTE_MS) {
    // A full disk must not lock operators out of finding what is wrong.
    await prisma.operatorSession.updateMany({ where, data: { lastSeenTime: now } }).catch(() => undefined);
  }
  return { id: session.operator.id, name: session.operator.name, roles: rolesOf(session.operator) };
}

export async function endOperatorSession({ prisma }: Database, token: string): Promise<void> {
  await prisma.operatorSession.deleteMany({ where: { tokenHash: sha256(token) } });
}
