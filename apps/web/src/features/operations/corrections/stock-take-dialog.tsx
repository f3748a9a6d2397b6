import type { BinCount } from '@partbook/contracts';
import { Alert, Modal } from 'antd';
import { useState, type ReactNode } from 'react';
import { Submit } from '@/shared/forms/schema-form';
import { useCommonText } from '@/shared/i18n/common-texts';
import { toast } from '@/shared/toast/toast';
import { trpc, type Outputs } from '../api/trpc';
import { ConsoleForm, ReasonField, reasonFormSchema } from '../components/console-form';
import { ConsoleQueryPanel } from '../components/console-query-panel';
import { useConsoleText } from '../texts';
import styles from './corrections.module.css';
import { Plans } from './plans';
import { useText } from './texts';
import { useRequestId } from './use-request-id';

interface StockTakeDialogProps {
  bin: string;
  counted: BinCount['differences'];
  uncounted: number;
  onRecorded: () => void;
  onClose: () => void;
}

export function StockTakeDialog({
  bin,
  counted,
  uncounted,
  onRecorded,
  onClose,
}: StockTakeDialogProps): ReactNode {
  const t = useText();
  const words = useConsoleText();
  const common = useCommonText();
  const requestId = useRequestId();
  // A field that appears while the dialog is still opening cannot take the focus.
  const [isShown, setIsShown] = useState(false);
  const record = trpc.corrections.stockTakes.record.useMutation();
  const differences = counted.filter((lot) => lot.counted !== lot.expected);
  const preview = trpc.corrections.stockTakes.preview.useQuery(
    { bin, differences },
    { enabled: isShown && (record.isIdle || record.isError), gcTime: 0, refetchOnWindowFocus: false },
  );

  function submit({ plans }: Outputs['corrections']['preview'], reason: string): Promise<unknown> {
    const confirmed = differences.flatMap((difference) => {
      const seen = plans.find(({ lotId }) => lotId === difference.lotId);
      return seen ? { ...difference, seen } : [];
    });
    return record.mutateAsync({
      bin,
      differences: confirmed,
      lotsCounted: counted.length,
      reason,
      requestId,
    });
  }

  function finish(): void {
    toast.success(common('success'));
    onRecorded();
  }

  return (
    <Modal
      open
      centered
      width={560}
      title={t('stockTakeOf', { bin: bin || t('noBin') })}
      footer={null}
      mask={{ closable: false }}
      afterOpenChange={setIsShown}
      onCancel={onClose}
    >
      <ConsoleQueryPanel query={preview}>
        {(seen) => (
          <div className={styles.stack}>
            {seen.plans.length > 0 ? (
              <Plans {...seen} />
            ) : (
              <Alert type="info" showIcon title={t('noDifferences')} />
            )}
            {uncounted > 0 && <Alert type="info" showIcon title={t('uncountedLots', { count: uncounted })} />}
            <ConsoleForm
              schema={reasonFormSchema}
              initialValues={{ reason: t('stockTakeReason') }}
              onSubmit={({ reason }) => submit(seen, reason)}
              onSaved={finish}
              onHeld={onRecorded}
            >
              <ReasonField label={words('reasonForMember')} />
              <Submit block>{t('record')}</Submit>
            </ConsoleForm>
          </div>
        )}
      </ConsoleQueryPanel>
    </Modal>
  );
}
