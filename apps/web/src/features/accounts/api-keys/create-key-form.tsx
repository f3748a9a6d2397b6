import { apiKeyScopeSchema, newApiKeySchema, type CreatedApiKey, type Member } from '@partbook/contracts';
import { Alert, Button, Checkbox, Input, Radio } from 'antd';
import { useState, type ReactNode } from 'react';
import { useSendChange } from '@/shared/api/change-hooks';
import { invalidate } from '@/shared/api/query-client';
import { CopyButton } from '@/shared/components/copy-button';
import { useShownOnce } from '@/shared/forms/form-dialog';
import { Field, SchemaForm, Submit } from '@/shared/forms/schema-form';
import { TotpField } from '../credentials/code-field';
import { Hint } from '../credentials/hint';
import styles from './api-keys.module.css';
import { useText } from './texts';

function withAddressList(values: Record<string, unknown>): unknown {
  const typed = typeof values.allowedAddresses === 'string' ? values.allowedAddresses : '';
  const addresses = typed.normalize('NFKC').split(/[\s,;、]+/);
  return { ...values, allowedAddresses: addresses.filter((address) => address !== '') };
}

export function CreateKeyForm({ member, onDone }: { member: Member; onDone: () => void }): ReactNode {
  const t = useText();
  const send = useSendChange();
  const [created, setCreated] = useState<CreatedApiKey>();
  useShownOnce(created !== undefined);
  if (created) return <NewCredentials created={created} onDone={onDone} />;
  return (
    <SchemaForm
      name="api-key"
      schema={newApiKeySchema}
      prepare={withAddressList}
      initialValues={{ scope: 'READ', reuseClientOrderIds: true }}
      errorFields={{ BAD_CREDENTIALS: 'password' }}
      onSubmit={async (input) => {
        setCreated(await send('createApiKey', input));
        await invalidate('apiKeys');
      }}
    >
      <Field name="label" label={t('label')}>
        <Input autoComplete="off" />
      </Field>
      <Field name="scope" label={t('scope')}>
        <Radio.Group
          options={apiKeyScopeSchema.options.map((scope) => ({ value: scope, label: t(scope) }))}
        />
      </Field>
      <Field name="reuseClientOrderIds" valuePropName="checked" extra={<Hint>{t('reuseIdsHint')}</Hint>}>
        <Checkbox>{t('reuseIds')}</Checkbox>
      </Field>
      <Field name="allowedAddresses" label={t('addresses')} extra={<Hint>{t('addressesHint')}</Hint>}>
        <Input autoComplete="off" />
      </Field>
      <Field name="password" label={t('password')}>
        <Input.Password autoComplete="current-password" />
      </Field>
      {member.totpEnabled && <TotpField name="proof" />}
      <Submit block>{t('create')}</Submit>
    </SchemaForm>
  );
}

export function NewCredentials({
  created,
  onDone,
}: {
  created: CreatedApiKey;
  onDone: () => void;
}): ReactNode {
  const t = useText();
  return (
    <>
      <Alert type="warning" showIcon title={t('shownOnce')} />
      {(['apiKey', 'apiSecret'] as const).map((part) => (
        <div key={part} role="group" aria-label={t(part)} className={styles.credential}>
          <span className="muted">{t(part)}</span>
          <code>{created[part]}</code>
          <CopyButton text={created[part]} />
        </div>
      ))}
      <Button type="primary" block onClick={onDone}>
        {t('kept')}
      </Button>
    </>
  );
}
