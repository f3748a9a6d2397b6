import type { ReactNode } from 'react';
import { CopyButton } from '@/shared/components/copy-button';
import { formatDateTime } from '@/shared/format/time';
import { Facts, MemberLink } from '../components/facts';
import { Photo } from '../components/images';
import { useConsoleText } from '../texts';
import { formatWithUnit, type Withdrawal } from './rows';
import { useText } from './texts';

function copyable(text: string): ReactNode {
  return (
    <>
      {text}
      <CopyButton type="text" size="small" text={text}>
        {null}
      </CopyButton>
    </>
  );
}

export function WithdrawalFacts({ withdrawal }: { withdrawal: Withdrawal }): ReactNode {
  const t = useText();
  const words = useConsoleText();
  const { unit, payee, held, debt, status, reviewReasons } = withdrawal;
  return (
    <Facts
      facts={[
        [t('toPay'), <strong key="sum">{formatWithUnit({ unit, amount: withdrawal.arrivalAmount })}</strong>],
        [t('fee'), formatWithUnit({ unit, amount: withdrawal.fee })],
        [t('method'), t(withdrawal.method)],
        [t('address'), !payee && copyable(withdrawal.address), 'wide'],
        [t('memo'), withdrawal.memo && copyable(withdrawal.memo)],
        [t('holder'), payee?.holder],
        [payee?.bic ? 'IBAN' : t('number'), payee && copyable(payee.number), 'wide'],
        ['BIC', payee?.bic && copyable(payee.bic)],
        [t('routingNumber'), payee?.routingNumber && copyable(payee.routingNumber)],
        [t('bank'), payee?.bank && `${payee.bank} ${payee.branch ?? ''}`],
        [words('member'), <MemberLink key="member" {...withdrawal} />],
        [t('verifiedName'), withdrawal.verifiedName],
        [words('time'), formatDateTime(withdrawal.time)],
        [t('remark'), withdrawal.remark],
        [t('why'), status === 1 && reviewReasons.map((reason) => t(reason)).join(' · '), 'wide'],
        [t('held'), held === 'IN_DEBT' ? debt && t(held, debt) : held && t(held)],
        [t('takenBy'), withdrawal.operator],
        [t('payeeQr'), payee?.qrImage && <Photo key="qr" id={payee.qrImage} alt={t('payeeQr')} />],
      ]}
    />
  );
}
