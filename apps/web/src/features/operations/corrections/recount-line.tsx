import { GRADES, lineRecountSchema, type Grade } from '@partbook/contracts';
import { Button, Form, Input } from 'antd';
import type { ReactNode } from 'react';
import { useText as useLotText } from '@/features/parts/warehouse/texts';
import { formatAmount } from '@/shared/format/number';
import { Field } from '@/shared/forms/schema-form';
import { trpc, type Outputs } from '../api/trpc';
import { FormModal } from '../components/console-form';
import { openDialog } from '../components/dialog-host';
import { parseDecimalInput } from '../components/form-values';
import { SegmentedChoice } from '../components/segmented-choice';
import { useConsoleText } from '../texts';
import { useText } from './texts';
import { useRequestId } from './use-request-id';

type Line = Outputs['warehouse']['consignments']['line'];

/** Only a line that has been counted in has it. */
export function RecountLineButton({ line }: { line: Line }): ReactNode {
  const t = useText();
  if (line.unit === null) return null;
  return (
    <Button size="small" onClick={() => openDialog((close) => <RecountDialog line={line} onClose={close} />)}>
      {t('correctCount')}
    </Button>
  );
}

function RecountDialog({ line, onClose }: { line: Line; onClose: () => void }): ReactNode {
  const t = useText();
  const words = useConsoleText();
  const requestId = useRequestId();
  const recount = trpc.corrections.recountLine.useMutation();
  const { id: lineId, counted, grade } = line;
  const isInspected = line.status === 'INSPECTED';
  const figures = {
    counted: formatAmount(counted),
    accepted: formatAmount(line.accepted),
    returned: formatAmount(line.returned),
  };
  return (
    <FormModal
      label={t('correctCount')}
      title={`${t('correctCount')} · ${line.mpn}`}
      description={isInspected ? t('recountReturnNote', figures) : t('recountLineNote', figures)}
      schema={lineRecountSchema}
      initialValues={{ counted, grade }}
      prepare={(values) => ({
        ...values,
        lineId,
        counted: parseDecimalInput(values.counted),
        packSize: parseDecimalInput(values.packSize) ?? undefined,
        seen: { counted, grade, isInspected },
      })}
      onSubmit={(input) => recount.mutateAsync({ ...input, requestId })}
      onClose={onClose}
    >
      <Field name="counted" label={t('rightCount')}>
        <Input autoFocus inputMode="numeric" autoComplete="off" onFocus={({ target }) => target.select()} />
      </Field>
      {!isInspected && <GradeFields line={line} />}
      <Field name="reason" label={words('reasonForMember')}>
        <Input />
      </Field>
    </FormModal>
  );
}

function GradeFields({ line }: { line: Line }): ReactNode {
  const t = useText();
  const lot = useLotText();
  const grade = Form.useWatch<Grade | undefined>('grade');
  return (
    <>
      <Field name="grade" label={lot('grade')}>
        <SegmentedChoice options={GRADES} labelOf={(option) => lot(`grade${option}`)} />
      </Field>
      {grade === 'A' && !line.steps.A && (
        <Field name="packSize" label={t('packSize')}>
          <Input inputMode="numeric" placeholder={line.packSize?.toString()} />
        </Field>
      )}
    </>
  );
}
