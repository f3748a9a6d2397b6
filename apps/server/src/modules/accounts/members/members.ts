import { foldTyped, languageOf, type Language, type Member } from '@partbook/contracts';
import type { Member as MemberRow } from '@partbook/prisma/sqlite';
import { AppError } from '../../../platform/app-error';
import { isUniqueViolation } from '../../../platform/database/database';
import { hashPassword } from '../../../platform/passwords';
import type { Services } from '../../services';
import { hasTotp } from '../../shared/totp';
import { reachableContacts, storedContact } from './contacts';

export interface NewMember {
  username: string;
  email?: string;
  phone?: string;
  password?: string;
  fundPassword?: string;
  country?: string;
  language?: Language;
  inviterId?: number;
  createdTime: number;
}

export function usernameKey(username: string): string {
  return username.normalize('NFKC').toLowerCase();
}

export async function createMember({ database, config }: Services, member: NewMember): Promise<MemberRow> {
  const { password, fundPassword, ...details } = member;
  const passwordHash = password === undefined ? null : await hashPassword(config, password);
  const fundPasswordHash = fundPassword === undefined ? null : await hashPassword(config, fundPassword);
  try {
    return await database.prisma.member.create({
      data: { ...details, usernameKey: usernameKey(details.username), passwordHash, fundPasswordHash },
    });
  } catch (error) {
    if (isUniqueViolation(error)) throw new AppError('ALREADY_EXISTS', { message: { key: 'usernameTaken' } });
    throw error;
  }
}

/** An e-mail, phone or username as it is stored. The three never look alike. */
export function accountKey(account: string): string {
  return storedContact(account) ?? usernameKey(foldTyped(account));
}

export function findByAccount({ database }: Services, account: string): Promise<MemberRow | null> {
  const key = accountKey(account);
  return database.prisma.member.findFirst({
    where: { OR: [{ email: key }, { phone: key }, { usernameKey: key }] },
  });
}

export async function memberRow({ database }: Services, memberId: number): Promise<MemberRow> {
  const member = await database.prisma.member.findUnique({ where: { id: memberId } });
  if (!member) throw new AppError('NOT_FOUND');
  return member;
}

export async function readMember(services: Services, memberId: number): Promise<Member> {
  const member = await memberRow(services, memberId);
  const accountStatus = await services.database.prisma.accountStatus.findUnique({ where: { memberId } });
  const hasFundPassword = member.fundPasswordHash !== null;
  const totpEnabled = await hasTotp(services, `member:${memberId}`);
  const proofWithoutTotp = reachableContacts(services, member).length > 0 ? 'CODE' : null;
  return {
    id: String(member.id),
    username: member.username,
    email: member.email,
    phone: member.phone,
    verified: accountStatus?.verified ?? false,
    suspended: accountStatus?.suspended ?? false,
    createdTime: Number(member.createdTime),
    country: member.country,
    language: languageOf(member.language),
    hasFundPassword,
    totpEnabled,
    securityLevel: securityLevel(hasFundPassword, totpEnabled),
    proofBy: totpEnabled ? 'TOTP' : proofWithoutTotp,
  };
}

function securityLevel(hasFundPassword: boolean, totpEnabled: boolean): Member['securityLevel'] {
  if (hasFundPassword && totpEnabled) return 'HIGH';
  return hasFundPassword || totpEnabled ? 'MEDIUM' : 'LOW';
}
