import { adjustmentKindSchema, faultOn, newAdjustmentSchema } from '@partbook/contracts';
import { Form, Input, Select } from 'antd';
import type { ReactNode } from 'react';
import { CentrePage, Section } from '@/features/user-centre/centre-page';
import { RequestIds } from '@/shared/api/request-ids';
import { UNKNOWN } from '@/shared/format/number';
import { formatDateTime } from '@/shared/format/time';
import { Field } from '@/shared/forms/schema-form';
import { useCommonText } from '@/shared/i18n/common-texts';
import { rethrowAsApiError } from '../api/refusal';
import { trpc } from '../api/trpc';
import { sumOf } from '../funding/rows';
import { DecimalField, FieldGrid, FormDialog } from '../kit/console-form';
import { MemberLink, Wrapped } from '../kit/facts';
import { KEEP_ROWS, PagedTable, useList } from '../kit/list';
import { AssetPicker, MemberPicker } from '../kit/pickers';
import { typedDecimal } from '../kit/typed-values';
import { useMenuText } from '../locales/menu';
import { useConsoleText } from '../texts';
import { useText } from './texts';

const requestIds = new RequestIds();

const formSchema = newAdjustmentSchema.refine(
  ({ kind, memberId }) => kind === 'FEE_PAYOUT' || memberId !== null,
  faultOn('memberId', 'required', ['kind']),
);

export function AdjustmentsPage(): ReactNode {
  const t = useText();
  const words = useConsoleText();
  const title = useMenuText()('adjustments');
  const list = useList();
  const adjustments = trpc.adjustments.list.useQuery(list.input, KEEP_ROWS);
  return (
    <CentrePage title={title} description={t('adjustmentsIntro')} actions={<AdjustmentDialog />}>
      <Section flush>
        <PagedTable
          label={title}
          list={list}
          query={adjustments}
          empty={t('noAdjustments')}
          rowKey={({ id }) => id}
          columns={[
            { title: words('time'), render: ({ time }) => formatDateTime(time) },
            { title: t('kind'), render: ({ kind }) => t(kind) },
            { title: words('amount'), align: 'right', render: sumOf },
            {
              title: words('member'),
              render: ({ memberId, username }) =>
                memberId ? <MemberLink memberId={memberId} username={username} /> : UNKNOWN,
            },
            { title: t('operator'), render: ({ operator }) => operator },
            { title: words('reason'), render: ({ reason }) => <Wrapped>{reason}</Wrapped> },
          ]}
        />
      </Section>
    </CentrePage>
  );
}

function AdjustmentDialog(): ReactNode {
  const t = useText();
  const common = useCommonText();
  const create = trpc.adjustments.create.useMutation();
  return (
    <FormDialog
      label={t('newAdjustment')}
      submitLabel={common('confirm')}
      button={{ type: 'primary' }}
      schema={formSchema}
      initialValues={{ kind: 'CREDIT' }}
      prepare={(values) => ({ ...values, amount: typedDecimal(values.amount) })}
      onSubmit={(adjustment) =>
        requestIds.send(adjustment, (requestId) =>
          create.mutateAsync({ ...adjustment, requestId }).catch(rethrowAsApiError),
        )
      }
    >
      <AdjustmentFields />
    </FormDialog>
  );
}

function AdjustmentFields(): ReactNode {
  const t = useText();
  const words = useConsoleText();
  const isPayout = Form.useWatch('kind') === 'FEE_PAYOUT';
  return (
    <>
      <Field name="kind" label={t('kind')} extra={isPayout && t('payoutHint')}>
        <Select options={adjustmentKindSchema.options.map((value) => ({ value, label: t(value) }))} />
      </Field>
      {!isPayout && (
        <Field name="memberId" label={words('member')}>
          <MemberPicker />
        </Field>
      )}
      <FieldGrid>
        <Field name="unit" label={words('asset')}>
          <AssetPicker />
        </Field>
        <DecimalField name="amount" label={words('amount')} />
      </FieldGrid>
      <Field name="reason" label={words(isPayout ? 'reason' : 'reasonForMember')}>
        <Input autoComplete="off" />
      </Field>
    </>
  );
}
