import {
  canonicalDecimal,
  type CurrencyWithdrawal,
  type FundingQuery,
  type ListedWithdrawal,
  type NewWithdrawal,
  type Page,
  type Withdrawal,
} from '@partbook/contracts';
import type { WithdrawalRecord } from '../../../core/funding/records';
import { withdrawalFromRow } from '../../../mappers/funding';
import { AppError, invalidField } from '../../../platform/app-error';
import { readPage } from '../../../platform/database/paging';
import { presentWithdrawal } from '../../../presenters/funding';
import { verifiedName } from '../../accounts/verification/verification';
import type { Services } from '../../services';
import { boundAccount, requirePayoutMethod } from '../payment-accounts/payment-accounts';
import { readHolds } from './holds';
import { readDestination } from './withdraw-addresses';

export function describeWithdrawal({ views }: Services, withdrawal: WithdrawalRecord): Withdrawal {
  return presentWithdrawal(withdrawal, views.asset(withdrawal.unit));
}

export async function readWithdrawal(services: Services, id: string): Promise<Withdrawal> {
  const row = await services.database.prisma.withdrawal.findUnique({ where: { id: BigInt(id) } });
  if (!row) throw new AppError('NOT_FOUND');
  return describeWithdrawal(services, withdrawalFromRow(row));
}

export async function listOwnWithdrawals(
  services: Services,
  memberId: number,
  query: FundingQuery,
): Promise<Page<ListedWithdrawal>> {
  const holdOf = await readHolds(services, memberId);
  const { withdrawal } = services.database.prisma;
  const matching = { where: { memberId, unit: query.unit }, orderBy: { id: 'desc' } } as const;
  return readPage(
    query,
    {
      rows: (window) => withdrawal.findMany({ ...matching, ...window }),
      count: (cap) => withdrawal.count({ ...matching, ...cap }),
    },
    (row) => {
      const record = withdrawalFromRow(row);
      return { ...describeWithdrawal(services, record), heldBy: holdOf(record) };
    },
  );
}

export async function withdraw(
  services: Services,
  memberId: number,
  input: NewWithdrawal,
): Promise<Withdrawal> {
  const destination = await readDestination(services, input.unit, input.address);
  const memo = input.memo || null;
  if (memo !== null && destination.method !== 'MANUAL') throw invalidField('memo', { key: 'memoNotSent' });
  const asked = memo === null ? destination.address : `${destination.address} ${memo}`;
  return request(services, memberId, input, { ...destination, memo, payee: null }, asked);
}

/** The withdrawal keeps a copy of the account, so that binding another cannot redirect it after its review. */
export async function withdrawCurrency(
  services: Services,
  memberId: number,
  input: CurrencyWithdrawal,
): Promise<Withdrawal> {
  const { method } = input;
  const names = [
    await verifiedName(services, memberId, 'PERSONAL'),
    await verifiedName(services, memberId, 'BUSINESS'),
  ];
  if (names.every((name) => name === null)) throw new AppError('KYC_REQUIRED');
  await requirePayoutMethod(services, method);
  const account = await boundAccount(services, memberId, method);
  if (!account || !names.includes(account.holder)) throw invalidField('method', { key: 'accountNotBound' });

  const address = [account.bank ?? account.bic, account.maskedNumber].filter(Boolean).join(' ');
  const payee = services.secrets.encrypt(JSON.stringify(account));
  return request(services, memberId, input, { method, address, memo: null, payee }, method);
}

async function request(
  services: Services,
  memberId: number,
  { unit, amount, fee, requestId, remark: typedRemark }: NewWithdrawal | CurrencyWithdrawal,
  destination: Pick<WithdrawalRecord, 'method' | 'address' | 'memo' | 'payee'>,
  askedDestination: string,
): Promise<Withdrawal> {
  const member = await services.database.prisma.member.findUniqueOrThrow({ where: { id: memberId } });
  const remark = typedRemark || null;
  const contents = [unit, askedDestination, canonicalDecimal(amount), canonicalDecimal(fee), remark];
  const once = await services.commands.sendOnce(
    'requestWithdrawal',
    { memberId, createdTime: Number(member.createdTime), unit, amount, fee, remark, ...destination },
    { scope: `withdrawal:${memberId}`, id: requestId, contents },
  );
  return once.repeated ? readWithdrawal(services, once.subjectId) : describeWithdrawal(services, once.value);
}

export async function cancelWithdrawal(
  services: Services,
  memberId: number,
  id: string,
): Promise<Withdrawal> {
  const cancelled = await services.commands.send('cancelWithdrawal', { id: Number(id), memberId });
  return describeWithdrawal(services, cancelled);
}
