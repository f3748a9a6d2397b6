import { pieceChangeSchema, reasonSchema, type PieceChange } from '@partbook/contracts';
import { Alert, Form, Input, Modal } from 'antd';
import type { ReactNode } from 'react';
import { errorMessage } from '@/shared/api/client';
import { useDebounced } from '@/shared/browser/use-debounced';
import { formatAmount } from '@/shared/format/number';
import { Field, Submit } from '@/shared/forms/schema-form';
import { useCommonText } from '@/shared/i18n/common-texts';
import { toast } from '@/shared/toast/toast';
import { asApiError } from '../api/errors';
import { trpc } from '../api/trpc';
import { ConsoleForm, FieldGrid } from '../components/console-form';
import { parseDecimalInput } from '../components/form-values';
import { useConsoleText } from '../texts';
import styles from './corrections.module.css';
import type { LotDialogProps } from './edit-dialogs';
import { openLosses } from './losses-dialog';
import { Plans } from './plans';
import { useText } from './texts';
import { useRequestId } from './use-request-id';

const formSchema = pieceChangeSchema.extend({ reason: reasonSchema });

/** A recount, a regrade or a partial write-off. It can be sent only with its preview on screen. */
export function PiecesDialog({
  lot,
  kind,
  title,
  onClose,
}: LotDialogProps & Pick<PieceChange, 'kind'>): ReactNode {
  const t = useText();
  const words = useConsoleText();
  const common = useCommonText();
  const requestId = useRequestId();
  const correct = trpc.corrections.correctLot.useMutation();
  const [form] = Form.useForm<Record<string, unknown>>();
  const change = {
    lotId: lot.lotId,
    kind,
    quantity: parseDecimalInput(Form.useWatch('quantity', form)) ?? '',
    packSize: parseDecimalInput(Form.useWatch('packSize', form)) ?? undefined,
  };
  const typed = `${change.quantity} ${change.packSize}`;
  const isReady = useDebounced(typed) === typed && pieceChangeSchema.safeParse(change).success;
  const preview = trpc.corrections.preview.useQuery(change, {
    enabled: isReady && (correct.isIdle || correct.isError),
    gcTime: 0,
    refetchOnWindowFocus: false,
  });
  const seen = preview.isError ? undefined : preview.data?.plans[0];

  async function submit({ reason }: { reason: string }): Promise<void> {
    if (!seen) return;
    const correction = await correct.mutateAsync({ ...change, seen, reason, requestId });
    toast.success(common('success'));
    onClose();
    if (
      kind === 'WRITE_OFF' ||
      seen.shares.some(({ memberId, lost }) => lost !== '0' && memberId !== lot.consignorId)
    )
      openLosses(correction);
  }

  return (
    <Modal
      open
      centered
      width={560}
      title={title}
      footer={null}
      mask={{ closable: false }}
      onCancel={onClose}
    >
      <p className="muted">{t(`about${kind}`, { held: formatAmount(lot.held) })}</p>
      <ConsoleForm
        form={form}
        schema={formSchema}
        prepare={({ reason }) => ({ ...change, reason })}
        onSubmit={submit}
        onHeld={onClose}
      >
        <FieldGrid>
          <Field name="quantity" label={t(`quantity${kind}`)} validateTrigger="onBlur">
            <Input autoFocus inputMode="numeric" autoComplete="off" />
          </Field>
          <Field name="reason" label={words('reasonForMember')}>
            <Input />
          </Field>
          {kind === 'REGRADE' && !lot.hasGradeAMarket && (
            <Field name="packSize" label={t('packSize')} validateTrigger="onBlur">
              <Input inputMode="numeric" placeholder={lot.packSize ?? undefined} />
            </Field>
          )}
        </FieldGrid>
        <div className={styles.preview} aria-live="polite">
          {preview.error && <Alert type="error" showIcon title={errorMessage(asApiError(preview.error))} />}
          {seen && preview.data && <Plans {...preview.data} />}
          {!seen && !preview.error && <span className="muted">{t('enterForPreview')}</span>}
        </div>
        <Submit block danger={kind === 'WRITE_OFF'} disabled={!seen}>
          {t(`do${kind}`)}
        </Submit>
      </ConsoleForm>
    </Modal>
  );
}
