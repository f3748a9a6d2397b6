import { paymentProofSchema, recordedDepositSchema } from '@partbook/contracts';
import { Input, Select } from 'antd';
import type { ReactNode } from 'react';
import { TitledPage, Section } from '@/shared/components/titled-page';
import { exact, larger } from '@/shared/format/exact';
import { formatDateTime } from '@/shared/format/time';
import { Field } from '@/shared/forms/schema-form';
import { QUEUE_REFRESH } from '../api/counts';
import { trpc } from '../api/trpc';
import {
  DecimalField,
  FieldGrid,
  FormDialog,
  ReasonField,
  reasonFormSchema,
} from '../components/console-form';
import { Facts, MemberLink } from '../components/facts';
import { parseDecimalInput } from '../components/form-values';
import { Paged, useList, useLinkedQueue } from '../components/list';
import { AssetPicker, MemberPicker } from '../components/pickers';
import type { Warnings } from '../components/question';
import { SegmentedChoice } from '../components/segmented-choice';
import { useWarnings } from '../components/warnings';
import { useMenuText } from '../locales/menu';
import { useConsoleText } from '../texts';
import { DepositHistory } from './deposit-history';
import { formatWithUnit, subjectOf, type Deposit } from './rows';
import { useText } from './texts';

export function DepositsPage(): ReactNode {
  const t = useText();
  const menu = useMenuText();
  const [view, setView] = useLinkedQueue('CONFIRM');
  const actions = (
    <>
      <SegmentedChoice options={['CONFIRM', 'ALL']} labelOf={t} value={view} onChange={setView} />
      <RecordDialog />
    </>
  );
  return (
    <TitledPage title={menu('deposits')} description={t('depositsIntro')} actions={actions}>
      {view === 'ALL' ? <DepositHistory /> : <Queue />}
    </TitledPage>
  );
}

function Queue(): ReactNode {
  const t = useText();
  const list = useList();
  const deposits = trpc.deposits.list.useQuery({ ...list.input, queue: 'CONFIRM' }, QUEUE_REFRESH);
  return (
    <Paged list={list} query={deposits} empty={t('noDeposits')}>
      {(rows) => rows.map((row) => <DepositCard key={row.id} deposit={row} />)}
    </Paged>
  );
}

/** By more than a tenth, which a bank's charge seldom is. */
function isFarFrom(arrived: string, announced: string): boolean {
  const difference = exact(arrived) - exact(announced);
  return larger(difference, -difference) * 10n > exact(announced);
}

function DepositCard({ deposit }: { deposit: Deposit }): ReactNode {
  const t = useText();
  const words = useConsoleText();
  const warnings = useWarnings();
  const confirm = trpc.deposits.confirm.useMutation();
  const reject = trpc.deposits.reject.useMutation();
  const { id, username, unit, method, amount, reference } = deposit;
  const title = subjectOf(deposit);

  async function warningsOf({ amount: arrived }: { amount: string }): Promise<Warnings> {
    const sums = { arrived: formatWithUnit({ amount: arrived, unit }), announced: formatWithUnit(deposit) };
    return [
      isFarFrom(arrived, amount) && t('farFromAnnounced', sums),
      ...(await warnings.suspension(deposit.memberId)),
    ];
  }

  const actions = (
    <>
      <FormDialog
        label={words('reject')}
        description={title}
        advice={t('depositAdvice')}
        button={{ danger: true }}
        schema={reasonFormSchema}
        onSubmit={({ reason }) => reject.mutateAsync({ id, reason })}
      >
        <ReasonField label={words('reasonForMember')} />
      </FormDialog>
      <FormDialog
        label={t('credit')}
        title={t('creditTitle', { username })}
        description={t('creditHint')}
        advice={t('depositAdvice')}
        button={{ type: 'primary' }}
        schema={paymentProofSchema}
        initialValues={{ amount, txid: method === 'MANUAL' ? reference : undefined }}
        prepare={(values) => ({ ...values, amount: parseDecimalInput(values.amount) })}
        errorFields={{ ALREADY_EXISTS: 'txid' }}
        warningsOf={warningsOf}
        onSubmit={(proof) => confirm.mutateAsync({ ...proof, id })}
      >
        <ProofFields unit={unit} />
      </FormDialog>
    </>
  );
  return (
    <Section title={title} actions={actions}>
      <Facts
        facts={[
          [
            t(method === 'MANUAL' ? 'reportedTxid' : 'reference'),
            <strong key="reference">{reference}</strong>,
          ],
          [t('memo'), deposit.memo],
          [t('method'), t(method)],
          [t('verifiedName'), deposit.verifiedName],
          [words('member'), <MemberLink key="member" {...deposit} />],
          [words('time'), formatDateTime(deposit.time)],
        ]}
      />
    </Section>
  );
}

function ProofFields({ unit }: { unit?: string }): ReactNode {
  const t = useText();
  return (
    <>
      <Field name="txid" label={t('txid')}>
        <Input autoComplete="off" />
      </Field>
      <DecimalField name="amount" label={t('arrived')} unit={unit} />
    </>
  );
}

function RecordDialog(): ReactNode {
  const t = useText();
  const words = useConsoleText();
  const warnings = useWarnings();
  const record = trpc.deposits.record.useMutation();
  return (
    <FormDialog
      label={t('record')}
      submitLabel={t('credit')}
      description={t('recordHint')}
      schema={recordedDepositSchema}
      prepare={({ memberId, amount, ...values }) => ({
        ...values,
        memberId: typeof memberId === 'number' ? String(memberId) : undefined,
        amount: parseDecimalInput(amount),
      })}
      errorFields={{ ALREADY_EXISTS: 'txid' }}
      warningsOf={({ memberId }) => warnings.suspension(memberId)}
      onSubmit={(deposit) => record.mutateAsync(deposit)}
    >
      <Field name="memberId" label={words('member')}>
        <MemberPicker />
      </Field>
      <FieldGrid>
        <Field name="unit" label={words('asset')}>
          <AssetPicker />
        </Field>
        <Field name="method" label={t('method')}>
          <Select
            options={recordedDepositSchema.shape.method.options.map((value) => ({ value, label: t(value) }))}
          />
        </Field>
      </FieldGrid>
      <ProofFields />
    </FormDialog>
  );
}
