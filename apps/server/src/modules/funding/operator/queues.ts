import {
  WITHDRAWAL_STATUS,
  type Deposit,
  type Page,
  type SearchQuery,
  type Withdrawal,
} from '@partbook/contracts';
import type * as Row from '@partbook/prisma/sqlite';
import type { DebtValues } from '../../../core/ledger/debt';
import { depositFromRow, withdrawalFromRow } from '../../../mappers/funding';
import { readPage } from '../../../platform/database/paging';
import { rowId } from '../../../platform/database/row-id';
import { containing } from '../../../platform/database/text-search';
import { readDebt, readRestriction } from '../../accounts/members/restrictions';
import { verifiedName } from '../../accounts/verification/verification';
import type { Services } from '../../services';
import { memoOf } from '../deposits/deposit-addresses';
import { describeDeposit } from '../deposits/deposits';
import type { BoundAccount } from '../payment-accounts/payment-accounts';
import { payoutsArePaused } from '../settings';
import { describeWithdrawal } from '../withdrawals/withdrawals';
import { depositDeciders, withdrawalDeciders, type Deciders } from './deciders';
import { matchesOf } from './search';

const { REVIEWING, TRANSFERRING } = WITHDRAWAL_STATUS;

/** Withdrawals that no chain will pay: those of other methods, and those that an operator has taken. */
export const PAID_BY_HAND = {
  OR: [{ method: { not: 'CHAIN' } }, { operator: { not: null } }],
} satisfies Row.Prisma.WithdrawalWhereInput;

export const WITHDRAWAL_QUEUES = {
  REVIEW: { open: true, status: REVIEWING },
  PAY: { open: true, status: TRANSFERRING, ...PAID_BY_HAND },
  ALL: {},
} satisfies Record<string, Row.Prisma.WithdrawalWhereInput>;

export const DEPOSIT_QUEUES = { CONFIRM: { open: true, network: null }, ALL: {} };

export interface FundingCounts {
  withdrawalsToReview: number;
  withdrawalsToPay: number;
  depositsToConfirm: number;
  payoutsPaused: boolean;
}

export async function fundingCounts(services: Services): Promise<FundingCounts> {
  const { withdrawal, deposit } = services.database.prisma;
  return {
    withdrawalsToReview: await withdrawal.count({ where: WITHDRAWAL_QUEUES.REVIEW }),
    withdrawalsToPay: await withdrawal.count({ where: WITHDRAWAL_QUEUES.PAY }),
    depositsToConfirm: await deposit.count({ where: DEPOSIT_QUEUES.CONFIRM }),
    payoutsPaused: await payoutsArePaused(services),
  };
}

interface Owner {
  memberId: string;
  username: string;
  verifiedName: string | null;
}

export interface QueuedWithdrawal extends Withdrawal, Owner {
  /** The bound account as it was when the member asked, with its number in the clear. */
  payee: BoundAccount | null;
  /** Who has taken it to pay by hand. */
  operator: string | null;
  /** Set once it is signed for a chain. */
  nonce: number | null;
  decidedBy: string[];
  held: PayoutHold | null;
  debt: DebtValues | null;
}

export interface QueuedDeposit extends Deposit, Owner {
  /** The memo that this member was told to send with an asset that has no network. */
  memo: string | null;
  operator: string | null;
  decidedBy: string[];
}

export interface QueueQuery<Queue> extends SearchQuery {
  queue: Queue;
  memberId?: string;
}

/** A queue is served oldest first, and the history is read newest first. */
function select<Where>(
  where: Where,
  { queue, memberId }: QueueQuery<string>,
): { where: Where; orderBy: { id: 'asc' | 'desc' } } {
  return {
    where: { ...where, memberId: memberId === undefined ? undefined : rowId(memberId) },
    orderBy: { id: queue === 'ALL' ? 'desc' : 'asc' },
  };
}

async function ownerOf(services: Services, id: number): Promise<Owner> {
  const { username } = await services.database.prisma.member.findUniqueOrThrow({ where: { id } });
  return { memberId: String(id), username, verifiedName: await verifiedName(services, id) };
}

export async function describeForOperator(
  services: Services,
  row: Row.Withdrawal,
  deciders: Deciders,
): Promise<QueuedWithdrawal> {
  const { memberId, payee, operator, nonce } = row;
  return {
    ...describeWithdrawal(services, withdrawalFromRow(row)),
    ...(await ownerOf(services, memberId)),
    payee: payee === null ? null : (JSON.parse(services.secrets.decrypt(payee)) as BoundAccount),
    operator,
    nonce,
    decidedBy: deciders.get(String(row.id)) ?? [],
    debt: row.open ? await readDebt(services, memberId) : null,
    held: row.open && nonce === null ? await payoutHoldOf(services, memberId) : null,
  };
}

export async function listWithdrawals(
  services: Services,
  query: QueueQuery<keyof typeof WITHDRAWAL_QUEUES>,
): Promise<Page<QueuedWithdrawal>> {
  const { withdrawal } = services.database.prisma;
  const found = query.search === '' ? [] : [{ OR: await matchesOf(services, query.search) }];
  const matching = select<Row.Prisma.WithdrawalWhereInput>(
    { ...WITHDRAWAL_QUEUES[query.queue], AND: found },
    query,
  );
  const page = await readPage(
    query,
    {
      rows: (window) => withdrawal.findMany({ ...matching, ...window }),
      count: (cap) => withdrawal.count({ ...matching, ...cap }),
    },
    (row) => row,
  );
  const deciders = await withdrawalDeciders(services, page.content);
  const described = page.content.map((row) => describeForOperator(services, row, deciders));
  return { ...page, content: await Promise.all(described) };
}

export async function listDeposits(
  services: Services,
  query: QueueQuery<keyof typeof DEPOSIT_QUEUES>,
): Promise<Page<QueuedDeposit>> {
  const { deposit } = services.database.prisma;
  const byReference = { reference: containing(services.database, query.search) };
  const found =
    query.search === '' ? [] : [{ OR: [byReference, ...(await matchesOf(services, query.search))] }];
  const matching = select<Row.Prisma.DepositWhereInput>(
    { ...DEPOSIT_QUEUES[query.queue], AND: found },
    query,
  );
  const page = await readPage(
    query,
    {
      rows: (window) => deposit.findMany({ ...matching, ...window }),
      count: (cap) => deposit.count({ ...matching, ...cap }),
    },
    (row) => row,
  );
  const deciders = await depositDeciders(services, page.content);
  const described = page.content.map(async (row) => ({
    ...describeDeposit(services, depositFromRow(row)),
    ...(await ownerOf(services, row.memberId)),
    memo: row.method === 'MANUAL' ? memoOf(row.memberId) : null,
    operator: row.operator,
    decidedBy: deciders.get(String(row.id)) ?? [],
  }));
  return { ...page, content: await Promise.all(described) };
}

export type PayoutHold = 'SUSPENDED' | 'UNVERIFIED' | 'IN_DEBT';

async function payoutHoldOf(services: Services, memberId: number): Promise<PayoutHold | null> {
  const restriction = await readRestriction(services, memberId, 'withdraw');
  return restriction === 'DEBT' || restriction === 'ARREARS' ? 'IN_DEBT' : restriction;
}
