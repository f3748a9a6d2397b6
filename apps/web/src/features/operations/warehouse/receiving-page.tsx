import { countSchema, GRADES, type Grade } from '@partbook/contracts';
import { Form, Input } from 'antd';
import { useState, type ReactNode } from 'react';
import { useText as useWarehouseText } from '@/features/parts/warehouse/texts';
import { TitledPage } from '@/shared/components/titled-page';
import { normaliseDecimal } from '@/shared/forms/normalise';
import { Field } from '@/shared/forms/schema-form';
import { trpc } from '../api/trpc';
import { FormDialog } from '../components/console-form';
import { SearchBox, useList } from '../components/list';
import { SegmentedChoice } from '../components/segmented-choice';
import { useWarnings } from '../components/warnings';
import { useMenuText } from '../locales/menu';
import { InspectDialog } from './inspect-dialog';
import { LinesTable, type Line } from './lines-table';
import { useText } from './texts';
import styles from './warehouse.module.css';

const QUEUES = ['ANNOUNCED', 'RECEIVED', 'CLOSED'] as const;

export function ReceivingPage(): ReactNode {
  const t = useText();
  const menu = useMenuText();
  const list = useList();
  const [queue, setQueue] = useState<(typeof QUEUES)[number]>('ANNOUNCED');
  return (
    <TitledPage title={menu('receiving')} description={t('receivingIntro')}>
      <div className={styles.tools}>
        <SegmentedChoice
          options={QUEUES}
          labelOf={t}
          value={queue}
          onChange={(chosen) => {
            setQueue(chosen);
            list.setPageNo(1);
          }}
        />
        <SearchBox list={list} hint={t('lineSearch')} />
      </div>
      <LinesTable
        key={queue}
        queue={queue}
        list={list}
        empty={t('noLines')}
        next={(line) =>
          line.status === 'RECEIVED' ? <InspectDialog line={line} /> : <CountDialog line={line} />
        }
      />
    </TitledPage>
  );
}

function prepareCount(line: Line, values: Record<string, unknown>): unknown {
  const { grade, counted, amountStep } = values as { grade: Grade; counted: string; amountStep?: string };
  return {
    lineId: line.id,
    grade,
    counted: normaliseDecimal(counted),
    amountStep: line.steps[grade] ?? normaliseDecimal(amountStep ?? ''),
  };
}

function defaultStep({ packSize, finding }: Line, grade: Grade): string {
  return grade === 'A' ? String(finding.packSize ?? packSize ?? '') : '1';
}

function CountDialog({ line }: { line: Line }): ReactNode {
  const t = useText();
  const warnings = useWarnings();
  const gradeFound = line.finding.grade ?? line.grade;
  const receive = trpc.warehouse.lines.receive.useMutation();
  return (
    <FormDialog
      label={t('receiveParcel')}
      title={`${t('receiveParcel')} · ${line.mpn}`}
      button={{ type: 'primary', size: 'small' }}
      advice={t('lineAdvice')}
      schema={countSchema}
      initialValues={{
        counted: line.finding.counted ?? line.announced,
        grade: gradeFound,
        amountStep: defaultStep(line, gradeFound),
      }}
      prepare={(values) => prepareCount(line, values)}
      warningsOf={({ grade = line.grade, amountStep }) =>
        line.steps[grade] || !amountStep
          ? []
          : warnings.misfitStep(amountStep, { grade, packSize: line.packSize })
      }
      onSubmit={(count) => receive.mutateAsync(count)}
    >
      <CountFields line={line} />
    </FormDialog>
  );
}

function CountFields({ line }: { line: Line }): ReactNode {
  const t = useText();
  const shared = useWarehouseText();
  const form = Form.useFormInstance();
  const grade = Form.useWatch<Grade | undefined>('grade') ?? line.grade;
  return (
    <>
      <Field name="counted" label={t('countedPieces')}>
        <Input autoFocus inputMode="numeric" />
      </Field>
      <Field name="grade" label={shared('grade')}>
        <SegmentedChoice
          options={GRADES}
          labelOf={(option) => shared(`grade${option}`)}
          onChange={(chosen) => form.setFieldValue('amountStep', defaultStep(line, chosen))}
        />
      </Field>
      {!line.steps[grade] && (
        <Field name="amountStep" label={t(grade === 'A' ? 'packSize' : 'step')} extra={t('stepNote')}>
          <Input inputMode="numeric" />
        </Field>
      )}
    </>
  );
}
