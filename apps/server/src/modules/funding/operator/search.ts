import { parseUnits } from '@partbook/contracts';
import { containing } from '../../../platform/database/text-search';
import { usernameKey } from '../../accounts/members/members';
import type { Services } from '../../services';

type Text = { contains: string };

type Match =
  | { id: number }
  | { memberId: number }
  | { unit: string; amount: string }
  | { txid: Text }
  | { address: Text };

/** The ways in which a deposit or a withdrawal can answer to what an operator typed. */
export async function matchesOf({ database, views }: Services, search: string): Promise<Match[]> {
  const text = containing(database, search);
  const matches: Match[] = [{ txid: text }, { address: text }];
  const [, id] = /^#(\d{1,15})$/.exec(search) ?? [];
  if (id) matches.push({ id: Number(id) });
  const member = await database.prisma.member.findUnique({ where: { usernameKey: usernameKey(search) } });
  if (member) matches.push({ memberId: member.id });

  // An amount is stored in its asset's smallest units. Parts are never deposited or withdrawn this way.
  for (const { unit, scale } of views.assets().filter(({ kind }) => kind !== 'PART')) {
    const amount = parseUnits(search.replaceAll(',', ''), scale);
    if (amount !== null) matches.push({ unit, amount: String(amount) });
  }
  return matches;
}

/** The operators whose decisions on an item were carried out, first one first. */
export async function decidersOf(
  { database }: Services,
  kind: 'deposits' | 'withdrawals',
  id: bigint,
): Promise<string[]> {
  const actions = await database.prisma.operatorAction.findMany({
    where: {
      // The newest entries of the log have no subject yet.
      OR: [{ subject: `#${id}` }, { subject: null, input: { contains: `"id":"${id}"` } }],
      action: { startsWith: `${kind}.` },
      outcome: 'OK',
    },
    orderBy: { id: 'asc' },
  });
  return [
    ...new Set(actions.flatMap(({ operator, approver }) => (approver ? [operator, approver] : [operator]))),
  ];
}
