import { lotDefaultsSchema, stepScopeSchema, type StepScope } from '@partbook/contracts';
import { Alert, Checkbox, Input, Modal, Progress } from 'antd';
import { useState, type ReactNode } from 'react';
import type * as z from 'zod';
import { useText as useLotText } from '@/features/parts/warehouse/texts';
import { formatAmount } from '@/shared/format/number';
import { Field, Submit } from '@/shared/forms/schema-form';
import { useMessage } from '@/shared/i18n/use-message';
import { toast } from '@/shared/toast/toast';
import { trpc, type Outputs } from '../api/trpc';
import { ConsoleForm, FieldGrid } from '../components/console-form';
import { ConsoleQueryPanel } from '../components/console-query-panel';
import { Facts } from '../components/facts';
import { SegmentedChoice } from '../components/segmented-choice';
import type { QueuedConsignment, Step } from './found-line';
import styles from './intake.module.css';
import { useText } from './texts';

type Preview = Outputs['warehouse']['consignments']['preview'];
type Result = Outputs['warehouse']['consignments']['count'];

const PROCEDURES = { PROPOSED: 'approve', ANNOUNCED: 'count', RECEIVED: 'accept' } as const;
const PROGRESS_REFRESH = { refetchInterval: 1000 };

interface StepDialogProps {
  consignment: QueuedConsignment;
  step: Step;
  onClose: () => void;
}

/** Takes all the lines that wait for a step, once the operator has vouched for their figures. */
export function StepDialog({ consignment, step, onClose }: StepDialogProps): ReactNode {
  const t = useText();
  const { id, number, checkedLines } = consignment;
  const [scope, setScope] = useState<StepScope>('ALL');
  const [result, setResult] = useState<Result | null>(null);
  // A field that appears while the dialog is still opening cannot take the focus.
  const [isShown, setIsShown] = useState(false);
  const take = trpc.warehouse.consignments[PROCEDURES[step]].useMutation();
  const preview = trpc.warehouse.consignments.preview.useQuery(
    { id, scope, status: step },
    { gcTime: 0, enabled: isShown && (take.isIdle || take.isError) },
  );

  async function submit(
    { lines, pieces }: Preview,
    defaults: z.input<typeof lotDefaultsSchema>,
  ): Promise<void> {
    const taken = await take.mutateAsync({
      ...defaults,
      id,
      scope,
      confirmedLines: lines,
      confirmedPieces: pieces,
    });
    if (taken.leftCount > 0) return setResult(taken);
    toast.success(t('stepDone', { count: taken.done }));
    onClose();
  }

  return (
    <Modal
      open
      centered
      width={560}
      title={`${t(`step${step}`)} · ${number}`}
      footer={null}
      mask={{ closable: false }}
      afterOpenChange={setIsShown}
      onCancel={onClose}
    >
      {result ? (
        <LeftLines result={result} />
      ) : (
        <div className={styles.stack}>
          <span className="muted">{t(`about${step}`)}</span>
          {checkedLines > 0 && step !== 'PROPOSED' && (
            <div>
              <SegmentedChoice
                options={stepScopeSchema.options}
                labelOf={(option) => t(`scope${option}`)}
                value={scope}
                onChange={setScope}
              />
            </div>
          )}
          <ConsoleQueryPanel query={preview} isEmpty={({ lines }) => lines === 0} empty={t('noneWaiting')}>
            {(figures) => (
              <StepForm step={step} preview={figures} onSubmit={(defaults) => submit(figures, defaults)}>
                {take.isPending && (
                  <StepProgress consignment={consignment} step={step} total={figures.lines} />
                )}
              </StepForm>
            )}
          </ConsoleQueryPanel>
        </div>
      )}
    </Modal>
  );
}

interface StepFormProps {
  step: Step;
  preview: Preview;
  onSubmit: (defaults: z.input<typeof lotDefaultsSchema>) => Promise<void>;
  children: ReactNode;
}

function StepForm({ step, preview, onSubmit, children }: StepFormProps): ReactNode {
  const t = useText();
  const lot = useLotText();
  const { lines, pieces, differing, unchecked, assumedPacks, undated } = preview;
  // The tick is for these figures, and lapses if a colleague changes them.
  const figures = `${lines} ${pieces} ${differing}`;
  const [vouchedFor, setVouchedFor] = useState('');
  const isVouched = vouchedFor === figures;
  return (
    <ConsoleForm schema={lotDefaultsSchema} onSubmit={onSubmit}>
      <div className={styles.stack}>
        <Facts
          facts={[
            [t('lines'), <strong key="lines">{formatAmount(String(lines))}</strong>],
            [lot('quantity'), step !== 'PROPOSED' && <strong>{formatAmount(pieces)}</strong>],
            [t('differing'), step !== 'PROPOSED' && differing],
            [t('unchecked'), step !== 'PROPOSED' && unchecked],
          ]}
        />
        {assumedPacks > 0 && (
          <Alert type="warning" showIcon title={t('assumedPacks', { count: assumedPacks })} />
        )}
        {step === 'RECEIVED' && (
          <FieldGrid>
            <Field name="bin" label={t('defaultBin')}>
              <Input autoFocus />
            </Field>
            {undated > 0 && (
              <Field name="dateCode" label={t('defaultDateCode', { count: undated })}>
                <Input />
              </Field>
            )}
          </FieldGrid>
        )}
        <Checkbox
          autoFocus={step !== 'RECEIVED'}
          checked={isVouched}
          onChange={({ target }) => setVouchedFor(target.checked ? figures : '')}
        >
          {t(`vouch${step}`)}
        </Checkbox>
        {children}
        <div>
          <Submit block disabled={!isVouched}>
            {t(`step${step}`)}
          </Submit>
        </div>
      </div>
    </ConsoleForm>
  );
}

function StepProgress({
  consignment,
  step,
  total,
}: Omit<StepDialogProps, 'onClose'> & { total: number }): ReactNode {
  const t = useText();
  const now =
    trpc.warehouse.consignments.read.useQuery({ id: consignment.id }, PROGRESS_REFRESH).data ?? consignment;
  const moved = (consignment.lineCounts[step] ?? 0) - (now.lineCounts[step] ?? 0);
  const done = Math.min(total, Math.max(0, moved));
  return (
    <Progress
      aria-label={t(`step${step}`)}
      percent={(100 * done) / total}
      format={() => t('working', { done, total })}
    />
  );
}

function LeftLines({ result: { done, leftCount, left } }: { result: Result }): ReactNode {
  const t = useText();
  const say = useMessage();
  const list = (
    <ul className={styles.left}>
      {left.map(({ lineId, mpn, why }) => (
        <li key={lineId}>
          <strong>{mpn}</strong> {say(why)}
        </li>
      ))}
      {leftCount > left.length && <li>…</li>}
    </ul>
  );
  return (
    <div className={styles.stack}>
      {done > 0 && t('stepDone', { count: done })}
      <Alert type="warning" showIcon title={t('stepLeft', { count: leftCount })} description={list} />
    </div>
  );
}
