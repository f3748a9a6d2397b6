import type {
  BankBinding,
  IbanBinding,
  PaymentAccount,
  PaymentMethod,
  QrBinding,
  RoutingBinding,
  Unbinding,
  VerificationKind,
} from '@partbook/contracts';
import { AppError } from '../../../platform/app-error';
import { mask } from '../../../platform/mask';
import { requireFundPassword } from '../../accounts/security/fund-password';
import { changeSecurity } from '../../accounts/security/security-change';
import { verifiedName } from '../../accounts/verification/verification';
import type { Services } from '../../services';
import { requireImages } from '../../site/uploads/uploads';
import { presentPaymentAccount, requirePayoutMethod } from './payment-accounts';

export interface Caller {
  memberId: number;
  /** Wrong fund passwords are counted against it. */
  address: string;
}

interface Binding {
  method: PaymentMethod;
  holderKind?: VerificationKind;
  fundPassword: string;
  number: string;
  details: Partial<Pick<PaymentAccount, 'bank' | 'branch' | 'bic' | 'routingNumber' | 'qrImage'>>;
}

export function bindBankAccount(
  services: Services,
  caller: Caller,
  form: BankBinding,
): Promise<PaymentAccount> {
  const { holderKind, fundPassword, cardNumber: number, bank, branch } = form;
  return bind(services, caller, {
    method: 'BANK',
    holderKind,
    fundPassword,
    number,
    details: { bank, branch },
  });
}

export function bindIbanAccount(
  services: Services,
  caller: Caller,
  { holderKind, fundPassword, iban: number, bic, bank }: IbanBinding,
): Promise<PaymentAccount> {
  const details = { bic, bank: bank || null };
  return bind(services, caller, { method: 'BANK', holderKind, fundPassword, number, details });
}

export function bindRoutingAccount(
  services: Services,
  caller: Caller,
  { holderKind, fundPassword, accountNumber: number, routingNumber, bank }: RoutingBinding,
): Promise<PaymentAccount> {
  const details = { routingNumber, bank };
  return bind(services, caller, { method: 'BANK', holderKind, fundPassword, number, details });
}

export async function bindQrAccount(
  services: Services,
  caller: Caller,
  form: QrBinding,
): Promise<PaymentAccount> {
  const { method, holderKind, fundPassword, account: number, qrImage } = form;
  await requirePayoutMethod(services, method);
  await requireImages(services, { memberId: caller.memberId }, { qrImage });
  return bind(services, caller, { method, holderKind, fundPassword, number, details: { qrImage } });
}

export async function unbindPaymentAccount(
  services: Services,
  { memberId, address }: Caller,
  { method, fundPassword }: Unbinding,
): Promise<null> {
  const where = { memberId, method };
  const account = await services.database.prisma.paymentAccount.findFirst({ where });
  if (!account) throw new AppError('NOT_FOUND');
  await requireFundPassword(services, memberId, fundPassword, address);
  const notice = { key: 'paymentAccountRemoved', values: { number: account.maskedNumber } } as const;
  await changeSecurity(services, memberId, notice, (queries) => queries.paymentAccount.deleteMany({ where }));
  return null;
}

async function bind(
  services: Services,
  { memberId, address }: Caller,
  { method, holderKind, fundPassword, number, details }: Binding,
): Promise<PaymentAccount> {
  const holder = await verifiedName(services, memberId, holderKind);
  if (holder === null) throw new AppError('KYC_REQUIRED', { message: { key: 'kycFirst' } });
  await requireFundPassword(services, memberId, fundPassword, address);

  const account = {
    memberId,
    method,
    holder,
    encryptedNumber: services.secrets.encrypt(number),
    maskedNumber: mask(number),
    updatedTime: BigInt(services.clock.now()),
    bank: null,
    branch: null,
    bic: null,
    routingNumber: null,
    qrImage: null,
    ...details,
  };
  const where = { memberId_method: { memberId, method } };
  const notice = { key: 'paymentAccountBound', values: { number: account.maskedNumber } } as const;
  await changeSecurity(services, memberId, notice, (queries) =>
    queries.paymentAccount.upsert({ where, create: account, update: account }),
  );
  return presentPaymentAccount(account);
}
