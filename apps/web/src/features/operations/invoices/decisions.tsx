import { UploadOutlined } from '@ant-design/icons';
import { issuedInvoiceSchema, voidedInvoiceSchema, type VatInvoice } from '@partbook/contracts';
import { Button, Checkbox, Input, Upload } from 'antd';
import type { ReactNode } from 'react';
import { kindKeyOf } from '@/features/parts/invoices/kinds';
import { useText as useInvoiceText } from '@/features/parts/invoices/texts';
import { formatMoney } from '@/shared/format/money';
import { Field } from '@/shared/forms/schema-form';
import { trpc } from '../api/trpc';
import { Buttons } from '../components/action-button';
import { FormDialog, ReasonField } from '../components/console-form';
import { useConsoleText } from '../texts';
import { ReasonDialog } from '../warehouse/reason-dialog';
import { useText } from './texts';

export function Decide({
  invoice: { id, number, amount, vat, details },
}: {
  invoice: VatInvoice;
}): ReactNode {
  const t = useText();
  const words = useConsoleText();
  const shared = useInvoiceText();
  const refuse = trpc.invoices.refuse.useMutation();
  const issue = trpc.invoices.issue.useMutation();

  function send(fields: Record<string, string | File>): Promise<unknown> {
    const form = new FormData();
    for (const [name, value] of Object.entries(fields)) form.set(name, value);
    return issue.mutateAsync(form);
  }

  const facts = {
    kind: shared(kindKeyOf(details)),
    title: details.title,
    amount: formatMoney(amount),
    vat: formatMoney(vat),
  };
  return (
    <>
      <ReasonDialog
        label={words('reject')}
        subject={number}
        description={t('refuseHint')}
        onSubmit={(reason) => refuse.mutateAsync({ id, reason })}
      />
      <FormDialog
        label={t('issue')}
        title={`${t('issue')} · ${number}`}
        description={t('issueHint', facts)}
        advice={t('issueAdvice')}
        button={{ type: 'primary', disabled: amount === '0' }}
        schema={issuedInvoiceSchema}
        prepare={(values) => ({ ...values, amount })}
        onSubmit={({ invoiceNumber, file }) => send({ id, amount, invoiceNumber, file: file as File })}
      >
        <Field name="invoiceNumber" label={shared('invoiceNumber')}>
          <Input autoFocus autoComplete="off" />
        </Field>
        <Field name="file" label={t('file')}>
          <FileInput />
        </Field>
      </FormDialog>
    </>
  );
}

/** Its props come from the `Field` around it. The file is sent with the form. */
function FileInput({
  id,
  value,
  onChange,
}: {
  id?: string;
  value?: File;
  onChange?: (file: File) => void;
}): ReactNode {
  const t = useText();
  return (
    <Buttons>
      <Upload
        id={id}
        accept="application/pdf,image/jpeg,image/png"
        showUploadList={false}
        beforeUpload={(file) => {
          onChange?.(file);
          return false;
        }}
      >
        <Button icon={<UploadOutlined aria-hidden />}>{t('chooseFile')}</Button>
      </Upload>
      <span className="muted">{value?.name}</span>
    </Buttons>
  );
}

export function Void({ invoice: { id, number, refundedSince } }: { invoice: VatInvoice }): ReactNode {
  const t = useText();
  const words = useConsoleText();
  const makeVoid = trpc.invoices.void.useMutation();
  return (
    <FormDialog
      label={t('void')}
      title={`${t('void')} · ${number}`}
      description={t('voidHint')}
      button={{ danger: true, type: refundedSince === '0' ? 'default' : 'primary' }}
      schema={voidedInvoiceSchema}
      initialValues={{ reissue: true }}
      onSubmit={(decision) => makeVoid.mutateAsync({ id, ...decision })}
    >
      <ReasonField label={words('reasonForMember')} />
      <Field name="reissue" valuePropName="checked" extra={t('reissueHint')}>
        <Checkbox>{t('reissue')}</Checkbox>
      </Field>
    </FormDialog>
  );
}
