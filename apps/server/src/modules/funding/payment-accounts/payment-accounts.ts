import { payoutMethodsOf, type PaymentAccount, type PaymentMethod } from '@partbook/contracts';
import type { PaymentAccount as PaymentAccountRow } from '@partbook/prisma/sqlite';
import { invalidField } from '../../../platform/app-error';
import type { Services } from '../../services';
import { RECEIVING_ACCOUNTS } from '../settings';

/** What a payout needs. The number is in the clear, so this never goes into a reply or a log. */
export interface BoundAccount extends PaymentAccount {
  number: string;
}

export function presentPaymentAccount(row: PaymentAccountRow): PaymentAccount {
  const { memberId: _memberId, encryptedNumber: _encryptedNumber, updatedTime, ...shown } = row;
  return { ...shown, updatedTime: Number(updatedTime) };
}

export async function requirePayoutMethod({ settings }: Services, method: PaymentMethod): Promise<void> {
  if (payoutMethodsOf(await settings.read(RECEIVING_ACCOUNTS)).includes(method)) return;
  throw invalidField('method', { key: 'methodOff' });
}

export async function readPaymentAccounts(
  { database }: Services,
  memberId: number,
): Promise<PaymentAccount[]> {
  const rows = await database.prisma.paymentAccount.findMany({ where: { memberId } });
  return rows.map(presentPaymentAccount).sort((left, right) => left.method.localeCompare(right.method));
}

export async function boundAccount(
  { database, secrets }: Services,
  memberId: number,
  method: PaymentMethod,
): Promise<BoundAccount | null> {
  const row = await database.prisma.paymentAccount.findFirst({ where: { memberId, method } });
  return row && { ...presentPaymentAccount(row), number: secrets.decrypt(row.encryptedNumber) };
}
