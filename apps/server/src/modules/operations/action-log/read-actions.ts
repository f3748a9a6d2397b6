import { ROLE_NAMES, ROLES, type Language, type Page, type SearchQuery } from '@partbook/contracts';
import type { OperatorAction, Prisma } from '@partbook/prisma/sqlite';
import { readPage } from '../../../platform/database/paging';
import { containing } from '../../../platform/database/text-search';
import { usernameKey } from '../../accounts/members/members';
import { withUsernames } from '../../accounts/members/usernames';
import type { Services } from '../../services';
import { indexActions } from './index-actions';
import { fieldsOf } from './logged-input';
import { SENTENCES } from './sentences';

export interface LoggedAction extends Omit<OperatorAction, 'time'> {
  time: number;
  /** What was done or tried, as a sentence that holds the `subject`. */
  text: string;
  reason: string | null;
  /** Empty if it concerns no member. */
  username: string;
}

function roleNames(roles: string, language: Language): string {
  return ROLES.filter((role) => roles.includes(role))
    .map((role) => ROLE_NAMES[role][language])
    .join(', ');
}

function sentenceOf({ action, input, outcome, subject }: OperatorAction, language: Language): string {
  const fields = fieldsOf(input);
  const isAgainst = [fields.approve, fields.suspended, fields.published].includes('false');
  const texts =
    (outcome !== 'OK' && SENTENCES[`${action}:failed`]) ||
    (isAgainst && SENTENCES[`${action}:no`]) ||
    SENTENCES[`${action}:${fields.kind}`] ||
    SENTENCES[action];
  const values = {
    ...fields,
    subject: subject || undefined,
    roles: fields.roles && roleNames(fields.roles, language),
  };
  return (
    texts?.[language].replace(/\{(\w+)\}/g, (_, name: keyof typeof values) => values[name] ?? '…') ?? action
  );
}

async function matching({ database }: Services, search: string): Promise<Prisma.OperatorActionWhereInput> {
  if (search === '') return {};
  const text = containing(database, search);
  const member = await database.prisma.member.findUnique({ where: { usernameKey: usernameKey(search) } });
  const byMember = member ? [{ memberId: member.id }] : [];
  return { OR: [{ operator: text }, { subject: text }, { action: text }, { input: text }, ...byMember] };
}

export async function readActions(
  services: Services,
  query: SearchQuery,
  language: Language,
): Promise<Page<LoggedAction>> {
  const { operatorAction } = services.database.prisma;
  // A full disk must not keep operators from the log.
  await indexActions(services).catch(() => undefined);
  const where = await matching(services, query.search);
  const page = await readPage(
    query,
    {
      rows: (window) => operatorAction.findMany({ where, orderBy: { id: 'desc' }, ...window }),
      count: (cap) => operatorAction.count({ where, ...cap }),
    },
    (row) => ({
      ...row,
      time: Number(row.time),
      text: sentenceOf(row, language),
      reason: fieldsOf(row.input).reason ?? null,
    }),
  );
  return withUsernames(services, page);
}
