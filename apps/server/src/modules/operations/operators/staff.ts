import { CONSOLE_PATH, DAY_MS, type Role } from '@partbook/contracts';
import type { Operator } from '@partbook/prisma/sqlite';
import { readApprovalPolicy } from '../../../mappers/approvals';
import { AppError } from '../../../platform/app-error';
import { requireApproval } from '../../shared/console/approval';
import { rolesOf, type SignedInOperator } from '../../shared/console/sessions';
import type { ConsoleContext } from '../../shared/console/trpc';
import {
  createOperator,
  disableOperator,
  findOperator,
  noteLinkHolder,
  resetOperator,
  setRoles,
  type OperatorTables,
} from './operators';

export const ADMINS_FOR_APPROVAL = 2;

type Caller = Pick<ConsoleContext, 'services' | 'approved'>;

export interface StaffMember {
  name: string;
  roles: Role[];
  /** An invited operator has not yet followed their set-up link. */
  status: 'ACTIVE' | 'INVITED' | 'DISABLED';
}

export interface SetupLink {
  path: string;
  expiresTime: number;
}

function present(operator: Operator): StaffMember {
  const ownStatus = operator.setupTokenHash === null ? 'ACTIVE' : 'INVITED';
  return {
    name: operator.name,
    roles: rolesOf(operator),
    status: operator.disabled ? 'DISABLED' : ownStatus,
  };
}

export async function listStaff({ prisma }: OperatorTables): Promise<StaffMember[]> {
  return (await prisma.operator.findMany({ orderBy: [{ disabled: 'asc' }, { nameKey: 'asc' }] })).map(
    present,
  );
}

export function setupPath(token: string): string {
  return `${CONSOLE_PATH}/setup#${token}`;
}

export async function countAdmins(tables: OperatorTables): Promise<number> {
  const staff = await listStaff(tables);
  return staff.filter(({ roles, status }) => status === 'ACTIVE' && roles.includes('ADMIN')).length;
}

async function newLink(
  { services, approved }: Caller,
  tables: OperatorTables,
  name: string,
): Promise<SetupLink> {
  const token = await resetOperator(tables, name);
  if (approved) await noteLinkHolder(tables, name, approved.requester.name, services.clock.now());
  return { path: setupPath(token), expiresTime: Date.now() + DAY_MS };
}

/**
 * Changes go one at a time, so that two admins cannot remove each other. One that leaves too few admins is undone,
 * and so is one that must wait for approval.
 */
function changeStaff<Result>(
  { services, approved }: Caller,
  change: (tables: OperatorTables) => Promise<Result>,
): Promise<Result> {
  return services.database.prisma.$transaction(async (prisma) => {
    await prisma.$executeRaw`UPDATE "Operator" SET disabled = disabled WHERE id = (SELECT MIN(id) FROM "Operator")`;
    const before = await countAdmins({ prisma });
    const result = await change({ prisma });
    const after = await countAdmins({ prisma });
    if (after === 0) throw new AppError('CONFLICT', { message: { key: 'lastAdmin' } });
    if (after < Math.min(before, ADMINS_FOR_APPROVAL) && (await readApprovalPolicy(prisma)).enabled)
      throw new AppError('CONFLICT', { message: { key: 'approvalNeedsTwoAdmins' } });
    await requireApproval(prisma, approved);
    return result;
  });
}

export async function inviteStaff(caller: Caller, name: string, roles: Role[]): Promise<SetupLink> {
  return changeStaff(caller, async (tables) => {
    await createOperator(tables, name, { roles });
    return newLink(caller, tables, name);
  });
}

export function changeRoles(caller: Caller, name: string, roles: Role[]): Promise<void> {
  return changeStaff(caller, (tables) => setRoles(tables, name, roles));
}

export function resetStaff(
  caller: Caller & { operator: SignedInOperator },
  name: string,
): Promise<SetupLink> {
  return changeStaff(caller, async (tables) => {
    // An approved link waits in the console for its requester, who could no longer sign in to collect it.
    const isOwn = (await findOperator(tables, name))?.id === caller.operator.id;
    if (isOwn && (caller.approved || (await readApprovalPolicy(tables.prisma)).enabled))
      throw new AppError('CONFLICT', { message: { key: 'approvalOwnReset' } });
    return newLink(caller, tables, name);
  });
}

export function disableStaff(caller: Caller, name: string): Promise<void> {
  return changeStaff(caller, (tables) => disableOperator(tables, name));
}
