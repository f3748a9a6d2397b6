import type * as Row from '@partbook/prisma/sqlite';
import type { Services } from '../../services';

/** By an item's id, the operators whose decisions on it were carried out, first one first. */
export type Deciders = Map<string, string[]>;

function addDeciders(deciders: Deciders, id: string, names: (string | null)[]): void {
  const all = [...(deciders.get(id) ?? []), ...names.filter((name) => name !== null)];
  deciders.set(id, [...new Set(all)]);
}

const loggedId = (id: string): string => `"id":"${id}"`;

async function addLogged(
  { database }: Services,
  deciders: Deciders,
  kind: 'deposits' | 'withdrawals',
  ids: string[],
): Promise<Deciders> {
  const actions = await database.prisma.operatorAction.findMany({
    where: {
      OR: [
        { subject: { in: ids.map((id) => `#${id}`) } },
        // The newest entries of the log have no subject yet.
        { subject: null, OR: ids.map((id) => ({ input: { contains: loggedId(id) } })) },
      ],
      action: { startsWith: `${kind}.`, not: 'deposits.record' },
      outcome: 'OK',
    },
    orderBy: { id: 'asc' },
  });
  for (const { subject, input, operator, approver } of actions) {
    const id = subject?.slice(1) ?? ids.find((candidate) => input.includes(loggedId(candidate)));
    if (id) addDeciders(deciders, id, [operator, approver]);
  }
  return deciders;
}

export function withdrawalDeciders(services: Services, rows: Row.Withdrawal[]): Promise<Deciders> {
  const ids = rows.map(({ id }) => String(id));
  return addLogged(services, new Map(), 'withdrawals', ids);
}

/** The log knows no id for a deposit that an operator recorded, so the writer's records come first. */
export async function depositDeciders(services: Services, rows: Row.Deposit[]): Promise<Deciders> {
  const deciders: Deciders = new Map();
  const ids = rows.map(({ id }) => String(id));
  const decisions = await services.database.prisma.operatorDecision.findMany({
    where: { subject: { in: ids.map((id) => `deposit ${id}`) } },
    orderBy: { id: 'asc' },
  });
  for (const { subject, operator, approver } of decisions)
    addDeciders(deciders, subject.replace('deposit ', ''), [operator, approver]);
  for (const { id, operator } of rows) addDeciders(deciders, String(id), [operator]);
  return addLogged(services, deciders, 'deposits', ids);
}
