import { binSchema, editableLotSchema, reasonSchema } from '@partbook/contracts';
import { Input, InputNumber } from 'antd';
import type { ReactNode } from 'react';
import * as z from 'zod';
import { useText as useLotText } from '@/features/parts/warehouse/texts';
import { Field } from '@/shared/forms/schema-form';
import { trpc, type Outputs } from '../api/trpc';
import { FieldGrid, FormModal } from '../components/console-form';
import { parseDecimalInput } from '../components/form-values';
import { PhotosInput } from '../components/photos-input';
import { useConsoleText } from '../texts';
import { useText } from './texts';
import { useRequestId } from './use-request-id';

export interface LotDialogProps {
  lot: Outputs['corrections']['lot'];
  title: string;
  onClose: () => void;
}

const detailsFormSchema = editableLotSchema.extend({ reason: reasonSchema });
const moveFormSchema = z.object({ bin: binSchema.min(1), reason: reasonSchema });

export function DetailsDialog({ lot: { lotId, details: seen }, ...dialog }: LotDialogProps): ReactNode {
  const t = useText();
  const words = useConsoleText();
  const shared = useLotText();
  const requestId = useRequestId();
  const edit = trpc.corrections.editDetails.useMutation();
  return (
    <FormModal
      {...dialog}
      label={words('save')}
      description={t('aboutDETAILS')}
      width={680}
      schema={detailsFormSchema}
      initialValues={seen}
      prepare={(values) => ({ ...values, storageFeePerDay: parseDecimalInput(values.storageFeePerDay) })}
      onSubmit={({ reason, ...details }) => edit.mutateAsync({ lotId, details, seen, reason, requestId })}
    >
      <FieldGrid>
        {(['dateCode', 'makerLotCode', 'packaging', 'provider'] as const).map((name) => (
          <Field key={name} name={name} label={shared(name)}>
            <Input autoFocus={name === 'dateCode'} />
          </Field>
        ))}
        <Field name="storageFeePerDay" label={t('storageFeePerDay')}>
          <Input inputMode="decimal" />
        </Field>
        <Field name="freeDays" label={shared('freeDays')}>
          <InputNumber />
        </Field>
      </FieldGrid>
      <Field name="photos" label={shared('photos')}>
        <PhotosInput />
      </Field>
      <Field name="reason" label={words('reasonForMember')}>
        <Input />
      </Field>
    </FormModal>
  );
}

export function MoveDialog({
  lot: { lotId, bin: from },
  to,
  ...dialog
}: LotDialogProps & { to?: string }): ReactNode {
  const t = useText();
  const words = useConsoleText();
  const requestId = useRequestId();
  const move = trpc.corrections.move.useMutation();
  return (
    <FormModal
      {...dialog}
      label={t('doMOVE')}
      description={t('nowIn', { bin: from || t('noBin') })}
      schema={moveFormSchema}
      initialValues={to === undefined ? {} : { bin: to, reason: t('stockTakeReason') }}
      onSubmit={(input) => move.mutateAsync({ ...input, lotId, from, requestId })}
    >
      <Field name="bin" label={t('newBin')}>
        <Input autoFocus autoComplete="off" />
      </Field>
      <Field name="reason" label={words('reason')}>
        <Input />
      </Field>
    </FormModal>
  );
}
