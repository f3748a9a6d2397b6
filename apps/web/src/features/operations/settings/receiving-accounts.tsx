import { AlipayOutlined, BankOutlined, WechatOutlined } from '@ant-design/icons';
import {
  checkedReceivingAccountSchema,
  paymentMethodSchema,
  type Original,
  type PaymentMethod,
  type ReceivingAccounts as Accounts,
} from '@partbook/contracts';
import { Input } from 'antd';
import type { ReactNode } from 'react';
import { SettingRow, Section } from '@/shared/components/titled-page';
import { Field } from '@/shared/forms/schema-form';
import { trpc, trpcClient } from '../api/trpc';
import { ActionButton } from '../components/action-button';
import { FormDialog } from '../components/console-form';
import { ConsoleQueryPanel } from '../components/console-query-panel';
import { ImageInput } from '../components/images';
import { useConsoleText } from '../texts';
import { useText } from './texts';

const ICONS = { BANK: <BankOutlined />, ALIPAY: <AlipayOutlined />, WECHAT: <WechatOutlined /> };

const BANK_FIELDS = ['holder', 'number', 'bank', 'branch', 'bic', 'routingNumber'] as const;
const QR_FIELDS = ['holder', 'number'] as const;

export function ReceivingAccounts(): ReactNode {
  const t = useText();
  const query = trpc.receivingAccounts.read.useQuery();
  return (
    <Section flush title={t('receiving')} description={t('receivingHint')}>
      <ConsoleQueryPanel query={query}>
        {(accounts) =>
          paymentMethodSchema.options.map((method) => (
            <Account key={method} method={method} accounts={accounts} />
          ))
        }
      </ConsoleQueryPanel>
    </Section>
  );
}

function Account({ method, accounts }: { method: PaymentMethod; accounts: Accounts }): ReactNode {
  const t = useText();
  const words = useConsoleText();
  const save = trpc.receivingAccounts.save.useMutation();
  const account = accounts[method];
  const isBank = method === 'BANK';
  const fields = isBank ? BANK_FIELDS : QR_FIELDS;

  async function reload(): Promise<Original> {
    return (await trpcClient.receivingAccounts.read.query())[method] ?? {};
  }

  const actions = (
    <>
      {account && (
        <ActionButton
          confirm={t('confirmRemove')}
          subject={t(method)}
          action={() => save.mutateAsync({ method, account: null, original: account })}
        >
          {words('remove')}
        </ActionButton>
      )}
      <FormDialog
        label={account ? words('edit') : t('add')}
        title={t(method)}
        submitLabel={words('save')}
        schema={checkedReceivingAccountSchema}
        editing={{ stored: account ?? {}, reload }}
        onSubmit={(edited, original) => save.mutateAsync({ method, account: edited, original })}
      >
        {fields.map((name) => (
          <Field key={name} name={name} label={t(isBank && name === 'number' ? 'bankNumber' : name)}>
            <Input autoComplete="off" />
          </Field>
        ))}
        {!isBank && (
          <Field name="qrImage" label={t('qrImage')}>
            <ImageInput isPublic alt={t('qrImage')} />
          </Field>
        )}
      </FormDialog>
    </>
  );
  return (
    <SettingRow icon={ICONS[method]} title={t(method)} actions={actions}>
      {account
        ? fields
            .map((name) => account[name])
            .filter(Boolean)
            .join(' · ')
        : t('notOffered')}
    </SettingRow>
  );
}
