import { Input, Select } from 'antd';
import type { ReactNode } from 'react';
import { Field, Submit } from '@/shared/forms/schema-form';
import styles from './payment-accounts.module.css';
import { useText } from './texts';
import type { Holder } from './use-holders';

export const ERROR_FIELDS = { BAD_FUND_PASSWORD: 'fundPassword' };

export interface BindingFormProps {
  holders: Holder[];
  onDone: () => Promise<void>;
}

export function HolderField({ holders }: { holders: Holder[] }): ReactNode {
  const t = useText();
  return (
    <Field name="holderKind" label={t('holder')}>
      <Select options={holders} />
    </Field>
  );
}

export function Confirmation({ action }: { action: string }): ReactNode {
  const t = useText();
  return (
    <>
      <Field name="fundPassword" label={t('fundPassword')}>
        {/* Browsers must not fill in the login password here. */}
        <Input.Password autoComplete="new-password" />
      </Field>
      <p className={styles.note}>{t('reviewNote')}</p>
      <Submit block saves>
        {action}
      </Submit>
    </>
  );
}
