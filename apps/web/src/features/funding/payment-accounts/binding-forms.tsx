import { qrBindingSchema, unbindingSchema, type PaymentMethod, type QrBinding } from '@partbook/contracts';
import { Input } from 'antd';
import type { ReactNode } from 'react';
import { useSendChange } from '@/shared/api/change-hooks';
import { ImageField } from '@/shared/components/image-field';
import { Field, SchemaForm } from '@/shared/forms/schema-form';
import { Confirmation, ERROR_FIELDS, HolderField, type BindingFormProps } from './binding-fields';
import { useText } from './texts';

export function QrForm({ method, holders, onDone }: BindingFormProps & Pick<QrBinding, 'method'>): ReactNode {
  const t = useText();
  const send = useSendChange();
  return (
    <SchemaForm
      name="qr"
      schema={qrBindingSchema}
      initialValues={{ method, holderKind: holders[0]?.value }}
      errorFields={ERROR_FIELDS}
      onSubmit={(binding) => send('bindQrAccount', binding).then(onDone)}
    >
      <HolderField holders={holders} />
      <Field name="account" label={t(`${method}Account`)}>
        <Input autoComplete="off" autoCapitalize="none" spellCheck={false} />
      </Field>
      <Field name="qrImage" label={t('qrImage')}>
        <ImageField prompt={t('chooseImage')} />
      </Field>
      <Confirmation action={t('save')} />
    </SchemaForm>
  );
}

export function UnbindForm({
  method,
  onDone,
}: {
  method: PaymentMethod;
  onDone: () => Promise<void>;
}): ReactNode {
  const t = useText();
  const send = useSendChange();
  return (
    <SchemaForm
      name="unbind"
      schema={unbindingSchema}
      initialValues={{ method }}
      errorFields={ERROR_FIELDS}
      onSubmit={(unbinding) => send('unbindPaymentAccount', unbinding).then(onDone)}
    >
      <Confirmation action={t('unbind')} />
    </SchemaForm>
  );
}
