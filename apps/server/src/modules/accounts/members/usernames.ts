import type { Page } from '@partbook/contracts';
import type { Services } from '../../services';
import { usernameKey } from './members';

/** The member whose whole username an operator typed into a search, if there is one. */
export async function memberIdNamed({ database }: Services, typed: string): Promise<number | null> {
  const where = { usernameKey: usernameKey(typed) };
  return (await database.prisma.member.findUnique({ where, select: { id: true } }))?.id ?? null;
}

/** Names the member of each row, for the console's lists. */
export async function withUsernames<Row extends { memberId: number | string | null }>(
  { database }: Services,
  page: Page<Row>,
): Promise<Page<Row & { username: string }>> {
  const members = await database.prisma.member.findMany({
    where: { id: { in: page.content.map(({ memberId }) => Number(memberId)) } },
    select: { id: true, username: true },
  });
  const usernames = new Map(members.map(({ id, username }) => [id, username]));
  const content = page.content.map((row) => ({
    ...row,
    username: usernames.get(Number(row.memberId)) ?? '',
  }));
  return { ...page, content };
}
