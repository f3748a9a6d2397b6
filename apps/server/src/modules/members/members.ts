import type { Member } from '@partbook/contracts';
import type { Member as MemberRow } from '@partbook/prisma/sqlite';
import { AppError } from '../../platform/app-error';
import { isUniqueViolation } from '../../platform/database/database';
import { hashPassword } from '../../platform/passwords';
import type { Services } from '../services';

export interface NewMember {
  username: string;
  email?: string;
  phone?: string;
  password?: string;
  fundPassword?: string;
  createdTime: number;
}

export function usernameKey(username: string): string {
  return username.normalize('NFKC').toLowerCase();
}

export async function createMember({ database }: Services, member: NewMember): Promise<MemberRow> {
  const { username, email, phone, password, fundPassword, createdTime } = member;
  const passwordHash = password === undefined ? null : await hashPassword(password);
  const fundPasswordHash = fundPassword === undefined ? null : await hashPassword(fundPassword);
  try {
    return await database.prisma.member.create({
      data: {
        username,
        usernameKey: usernameKey(username),
        email,
        phone,
        passwordHash,
        fundPasswordHash,
        createdTime,
      },
    });
  } catch (error) {
    if (isUniqueViolation(error)) throw new AppError('ALREADY_EXISTS', { message: { key: 'usernameTaken' } });
    throw error;
  }
}

/** By e-mail, phone or username, which never look alike. */
export function findByAccount({ database }: Services, account: string): Promise<MemberRow | null> {
  const folded = usernameKey(account);
  return database.prisma.member.findFirst({
    where: { OR: [{ email: folded }, { phone: folded }, { usernameKey: folded }] },
  });
}

export async function readMember({ database }: Services, memberId: number): Promise<Member> {
  const member = await database.prisma.member.findUniqueOrThrow({ where: { id: memberId } });
  const standing = await database.prisma.standing.findUnique({ where: { memberId } });
  return {
    id: String(member.id),
    username: member.username,
    email: member.email,
    phone: member.phone,
    verified: standing?.verified ?? false,
    suspended: standing?.suspended ?? false,
    createdTime: Number(member.createdTime),
  };
}
