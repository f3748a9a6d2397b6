import { KeyOutlined, PlusOutlined } from '@ant-design/icons';
import type { ApiKey, Member } from '@partbook/contracts';
import { Button, Popconfirm } from 'antd';
import { useState, type ReactNode } from 'react';
import { useApiMutation, useApiQuery } from '@/shared/api/hooks';
import { QueryPanel } from '@/shared/components/panel-state';
import { StatusTag } from '@/shared/components/status-tag';
import { SettingRow, Section } from '@/shared/components/titled-page';
import { formatDateTime } from '@/shared/format/time';
import { FormDialog } from '@/shared/forms/form-dialog';
import { useCommonText } from '@/shared/i18n/common-texts';
import { toast } from '@/shared/toast/toast';
import { CreateKeyForm } from './create-key-form';
import { useText } from './texts';

const SHOWN_KEY_CHARACTERS = 8;

export function ApiKeysSection({ member }: { member: Member }): ReactNode {
  const t = useText();
  const keys = useApiQuery('apiKeys', {});
  const [isCreating, setIsCreating] = useState(false);
  const close = (): void => setIsCreating(false);
  const createButton = (
    <Button icon={<PlusOutlined aria-hidden />} onClick={() => setIsCreating(true)}>
      {t('create')}
    </Button>
  );

  return (
    <Section flush title={t('title')} description={t('about')} actions={createButton}>
      <QueryPanel query={keys} empty={t('none')}>
        {(list) => list.map((apiKey) => <KeyItem key={apiKey.id} apiKey={apiKey} />)}
      </QueryPanel>
      {isCreating && (
        <FormDialog title={t('create')} onClose={close}>
          <CreateKeyForm member={member} onDone={close} />
        </FormDialog>
      )}
    </Section>
  );
}

function KeyItem({ apiKey }: { apiKey: ApiKey }): ReactNode {
  const t = useText();
  const common = useCommonText();
  const { id, label, scope, allowedAddresses, reuseClientOrderIds, createdTime } = apiKey;
  const revoke = useApiMutation('revokeApiKey', {
    invalidates: ['apiKeys'],
    onSuccess: () => toast.success(common('success')),
  });
  const revokeButton = (
    <Popconfirm
      title={t('confirmRevoke')}
      okText={common('confirm')}
      placement="topRight"
      onConfirm={() => revoke.mutate({ id })}
    >
      <Button loading={revoke.isPending}>{t('revoke')}</Button>
    </Popconfirm>
  );
  const facts = [
    `${apiKey.apiKey.slice(0, SHOWN_KEY_CHARACTERS)}…`,
    allowedAddresses.join(', ') || t('anyAddress'),
    ...(scope === 'TRADE' ? [t(reuseClientOrderIds ? 'idsReused' : 'idsUsedOnce')] : []),
    formatDateTime(createdTime),
  ];
  const status = <StatusTag tone={scope === 'TRADE' ? 'waiting' : 'plain'}>{t(scope)}</StatusTag>;
  return (
    <SettingRow icon={<KeyOutlined />} title={label} status={status} actions={revokeButton}>
      {facts.join(' · ')}
    </SettingRow>
  );
}
