import { inspectionSchema } from '@partbook/contracts';
import { Form, Input, InputNumber } from 'antd';
import type { ReactNode } from 'react';
import { useText as useWarehouseText } from '@/features/parts/warehouse/texts';
import { formatAmount } from '@/shared/format/number';
import { normaliseDecimal } from '@/shared/forms/normalise';
import { Field } from '@/shared/forms/schema-form';
import { trpc } from '../api/trpc';
import { FieldGrid, FormDialog } from '../components/console-form';
import { PhotosInput } from '../components/photos-input';
import type { Line } from './lines-table';
import { useText } from './texts';

function prepare(line: Line, values: Record<string, unknown>): unknown {
  const { accepted, storageFeePerDay = '', reason } = values as Record<string, string | undefined>;
  return {
    ...values,
    lineId: line.id,
    accepted: normaliseDecimal(accepted ?? ''),
    storageFeePerDay: normaliseDecimal(storageFeePerDay) || undefined,
    freeDays: values.freeDays ?? undefined,
    reason: reason || undefined,
  };
}

/** What was scanned or noted of the line comes before what was announced. */
function startingValues({ finding, counted, dateCode }: Line): Record<string, unknown> {
  return {
    accepted: finding.accepted ?? counted,
    reason: finding.reason ?? '',
    dateCode: finding.dateCode ?? dateCode,
    makerLotCode: finding.makerLotCode ?? '',
    bin: finding.bin ?? '',
  };
}

export function InspectDialog({ line }: { line: Line }): ReactNode {
  const t = useText();
  const inspect = trpc.warehouse.lines.inspect.useMutation();
  const pack = line.grade === 'A' && line.steps.A;
  return (
    <FormDialog
      label={t('inspect')}
      title={`${t('inspect')} · ${line.mpn}`}
      submitLabel={t('record')}
      description={`${t('inspectNote', { count: Number(line.counted), counted: formatAmount(line.counted) })} ${pack ? t('packNote', { size: pack }) : ''}`}
      button={{ type: 'primary', size: 'small' }}
      width={680}
      advice={t('lineAdvice')}
      schema={inspectionSchema}
      initialValues={startingValues(line)}
      prepare={(values) => prepare(line, values)}
      errorFields={{ OUT_OF_LIMITS: 'accepted' }}
      onSubmit={(inspection) => inspect.mutateAsync(inspection)}
    >
      <InspectionFields line={line} />
    </FormDialog>
  );
}

function InspectionFields({ line }: { line: Line }): ReactNode {
  const t = useText();
  const shared = useWarehouseText();
  const terms = trpc.warehouse.terms.useQuery().data;
  const accepted = normaliseDecimal(Form.useWatch<string | undefined>('accepted') ?? line.counted);
  return (
    <>
      <FieldGrid>
        <Field name="accepted" label={t('acceptedPieces')}>
          <Input autoFocus inputMode="numeric" />
        </Field>
        <Field name="reason" label={t('returnReason')}>
          <Input disabled={accepted === line.counted} />
        </Field>
      </FieldGrid>
      {accepted !== '0' && (
        <>
          <FieldGrid>
            {(['dateCode', 'makerLotCode', 'packaging'] as const).map((name) => (
              <Field key={name} name={name} label={shared(name)}>
                <Input />
              </Field>
            ))}
            <Field name="bin" label={t('bin')}>
              <Input />
            </Field>
            <Field name="provider" label={shared('provider')} extra={t('providerHint')}>
              <Input />
            </Field>
            <Field name="storageFeePerDay" label={t('storageFeePerDay')}>
              <Input inputMode="decimal" placeholder={terms?.storageFeePerDay} />
            </Field>
            <Field name="freeDays" label={shared('freeDays')}>
              <InputNumber style={{ width: '100%' }} placeholder={terms?.freeDays.toString()} />
            </Field>
          </FieldGrid>
          <Field name="photos" label={shared('photos')}>
            <PhotosInput />
          </Field>
        </>
      )}
    </>
  );
}
