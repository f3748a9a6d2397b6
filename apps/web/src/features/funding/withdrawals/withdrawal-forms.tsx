import {
  currencyWithdrawalSchema,
  newWithdrawalSchema,
  type FundableAsset,
  payoutMethodsOf,
  type PaymentAccount,
  type PaymentMethod,
} from '@partbook/contracts';
import { AutoComplete, Form, Input, Select, type FormInstance } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useSendChange } from '@/shared/api/change-hooks';
import { useApiQuery } from '@/shared/api/hooks';
import { useIsSandbox } from '@/shared/api/hooks';
import { invalidate } from '@/shared/api/query-client';
import { Loading, QueryPanel } from '@/shared/components/panel-state';
import { useTextInAddress } from '@/shared/filters/use-filter';
import { parseExact } from '@/shared/format/exact';
import { UNKNOWN } from '@/shared/format/number';
import { normaliseText } from '@/shared/forms/normalise';
import { Field, SchemaForm, Submit } from '@/shared/forms/schema-form';
import { useCommonText } from '@/shared/i18n/common-texts';
import { useMessage } from '@/shared/i18n/use-message';
import { toast } from '@/shared/toast/toast';
import { decimalRules, feeError, parseDecimalInput, withdrawalError } from '../check-amounts';
import { Prerequisite } from '../components/prerequisite';
import { withUnit } from '../format';
import styles from '../funding.module.css';
import { useText } from '../texts';
import { useAllowedFee } from './use-allowed-fee';

type Values = Record<string, unknown>;

const digitalSchema = newWithdrawalSchema.omit({ requestId: true });
const currencySchema = currencyWithdrawalSchema.omit({ requestId: true });
const ERROR_FIELDS = { BAD_FUND_PASSWORD: 'fundPassword', INSUFFICIENT_FUNDS: 'amount' };
const TEST_ADDRESS = 'sandbox1testwalletoutsidetheexchange';

interface WithdrawalFormProps {
  asset: FundableAsset;
  withdrawable: string | undefined;
}

function termsOf({ unit }: FundableAsset, values: Values): Values {
  return { ...values, unit, amount: parseDecimalInput(values.amount), fee: parseDecimalInput(values.fee) };
}

async function refreshAfterWithdrawal(): Promise<void> {
  await invalidate('withdrawals', 'wallet');
  // Not awaited, so that a new fee arrives after the refusal of the old one, and replaces it.
  void invalidate('fundableAssets');
}

/** Waits for a withdrawal's outcome, and clears the form if it was accepted. */
function useSubmission(form: FormInstance<Values>): (sending: Promise<unknown>) => Promise<void> {
  const common = useCommonText();
  return async (sending) => {
    await sending.finally(refreshAfterWithdrawal);
    form.resetFields(['amount', 'remark', 'fundPassword']);
    toast.success(common('submitted'));
  };
}

export function DigitalWithdrawalForm(props: WithdrawalFormProps): ReactNode {
  const send = useSendChange();
  const { asset } = props;
  const t = useText();
  const isSandbox = useIsSandbox();
  const [form] = Form.useForm<Values>();
  const submit = useSubmission(form);
  const addresses = useApiQuery('withdrawAddresses', {});
  const saved = addresses.data?.filter(({ unit }) => unit === asset.unit) ?? [];
  // A link names a saved address by its id, so that no link can fill in a stranger's.
  const [linkedId, setLinkedId] = useTextInAddress('saved');
  const linked = saved.find(({ id }) => id === linkedId);
  if (addresses.isPending) return <Loading />;

  function noteAddress(typed: string | undefined): void {
    const id = saved.find(({ address }) => address === typed)?.id ?? '';
    if (id !== linkedId) setLinkedId(id);
  }

  const links = (
    <span className={styles.links}>
      <Link to="/uc/withdraw/address">{t('manageAddresses')}</Link>
      {isSandbox && (
        <button type="button" className={styles.link} onClick={() => fill(form, 'address', TEST_ADDRESS)}>
          {t('testAddress')}
        </button>
      )}
    </span>
  );
  return (
    <SchemaForm
      name="withdraw"
      form={form}
      schema={digitalSchema}
      initialValues={{ fee: asset.minFee, address: linked?.address }}
      errorFields={ERROR_FIELDS}
      prepare={(values) => ({
        ...termsOf(asset, values),
        address: normaliseText(typeof values.address === 'string' ? values.address : ''),
      })}
      onSubmit={(input) => submit(send('withdraw', input))}
    >
      <Field name="address" label={t('withdrawAddress')} extra={links}>
        <AutoComplete
          allowClear
          onChange={noteAddress}
          placeholder={t('addressPlaceholder')}
          options={saved.map(({ address, remark }) => ({
            value: address,
            label: remark ? `${remark} · ${address}` : address,
          }))}
        />
      </Field>
      {asset.route === 'MANUAL' && (
        <Field name="memo" label={t('optionalMemo')} extra={t('withdrawMemoHint')}>
          <Input autoComplete="off" spellCheck={false} />
        </Field>
      )}
      <Terms {...props} />
    </SchemaForm>
  );
}

