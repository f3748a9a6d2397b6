import {
  compensationSchema,
  formatUnits,
  lotNumber,
  reconciliationFindingsSchema,
  MINUTE_MS,
  translate,
  type Language,
  type Message,
  type Page,
  type SearchQuery,
} from '@partbook/contracts';
import type { ApprovalRequest, Prisma } from '@partbook/prisma/sqlite';
import { readPage } from '../../../platform/database/paging';
import { rowId } from '../../../platform/database/row-id';
import { containing } from '../../../platform/database/text-search';
import { memberIdNamed, withUsernames } from '../../accounts/members/usernames';
import type { OneTimeLink } from '../../accounts/security/links';
import { readUsernames } from '../../parts/corrections/pieces';
import type { Services } from '../../services';
import type { SignedInOperator } from '../../shared/console/sessions';
import { fieldsOf } from '../action-log/logged-input';
import { requestSentence } from '../action-log/sentence-of';
import { barOf } from './decide';
import { contentsOf, expiryTime, visibleTo, waitingFor } from './requests';
import { termsOf, type Term } from './terms';

type Status = 'WAITING' | 'RUNNING' | 'APPROVED' | 'REFUSED' | 'WITHDRAWN' | 'FAILED' | 'EXPIRED' | 'UNKNOWN';

export interface QueuedRequest extends Pick<
  ApprovalRequest,
  'action' | 'requester' | 'subject' | 'memberId' | 'decider'
> {
  id: string;
  status: Status;
  /** What is asked for, as a sentence that holds the `subject`. */
  text: string;
  /** The requester's. */
  reason: string | null;
  terms: Term[];
  /** Who gets how much, or which lot changes how, where there are several. */
  items: { name: string; value: string }[];
  /** Why the reader may not approve it. */
  bar: string | null;
  /** Why it was refused, or failed. */
  verdict: string | null;
  link: OneTimeLink | null;
  time: number;
  decidedTime: number | null;
}

interface Reader {
  operator: SignedInOperator;
  language: Language;
}

async function statusOf(services: Services, request: ApprovalRequest): Promise<Status> {
  const { id, status, time, decidedTime } = request;
  if (status === 'WAITING' && time <= expiryTime(services)) return 'EXPIRED';
  if (status !== 'RUNNING') return status as Status;
  // The server may have stopped in the middle. The writer's own record then tells whether money moved.
  if ((await services.database.prisma.operatorDecision.count({ where: { requestId: id } })) > 0)
    return 'APPROVED';
  return services.clock.now() - Number(decidedTime) < MINUTE_MS ? 'RUNNING' : 'UNKNOWN';
}

async function paidWithdrawals(
  { database, views }: Services,
  read: unknown,
): Promise<QueuedRequest['items']> {
  const items: QueuedRequest['items'] = [];
  for (const { id, txid } of reconciliationFindingsSchema.parse(read).paid) {
    const row = await database.prisma.withdrawal.findUnique({ where: { id: rowId(id) } });
    if (!row) continue;
    const amount = formatUnits(BigInt(row.amount), views.asset(row.unit).scale);
    items.push({ name: `#${id}`, value: `${amount} ${row.unit} · ${txid}` });
  }
  return items;
}

async function itemsOf(
  services: Services,
  { action, unit }: ApprovalRequest,
  read: Record<string, unknown>,
): Promise<QueuedRequest['items']> {
  if (action === 'corrections.stockTakes.record') {
    const differences = read.differences as Record<'lotId' | 'expected' | 'counted', string>[];
    return differences.map(({ lotId, expected, counted }) => ({
      name: lotNumber(lotId),
      value: `${expected} → ${counted}`,
    }));
  }
  if (action === 'reconciliation.resume') return paidWithdrawals(services, read);
  if (action !== 'corrections.compensate') return [];
  const { payments } = compensationSchema.parse(read);
  const usernames = await readUsernames(
    services,
    payments.map(({ memberId }) => memberId),
  );
  return payments.map(({ memberId, amount }) => ({
    name: usernames[memberId] ?? '',
    value: `${amount} ${unit}`,
  }));
}

function linkOf({ secrets }: Services, request: ApprovalRequest, reader: string): OneTimeLink | null {
  if (request.link === null || request.requester !== reader) return null;
  const link = JSON.parse(secrets.decrypt(request.link)) as OneTimeLink;
  return link.expiresTime > Date.now() ? link : null;
}

async function present(
  services: Services,
  request: ApprovalRequest,
  { operator, language }: Reader,
): Promise<QueuedRequest> {
  const { id, action, requester, subject, memberId, decider, unit, amount, failure } = request;
  const { read } = contentsOf(services, request);
  const fields = fieldsOf(JSON.stringify(read));
  const sum = amount !== null && {
    amount: formatUnits(BigInt(amount), unit === null ? 0 : services.views.asset(unit).scale),
    unit: unit ?? undefined,
  };
  const removal = read.account === null && { kind: 'REMOVE' };
  const status = await statusOf(services, request);
  const bar = status === 'WAITING' ? await barOf(services, request, operator.name) : null;
  return {
    id: String(id),
    action,
    requester,
    subject,
    memberId,
    decider,
    status,
    text: requestSentence(action, { ...fields, ...sum, ...removal, subject }, language),
    reason: fields.reason ?? null,
    terms: termsOf(action, read),
    items: await itemsOf(services, request, read),
    bar: bar && translate({ key: bar }, language),
    verdict: failure === null ? request.reason : translate(JSON.parse(failure) as Message, language),
    link: linkOf(services, request, operator.name),
    time: Number(request.time),
    decidedTime: request.decidedTime === null ? null : Number(request.decidedTime),
  };
}

async function matching(services: Services, search: string): Promise<Prisma.ApprovalRequestWhereInput> {
  if (search === '') return {};
  const [, id] = /^#(\d{1,9})$/.exec(search) ?? [];
  if (id) return { id: Number(id) };
  const text = containing(services.database, search);
  const memberId = await memberIdNamed(services, search);
  const byMember = memberId === null ? [] : [{ memberId }];
  return { OR: [{ requester: text }, { decider: text }, { subject: text }, ...byMember] };
}

/** Those that wait come oldest first, and the history newest first. */
export async function listRequests(
  services: Services,
  query: SearchQuery & { queue: 'WAITING' | 'ALL' },
  reader: Reader,
): Promise<Page<QueuedRequest & { username: string }>> {
  const { approvalRequest } = services.database.prisma;
  const { roles } = reader.operator;
  const isQueue = query.queue === 'WAITING';
  const where = {
    ...(isQueue ? waitingFor(services, roles) : visibleTo(roles)),
    ...(await matching(services, query.search)),
  };
  const page = await readPage(
    query,
    {
      rows: (window) =>
        approvalRequest.findMany({ where, orderBy: { id: isQueue ? 'asc' : 'desc' }, ...window }),
      count: (cap) => approvalRequest.count({ where, ...cap }),
    },
    (row) => row,
  );
  const content: QueuedRequest[] = [];
  for (const row of page.content) content.push(await present(services, row, reader));
  return withUsernames(services, { ...page, content });
}
