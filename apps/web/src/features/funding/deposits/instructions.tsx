import {
  foldNumber,
  isIban,
  paymentMethodSchema,
  type Deposit,
  type ReceivingAccount,
} from '@partbook/contracts';
import type { ReactNode } from 'react';
import { useIsSandbox } from '@/shared/api/hooks';
import { CopyButton } from '@/shared/components/copy-button';
import { Facts } from '../components/facts';
import { Qr } from '../components/qr';
import { formatPayment } from '../format';
import styles from '../funding.module.css';
import { useText } from '../texts';

interface InstructionsProps {
  deposit: Deposit;
  account: ReceivingAccount;
  /** More buttons. */
  children?: ReactNode;
}

/** How to pay a deposit of currency that has been announced. */
export function Instructions({ deposit, account, children }: InstructionsProps): ReactNode {
  const t = useText();
  const method = paymentMethodSchema.parse(deposit.method);
  const reference = deposit.reference ?? '';
  const hasDemoQr = useIsSandbox() && method !== 'BANK' && !account.qrImage;
  const numberLabel = isIban(foldNumber(account.number)) ? 'IBAN' : t('accountNumber');
  const bank = `${account.bank} ${account.branch}`.trim();
  return (
    <>
      <h3 className={styles.subheading}>
        {t('payTitle', { amount: formatPayment(deposit.amount, true), unit: deposit.unit })}
      </h3>
      <div className={styles.destination}>
        {account.qrImage && (
          <figure className={styles.qr}>
            <img src={`/api/uc/support/image/${account.qrImage}`} alt={t('receivingQr')} />
          </figure>
        )}
        {hasDemoQr && (
          <figure className={styles.qr}>
            <Qr value={`Partbook demo ${reference}`} label={t('receivingQr')} />
            <figcaption>{t('demoQr')}</figcaption>
          </figure>
        )}
        <Facts
          facts={[
            [t('method'), t(method)],
            [t('holder'), <Copyable key="holder" text={account.holder} />],
            [numberLabel, <Copyable key="number" text={account.number} />],
            account.bic !== '' && ['BIC', <Copyable key="bic" text={account.bic} />],
            account.routingNumber !== '' && [
              t('routingNumber'),
              <Copyable key="routing" text={account.routingNumber} />,
            ],
            bank !== '' && [t('bank'), <Copyable key="bank" text={bank} />],
          ]}
        />
      </div>
      <div role="group" aria-label={t('reference')}>
        <p className={styles.hint}>{t('referenceHint')}</p>
        <p className={styles.prominent}>{reference}</p>
        <span className={styles.buttons}>
          <CopyButton type="primary" text={reference} />
          {children}
        </span>
      </div>
    </>
  );
}

function Copyable({ text }: { text: string }): ReactNode {
  return (
    <>
      {text}
      <CopyButton text={text} type="text" size="small">
        {null}
      </CopyButton>
    </>
  );
}
