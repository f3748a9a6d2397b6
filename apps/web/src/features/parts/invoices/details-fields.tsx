import { COMPANY_FIELDS, INVOICE_KINDS } from '@partbook/contracts';
import { Form, Input, Radio } from 'antd';
import type { ReactNode } from 'react';
import { Field } from '@/shared/forms/schema-form';
import styles from './invoices.module.css';
import { hasInvoiceKinds } from './kinds';
import { useText } from './texts';

function companyFieldsOf(isSpecial: boolean): readonly (typeof COMPANY_FIELDS)[number][] {
  if (isSpecial) return COMPANY_FIELDS;
  // Outside China, an invoice names its buyer's address.
  return hasInvoiceKinds() ? ['taxNumber'] : ['taxNumber', 'address'];
}

/** The fields of `invoiceDetailsSchema`. An ordinary invoice hides those that only a special one needs. */
export function DetailsFields(): ReactNode {
  const t = useText();
  const isSpecial = Form.useWatch<string>('kind') === 'SPECIAL';
  return (
    <>
      <Field
        name="kind"
        hidden={!hasInvoiceKinds()}
        label={t('kind')}
        extra={t(isSpecial ? 'specialHint' : 'ordinaryHint')}
      >
        <Radio.Group options={INVOICE_KINDS.map((value) => ({ value, label: t(value) }))} />
      </Field>
      <Field name="title" label={t('title')}>
        <Input autoComplete="organization" />
      </Field>
      <div className={styles.fields}>
        {companyFieldsOf(isSpecial).map((name) => (
          <Field key={name} name={name} label={t(name)} dependencies={['kind']}>
            <Input autoComplete="off" />
          </Field>
        ))}
      </div>
    </>
  );
}

/** What is hidden is not sent, so that nobody is refused for a field that they cannot see. */
export function shownDetails(values: Record<string, unknown>): unknown {
  const shown = ['kind', 'title', ...companyFieldsOf(values.kind === 'SPECIAL')];
  return Object.fromEntries(shown.map((name) => [name, values[name]]));
}
