import { findingSchema, GRADES, type Grade } from '@partbook/contracts';
import { Form, Input } from 'antd';
import type { ReactNode } from 'react';
import { useText as useLotText } from '@/features/parts/warehouse/texts';
import { formatAmount } from '@/shared/format/number';
import { Field } from '@/shared/forms/schema-form';
import { trpc } from '../api/trpc';
import { FieldGrid, FormModal } from '../components/console-form';
import { openDialog } from '../components/dialog-host';
import { parseDecimalInput, parseTextInput } from '../components/form-values';
import { SegmentedChoice } from '../components/segmented-choice';
import { useConsoleText } from '../texts';
import { useText as useWarehouseText } from '../warehouse/texts';
import { isUncounted, piecesFound, type FoundLine } from './found-line';
import { useText } from './texts';

interface FindingDialogProps {
  line: FoundLine;
  onNoted?: () => void;
  onClose: () => void;
}

export function openFinding(line: FoundLine, onNoted?: () => void): void {
  openDialog((close) => <FindingDialog line={line} onNoted={onNoted} onClose={close} />);
}

function prepare({ finding }: FoundLine, values: Record<string, unknown>): unknown {
  return {
    labels: finding.labels,
    grade: values.grade,
    counted: parseDecimalInput(values.counted),
    packSize: parseDecimalInput(values.packSize),
    accepted: parseDecimalInput(values.accepted),
    reason: parseTextInput(values.reason),
    dateCode: parseTextInput(values.dateCode),
    makerLotCode: parseTextInput(values.makerLotCode),
    bin: parseTextInput(values.bin),
  };
}

function FindingDialog({ line, onNoted, onClose }: FindingDialogProps): ReactNode {
  const t = useText();
  const words = useConsoleText();
  const note = trpc.warehouse.consignments.note.useMutation();
  const { id: lineId, revision, finding } = line;
  return (
    <FormModal
      label={words('save')}
      title={`${t('change')} · ${line.mpn}`}
      description={t('findingNote', { announced: formatAmount(line.announced) })}
      width={680}
      schema={findingSchema}
      initialValues={{
        ...finding,
        counted: piecesFound(line),
        grade: isUncounted(line) ? (finding.grade ?? line.grade) : line.grade,
        dateCode: finding.dateCode ?? line.dateCode,
      }}
      prepare={(values) => prepare(line, values)}
      onSubmit={(found) => note.mutateAsync({ lineId, revision, finding: found }).then(onNoted)}
      onClose={onClose}
    >
      {isUncounted(line) && <CountFields line={line} />}
      <LotFields isFirst={!isUncounted(line)} />
    </FormModal>
  );
}

function CountFields({ line }: { line: FoundLine }): ReactNode {
  const t = useText();
  const lot = useLotText();
  const warehouse = useWarehouseText();
  const grade = Form.useWatch<Grade | undefined>('grade');
  return (
    <>
      <FieldGrid>
        <Field name="counted" label={warehouse('countedPieces')} extra={t('countedHint')}>
          <Input autoFocus inputMode="numeric" autoComplete="off" onFocus={({ target }) => target.select()} />
        </Field>
        {grade === 'A' && !line.steps.A && (
          <Field name="packSize" label={warehouse('packSize')}>
            <Input inputMode="numeric" placeholder={line.packSize?.toString()} />
          </Field>
        )}
      </FieldGrid>
      <Field name="grade" label={lot('grade')}>
        <SegmentedChoice options={GRADES} labelOf={(option) => lot(`grade${option}`)} />
      </Field>
    </>
  );
}

function LotFields({ isFirst }: { isFirst: boolean }): ReactNode {
  const t = useText();
  const lot = useLotText();
  const warehouse = useWarehouseText();
  return (
    <FieldGrid>
      <Field name="dateCode" label={lot('dateCode')}>
        <Input autoFocus={isFirst} />
      </Field>
      <Field name="makerLotCode" label={lot('makerLotCode')}>
        <Input />
      </Field>
      <Field name="bin" label={warehouse('bin')}>
        <Input />
      </Field>
      <Field name="accepted" label={warehouse('acceptedPieces')} extra={t('acceptedHint')}>
        <Input inputMode="numeric" autoComplete="off" />
      </Field>
      <Field name="reason" label={warehouse('returnReason')}>
        <Input />
      </Field>
    </FieldGrid>
  );
}
