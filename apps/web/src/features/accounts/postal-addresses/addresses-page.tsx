import { EnvironmentOutlined, PlusOutlined } from '@ant-design/icons';
import type { PostalAddress } from '@partbook/contracts';
import { Button, Popconfirm } from 'antd';
import { useState, type ReactNode } from 'react';
import { useApiMutation, useApiQuery } from '@/shared/api/hooks';
import { invalidate } from '@/shared/api/query-client';
import { QueryPanel } from '@/shared/components/panel-state';
import { TitledPage, SettingRow, Section } from '@/shared/components/titled-page';
import { formatPhone, formatPlace } from '@/shared/i18n/postal-address';
import { FormDialog } from '@/shared/forms/form-dialog';
import { useCommonText } from '@/shared/i18n/common-texts';
import { toast } from '@/shared/toast/toast';
import { AddressForm } from './address-form';
import { useText } from './texts';

export function AddressesPage(): ReactNode {
  const t = useText();
  const common = useCommonText();
  const query = useApiQuery('postalAddresses', {});
  const [editing, setEditing] = useState<{ address?: PostalAddress } | null>(null);

  async function afterSaving(): Promise<void> {
    await invalidate('postalAddresses');
    setEditing(null);
    toast.success(common('saved'));
  }

  return (
    <TitledPage
      title={t('title')}
      description={t('description')}
      actions={
        <Button type="primary" icon={<PlusOutlined aria-hidden />} onClick={() => setEditing({})}>
          {t('add')}
        </Button>
      }
    >
      <Section flush>
        <QueryPanel query={query} empty={t('none')}>
          {(addresses) =>
            addresses.map((address) => (
              <AddressItem key={address.id} address={address} onEdit={() => setEditing({ address })} />
            ))
          }
        </QueryPanel>
      </Section>
      {editing && (
        <FormDialog title={t(editing.address ? 'editTitle' : 'add')} onClose={() => setEditing(null)}>
          <AddressForm address={editing.address} onSaved={afterSaving} />
        </FormDialog>
      )}
    </TitledPage>
  );
}

function AddressItem({ address, onEdit }: { address: PostalAddress; onEdit: () => void }): ReactNode {
  const t = useText();
  const common = useCommonText();
  const { id, recipient } = address;
  const remove = useApiMutation('deletePostalAddress', {
    invalidates: ['postalAddresses'],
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
      <Button onClick={onEdit}>{t('edit')}</Button>
    </>
  );
  return (
    <SettingRow
      icon={<EnvironmentOutlined />}
      title={`${recipient} · ${formatPhone(address)}`}
      actions={actions}
    >
      {formatPlace(address)}
    </SettingRow>
  );
}
