import { AlipayOutlined, BankOutlined, WechatOutlined } from '@ant-design/icons';
import { paymentMethodSchema, type PaymentAccount, type PaymentMethod } from '@partbook/contracts';
import { Alert, Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useApiQuery } from '@/shared/api/hooks';
import { invalidate } from '@/shared/api/query-client';
import { OwnImage } from '@/shared/components/own-image';
import { QueryPanel } from '@/shared/components/panel-state';
import { StatusTag } from '@/shared/components/status-tag';
import { TitledPage, SettingRow, Section } from '@/shared/components/titled-page';
import { FormDialog } from '@/shared/forms/form-dialog';
import { useCommonText } from '@/shared/i18n/common-texts';
import { useMessage } from '@/shared/i18n/use-message';
import { useMember } from '@/shared/session/session';
import { toast } from '@/shared/toast/toast';
import { BankForm } from './bank-forms';
import { QrForm, UnbindForm } from './binding-forms';
import styles from './payment-accounts.module.css';
import { useText } from './texts';
import { useHolders, type Holder } from './use-holders';
import { usePayoutMethods } from './use-payout-methods';

const ICONS = { BANK: BankOutlined, ALIPAY: AlipayOutlined, WECHAT: WechatOutlined };

export function PaymentAccountsPage(): ReactNode {
  const t = useText();
  const say = useMessage();
  const query = useApiQuery('paymentAccounts', {});
  const holders = useHolders();
  const offered = usePayoutMethods();
  const hasFundPassword = useMember()?.hasFundPassword;
  return (
    <TitledPage title={t('title')} description={t('description')}>
      {holders?.length === 0 && <FirstStep text={say({ key: 'kycFirst' })} action={t('goVerify')} />}
      {hasFundPassword === false && <FirstStep text={t('fundPasswordFirst')} action={t('goSet')} />}
      <Section flush>
        <QueryPanel query={query} isEmpty={() => false}>
          {(accounts) =>
            paymentMethodSchema.options.map((method) => (
              <AccountItem
                key={method}
                method={method}
                account={accounts.find((account) => account.method === method)}
                isOffered={offered.includes(method)}
                holders={holders ?? []}
                canBind={Boolean(holders?.length && hasFundPassword)}
              />
            ))
          }
        </QueryPanel>
      </Section>
    </TitledPage>
  );
}

function FirstStep({ text, action }: { text: string; action: string }): ReactNode {
  const link = (
    <Link to="/uc/safe" className={styles.firstStep}>
      {action}
    </Link>
  );
  return <Alert type="info" showIcon title={text} action={link} />;
}

interface AccountItemProps {
  method: PaymentMethod;
  account: PaymentAccount | undefined;
  isOffered: boolean;
  holders: Holder[];
  canBind: boolean;
}

function AccountItem({ method, account, isOffered, holders, canBind }: AccountItemProps): ReactNode {
  const t = useText();
  const common = useCommonText();
  const [dialog, setDialog] = useState<'bind' | 'unbind' | null>(null);
  const Icon = ICONS[method];
  if (!isOffered && !account) return null;

  async function finish(): Promise<void> {
    await invalidate('paymentAccounts', 'unreadNotifications');
    setDialog(null);
    toast.success(common(dialog === 'bind' ? 'saved' : 'success'));
  }

  const actions = (
    <>
      {account?.qrImage && <OwnImage id={account.qrImage} alt={t('qrImage')} className={styles.qr} />}
      {account && <Button onClick={() => setDialog('unbind')}>{t('unbind')}</Button>}
      {isOffered && (
        <Button disabled={!canBind} onClick={() => setDialog('bind')}>
          {t(account ? 'change' : 'bind')}
        </Button>
      )}
    </>
  );
  const binding = account ? 'bound' : 'notBound';
  const status = isOffered ? binding : 'notOffered';

  return (
    <SettingRow
      icon={<Icon />}
      title={t(method)}
      status={<StatusTag tone={status === 'bound' ? 'good' : 'plain'}>{t(status)}</StatusTag>}
      actions={actions}
    >
      {account ? describe(account) : t(`${method}Needs`)}
      {dialog === 'bind' && (
        <FormDialog title={t(method)} onClose={() => setDialog(null)}>
          {method === 'BANK' ? (
            <BankForm holders={holders} current={account} onDone={finish} />
          ) : (
            <QrForm method={method} holders={holders} onDone={finish} />
          )}
        </FormDialog>
      )}
      {dialog === 'unbind' && (
        <FormDialog title={t('unbindTitle', { account: t(method) })} onClose={() => setDialog(null)}>
          <UnbindForm method={method} onDone={finish} />
        </FormDialog>
      )}
    </SettingRow>
  );
}

function describe({ holder, bank, branch, bic, routingNumber, maskedNumber }: PaymentAccount): ReactNode {
  return (
    <>
      {[holder, bank, branch, bic, routingNumber].filter(Boolean).join(' · ')} ·{' '}
      <span className="figure">{maskedNumber}</span>
    </>
  );
}
