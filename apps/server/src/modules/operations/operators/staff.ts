import { CONSOLE_PATH, DAY_MS, type Role } from '@partbook/contracts';
import type { Operator } from '@partbook/prisma/sqlite';
import { AppError } from '../../../platform/app-error';
import type { Database } from '../../../platform/database/database';
import { rolesOf } from '../../shared/console/sessions';
import { createOperator, disableOperator, resetOperator, setRoles, type OperatorTables } from './operators';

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

async function newLink(tables: OperatorTables, name: string): Promise<SetupLink> {
  return { path: setupPath(await resetOperator(tables, name)), expiresTime: Date.now() + DAY_MS };
}

/** Changes go one at a time, so that two admins cannot remove each other. One that leaves no admin is undone. */
function keepingAnAdmin<Result>(
  database: Database,
  change: (tables: OperatorTables) => Promise<Result>,
): Promise<Result> {
  return database.prisma.$transaction(async (prisma) => {
    await prisma.$executeRaw`UPDATE "Operator" SET disabled = disabled WHERE id = (SELECT MIN(id) FROM "Operator")`;
    const result = await change({ prisma });
    const staff = await listStaff({ prisma });
    if (staff.some(({ roles, status }) => status === 'ACTIVE' && roles.includes('ADMIN'))) return result;
    throw new AppError('CONFLICT', { message: { key: 'lastAdmin' } });
  });
}

export async function inviteStaff(database: Database, name: string, roles: Role[]): Promise<SetupLink> {
  return keepingAnAdmin(database, async (tables) => {
    await createOperator(tables, name, { roles });
    return newLink(tables, name);
  });
}

export function changeRoles(database: Database, name: string, roles: Role[]): Promise<void> {
  return keepingAnAdmin(database, (tables) => setRoles(tables, name, roles));
}

export function resetStaff(database: Database, name: string): Promise<SetupLink> {
  return keepingAnAdmin(database, (tables) => newLink(tables, name));
}

export function disableStaff(database: Database, name: string): Promise<void> {
  return keepingAnAdmin(database, (tables) => disableOperator(tables, name));
}
