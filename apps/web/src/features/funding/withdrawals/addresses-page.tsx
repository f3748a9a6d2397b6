import { PlusOutlined, WalletOutlined } from '@ant-design/icons';
import { newWithdrawAddressSchema, type FundableAsset, type WithdrawAddress } from '@partbook/contracts';
import { Button, Input, Popconfirm, Select } from 'antd';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { useSendChange } from '@/shared/api/change-hooks';
import { useApiMutation, useApiQuery } from '@/shared/api/hooks';
import { invalidate } from '@/shared/api/query-client';
import { QueryPanel } from '@/shared/components/panel-state';
import { TitledPage, SettingRow, Section } from '@/shared/components/titled-page';
import { FormDialog } from '@/shared/forms/form-dialog';
import { normaliseText } from '@/shared/forms/normalise';
import { Field, SchemaForm, Submit } from '@/shared/forms/schema-form';
import { useCommonText } from '@/shared/i18n/common-texts';
import { useMember } from '@/shared/session/session';
import { useHasDigitalAssets } from '@/shared/site/traits';
import { toast } from '@/shared/toast/toast';
import { optionOf } from '../components/funding-page';
import { Prerequisite } from '../components/prerequisite';
import styles from '../funding.module.css';
import { useText } from '../texts';

/** On a parts-only site, money is withdrawn to payment accounts alone. */
export function WithdrawAddressesPage(): ReactNode {
  return useHasDigitalAssets() ? <SavedAddresses /> : <NoAddressNeeded />;
}

function NoAddressNeeded(): ReactNode {
  const t = useText();
  return (
    <TitledPage title={t('addressesTitle')}>
      <Section>
        <Prerequisite text={t('noAddressNeeded')} to="/uc/account" action={t('goBind')} />
      </Section>
    </TitledPage>
  );
}

function SavedAddresses(): ReactNode {
  const t = useText();
  const query = useApiQuery('withdrawAddresses', {});
  const assetsQuery = useApiQuery('fundableAssets', {});
  const [isAdding, setIsAdding] = useState(false);
  const close = (): void => setIsAdding(false);
  return (
    <TitledPage
      title={t('addressesTitle')}
      description={t('addressesDescription')}
      actions={
        <Button type="primary" icon={<PlusOutlined aria-hidden />} onClick={() => setIsAdding(true)}>
          {t('addAddress')}
        </Button>
      }
    >
      <Section flush>
        <QueryPanel query={query} empty={t('noAddresses')}>
          {(addresses) => addresses.map((saved) => <AddressItem key={saved.id} saved={saved} />)}
        </QueryPanel>
      </Section>
      {isAdding && (
        <FormDialog title={t('addAddress')} onClose={close}>
          <QueryPanel
            query={assetsQuery}
            isEmpty={(assets) => !assets.some(isDigital)}
            empty={t('nothingListed')}
          >
            {(assets) => <AddressForm assets={assets.filter(isDigital)} onSaved={close} />}
          </QueryPanel>
        </FormDialog>
      )}
    </TitledPage>
  );
}

function isDigital({ kind }: FundableAsset): boolean {
  return kind === 'DIGITAL';
}

function AddressForm({ assets, onSaved }: { assets: FundableAsset[]; onSaved: () => void }): ReactNode {
  const t = useText();
  const send = useSendChange();
  const common = useCommonText();
  if (!useMember()?.hasFundPassword) {
    return <Prerequisite text={t('noFundPassword')} to="/uc/safe" action={t('goSet')} />;
  }
  return (
    <SchemaForm
      name="address"
      schema={newWithdrawAddressSchema}
      errorFields={{ BAD_FUND_PASSWORD: 'fundPassword', ALREADY_EXISTS: 'address' }}
      prepare={(values) => ({
        ...values,
        address: normaliseText(typeof values.address === 'string' ? values.address : ''),
      })}
      onSubmit={async (input) => {
        await send('addWithdrawAddress', input);
        await invalidate('withdrawAddresses');
        toast.success(common('saved'));
        onSaved();
      }}
    >
      <Field name="unit" label={t('coin')}>
        <Select showSearch={{ optionFilterProp: 'label' }} options={assets.map(optionOf)} />
      </Field>
      <Field name="address" label={t('address')}>
        <Input autoComplete="off" spellCheck={false} />
      </Field>
      <Field name="remark" label={t('optionalRemark')}>
        <Input autoComplete="off" />
      </Field>
      <Field name="fundPassword" label={t('fundPassword')}>
        <Input.Password autoComplete="new-password" />
      </Field>
      <Submit block saves>
        {t('save')}
      </Submit>
    </SchemaForm>
  );
}

function AddressItem({ saved: { id, unit, address, remark } }: { saved: WithdrawAddress }): ReactNode {
  const t = useText();
  const common = useCommonText();
  const navigate = useNavigate();
  const remove = useApiMutation('deleteWithdrawAddress', {
    invalidates: ['withdrawAddresses'],
    onSuccess: () => toast.success(common('success')),
  });
  const actions = (
    <>
      <Popconfirm
        title={t('confirmRemove')}
        okText={common('confirm')}
        placement="topRight"
        onConfirm={() => remove.mutate({ id })}
      >
        <Button loading={remove.isPending}>{t('remove')}</Button>
      </Popconfirm>
      <Button onClick={() => void navigate(`/uc/withdraw?unit=${unit}&saved=${id}`)}>{t('withdraw')}</Button>
    </>
  );
  return (
    <SettingRow icon={<WalletOutlined />} title={remark ? `${unit} · ${remark}` : unit} actions={actions}>
      <span className={styles.code}>{address}</span>
    </SettingRow>
  );
}
