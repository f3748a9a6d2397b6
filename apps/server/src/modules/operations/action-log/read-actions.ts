import { correctionNumber, type Language, type Page, type SearchQuery } from '@partbook/contracts';
import type { OperatorAction, Prisma } from '@partbook/prisma/sqlite';
import { readPage } from '../../../platform/database/paging';
import { containing } from '../../../platform/database/text-search';
import { memberIdNamed, withUsernames } from '../../accounts/members/usernames';
import type { Services } from '../../services';
import { COMMAND_LINE, STRANGER } from '../../shared/console/action-log';
import { indexActions } from './index-actions';
import { fieldsOf } from './logged-input';
import { logSentence } from './sentence-of';
import { SENTENCES } from './sentences';

const COMPENSATIONS_FOUND = 500;

export interface LoggedAction extends Omit<OperatorAction, 'time'> {
  time: number;
  /** What was done or tried, as a sentence that holds the `subject`. */
  text: string;
  reason: string | null;
  /** Empty if it concerns no member. */
  username: string;
}

/** The log's names for those who are no operators. */
const NON_OPERATORS: Partial<Record<string, Record<Language, string>>> = {
  [COMMAND_LINE]: { zh: '（命令行）', en: COMMAND_LINE },
  [STRANGER]: { zh: '（未知）', en: STRANGER },
};

function sentenceOf({ action, input, outcome, subject }: OperatorAction, language: Language): string {
  const fields = { ...fieldsOf(input), subject: subject ?? undefined };
  const failed = outcome !== 'OK' && SENTENCES[`${action}:failed`];
  return failed ? failed[language] : logSentence(action, fields, language);
}

/** One compensation may pay many members, so its entry names none. */
async function compensationsOf(
  { database }: Services,
  memberId: number,
): Promise<Prisma.OperatorActionWhereInput> {
  const shares = await database.prisma.correctionShare.findMany({
    where: { memberId, compensatedBy: { not: null } },
    orderBy: { correctionId: 'desc' },
    take: COMPENSATIONS_FOUND,
  });
  const numbers = shares.map(({ correctionId }) => correctionNumber(String(correctionId)));
  return { action: 'corrections.compensate', subject: { in: numbers } };
}

async function matching(services: Services, search: string): Promise<Prisma.OperatorActionWhereInput> {
  if (search === '') return {};
  const { database } = services;
  const text = containing(database, search);
  const memberId = await memberIdNamed(services, search);
  const byMember = memberId === null ? [] : [{ memberId }, await compensationsOf(services, memberId)];
  const byTranslation = Object.entries(NON_OPERATORS)
    .filter(([, names]) => names?.zh.includes(search))
    .map(([operator]) => ({ operator }));
  const byText = [
    { operator: text },
    { approver: text },
    { subject: text },
    { action: text },
    { input: text },
  ];
  return { OR: [...byText, ...byMember, ...byTranslation] };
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
      operator: NON_OPERATORS[row.operator]?.[language] ?? row.operator,
      time: Number(row.time),
      text: sentenceOf(row, language),
      reason: fieldsOf(row.input).reason ?? null,
    }),
  );
  return withUsernames(services, page);
}