export function CurrencyWithdrawalForm(props: WithdrawalFormProps): ReactNode {
  const t = useText();
  const receiving = useApiQuery('receivingAccounts', {});
  const bound = useApiQuery('paymentAccounts', {});

  function formFor(accounts: PaymentAccount[], offered: PaymentMethod[]): ReactNode {
    const payable = accounts.filter(({ method }) => offered.includes(method));
    if (payable.length > 0) return <BoundAccountForm {...props} accounts={payable} />;
    return <Prerequisite text={t('noBoundAccount')} to="/uc/account" action={t('goBind')} />;
  }

  return (
    <QueryPanel query={receiving}>
      {(own) => (
        <QueryPanel query={bound} isEmpty={() => false}>
          {(accounts) => formFor(accounts, payoutMethodsOf(own))}
        </QueryPanel>
      )}
    </QueryPanel>
  );
}

function BoundAccountForm({
  accounts,
  ...props
}: WithdrawalFormProps & { accounts: PaymentAccount[] }): ReactNode {
  const t = useText();
  const send = useSendChange();
  const [form] = Form.useForm<Values>();
  const submit = useSubmission(form);
  const [payTo, setPayTo] = useTextInAddress('payTo');
  const chosen = accounts.find(({ method }) => method === payTo) ?? accounts[0];
  const options = accounts.map(({ method, bank, bic, maskedNumber, holder }) => ({
    value: method,
    label: `${bank || bic || t(method)} ${maskedNumber} · ${holder}`,
  }));
  return (
    <SchemaForm
      name="withdraw"
      form={form}
      schema={currencySchema}
      initialValues={{ fee: props.asset.minFee, method: chosen?.method }}
      errorFields={ERROR_FIELDS}
      prepare={(values) => termsOf(props.asset, values)}
      onSubmit={(input) => submit(send('withdrawCurrency', input))}
    >
      <Field name="method" label={t('payTo')}>
        <Select options={options} onChange={setPayTo} />
      </Field>
      <Terms {...props} />
    </SchemaForm>
  );
}

function fill(form: FormInstance<Values>, name: string, value: string): void {
  form.setFieldValue(name, value);
  // A fault shows under its field.
  form.validateFields([name]).catch(() => undefined);
}

/** Everything that a withdrawal has besides its destination. */
function Terms({ asset, withdrawable }: WithdrawalFormProps): ReactNode {
  const t = useText();
  const say = useMessage();
  const form = Form.useFormInstance<Values>();
  const { unit, minFee, maxFee, minWithdraw } = asset;
  const isCurrency = asset.kind === 'CURRENCY';
  useAllowedFee(asset);
  const amount = parseExact(parseDecimalInput(Form.useWatch('amount', form)));
  const fee = parseExact(parseDecimalInput(Form.useWatch('fee', form)));
  const arrival = amount !== null && fee !== null && amount > fee ? withUnit(amount - fee, asset) : UNKNOWN;
  const amountRules = decimalRules(say, (text) =>
    withdrawalError(text, asset, parseDecimalInput(form.getFieldValue('fee')), withdrawable),
  );

  const amountSuffix = (
    <span className={styles.buttons}>
      {unit}
      <button type="button" className={styles.link} onClick={() => fill(form, 'amount', withdrawable ?? '')}>
        {t('all')}
      </button>
    </span>
  );
  return (
    <>
      <div className={styles.pair}>
        <Field
          name="amount"
          label={t(isCurrency ? 'sum' : 'amount')}
          dependencies={['fee']}
          extra={
            <span className={styles.links}>
              {t('withdrawable')} {withdrawable === undefined ? UNKNOWN : withUnit(withdrawable, asset)}
            </span>
          }
          rules={amountRules}
        >
          <Input
            inputMode="decimal"
            autoComplete="off"
            placeholder={minWithdraw === '0' ? undefined : t('atLeast', { amount: minWithdraw })}
            suffix={amountSuffix}
          />
        </Field>
        <Field
          name="fee"
          label={minFee === maxFee ? t('fee') : t('feeRange', { min: minFee, max: maxFee })}
          rules={decimalRules(say, (text) => feeError(text, asset))}
        >
          <Input
            inputMode="decimal"
            autoComplete="off"
            readOnly={minFee === maxFee}
            variant={minFee === maxFee ? 'filled' : undefined}
            suffix={unit}
          />
        </Field>
        <Field name="remark" label={t('optionalRemark')}>
          <Input autoComplete="off" />
        </Field>
        <Field name="fundPassword" label={t('fundPassword')}>
          {/* Browsers must not fill in the login password here. */}
          <Input.Password autoComplete="new-password" />
        </Field>
      </div>
      <label className={styles.total}>
        <span className="muted">{t(isCurrency ? 'arrivalSum' : 'arrivalAmount')}</span>
        <output>{arrival}</output>
      </label>
      <Submit block size="large">
        {t('submitWithdrawal')}
      </Submit>
    </>
  );
}
