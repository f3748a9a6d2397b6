import {
  bankBindingSchema,
  CHINA,
  foldDigits,
  hasCardShape,
  ibanBindingSchema,
  isCardNumber,
  routingBindingSchema,
  type PaymentAccount,
} from '@partbook/contracts';
import { Checkbox, Form, Input, Segmented } from 'antd';
import { useEffect, useState, type ReactNode } from 'react';
import { useSendChange } from '@/shared/api/change-hooks';
import { Field, SchemaForm } from '@/shared/forms/schema-form';
import { useMember } from '@/shared/session/session';
import { Confirmation, ERROR_FIELDS, HolderField, type BindingFormProps } from './binding-fields';
import styles from './payment-accounts.module.css';
import { useText } from './texts';

const KINDS = ['byCard', 'byIban', 'byRouting'] as const;
type Kind = (typeof KINDS)[number];

const FORMS = { byCard: CardForm, byIban: IbanForm, byRouting: RoutingForm };
const WITHOUT_IBAN = new Set(['AU', 'CA', 'HK', 'IN', 'JP', 'KR', 'MY', 'NZ', 'SG', 'TW', 'US', 'ZA']);

type BankFormProps = BindingFormProps & { current?: PaymentAccount };

function likelyKind(current: PaymentAccount | undefined, country: string): Kind {
  if (current?.bic) return 'byIban';
  if (current?.routingNumber) return 'byRouting';
  if (current || country === CHINA) return 'byCard';
  return WITHOUT_IBAN.has(country) ? 'byRouting' : 'byIban';
}

export function BankForm(props: BankFormProps): ReactNode {
  const t = useText();
  const country = useMember()?.country ?? CHINA;
  const [kind, setKind] = useState(likelyKind(props.current, country));
  const KindForm = FORMS[kind];
  return (
    <>
      <Segmented
        block
        aria-label={t('kind')}
        className={styles.kinds}
        options={KINDS.map((value) => ({ value, label: t(value) }))}
        value={kind}
        onChange={setKind}
      />
      <KindForm {...props} />
    </>
  );
}

function IbanForm({ holders, current, onDone }: BankFormProps): ReactNode {
  const t = useText();
  const send = useSendChange();
  return (
    <SchemaForm
      name="iban"
      schema={ibanBindingSchema}
      initialValues={{ holderKind: holders[0]?.value, bic: current?.bic, bank: current?.bank ?? undefined }}
      errorFields={ERROR_FIELDS}
      onSubmit={(binding) => send('bindIbanAccount', binding).then(onDone)}
    >
      <HolderField holders={holders} />
      <Field name="iban" label="IBAN" validateTrigger="onBlur">
        <Input autoComplete="off" autoCapitalize="characters" spellCheck={false} />
      </Field>
      <div className={styles.pair}>
        <Field name="bic" label="BIC" validateTrigger="onBlur">
          <Input autoComplete="off" autoCapitalize="characters" spellCheck={false} />
        </Field>
        <Field name="bank" label={t('optionalBank')}>
          <Input />
        </Field>
      </div>
      <Confirmation action={t('save')} />
    </SchemaForm>
  );
}

function RoutingForm({ holders, current, onDone }: BankFormProps): ReactNode {
  const t = useText();
  const send = useSendChange();
  return (
    <SchemaForm
      name="routing"
      schema={routingBindingSchema}
      initialValues={{
        holderKind: holders[0]?.value,
        bank: current?.bank,
        routingNumber: current?.routingNumber,
      }}
      errorFields={ERROR_FIELDS}
      onSubmit={(binding) => send('bindRoutingAccount', binding).then(onDone)}
    >
      <HolderField holders={holders} />
      <div className={styles.pair}>
        <Field name="bank" label={t('bank')}>
          <Input />
        </Field>
        <Field name="routingNumber" label={t('routingNumber')}>
          <Input autoComplete="off" placeholder={t('routingHint')} />
        </Field>
      </div>
      <Field name="accountNumber" label={t('accountNumber')}>
        <Input autoComplete="off" />
      </Field>
      <Field name="confirmAccountNumber" label={t('confirmAccountNumber')} dependencies={['accountNumber']}>
        <Input autoComplete="off" />
      </Field>
      <Confirmation action={t('save')} />
    </SchemaForm>
  );
}

function CardForm({ holders, current, onDone }: BankFormProps): ReactNode {
  const t = useText();
  const send = useSendChange();
  return (
    <SchemaForm
      name="bank"
      schema={bankBindingSchema}
      initialValues={{ holderKind: holders[0]?.value, bank: current?.bank, branch: current?.branch }}
      errorFields={ERROR_FIELDS}
      onSubmit={(binding) => send('bindBankAccount', binding).then(onDone)}
    >
      <HolderField holders={holders} />
      <div className={styles.pair}>
        <Field name="bank" label={t('bank')}>
          <Input />
        </Field>
        <Field name="branch" label={t('branch')}>
          <Input />
        </Field>
      </div>
      <Field name="cardNumber" label={t('cardNumber')} dependencies={['holderKind', 'skipCheckDigit']}>
        <Input inputMode="numeric" autoComplete="off" />
      </Field>
      <CheckDigitWaiver />
      <Field name="confirmCardNumber" label={t('confirmCardNumber')} dependencies={['cardNumber']}>
        <Input inputMode="numeric" autoComplete="off" />
      </Field>
      <Confirmation action={t('save')} />
    </SchemaForm>
  );
}

/** The way through for a number that fails the Luhn check. It is given for one number only. */
function CheckDigitWaiver(): ReactNode {
  const t = useText();
  const number = foldDigits(Form.useWatch<string | undefined>('cardNumber') ?? '');
  const isCompany = Form.useWatch<string | undefined>('holderKind') === 'BUSINESS';
  const form = Form.useFormInstance();
  useEffect(() => form.setFieldValue('skipCheckDigit', undefined), [form, number]);
  if (isCompany || !hasCardShape(number) || isCardNumber(number)) return null;
  return (
    <Field name="skipCheckDigit" valuePropName="checked" extra={t('checkDigitWarning')}>
      <Checkbox>{t('skipCheckDigit')}</Checkbox>
    </Field>
  );
}
