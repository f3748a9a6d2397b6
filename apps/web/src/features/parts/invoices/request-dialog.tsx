import { invoiceDetailsSchema, type InvoiceLine } from '@partbook/contracts';
import type { ReactNode } from 'react';
import type * as z from 'zod';
import { useSendChange } from '@/shared/api/change-hooks';
import { useApiQuery } from '@/shared/api/hooks';
import { invalidate } from '@/shared/api/query-client';
import { QueryPanel } from '@/shared/components/panel-state';
import { exact } from '@/shared/format/exact';
import { formatMoney } from '@/shared/format/money';
import { FormDialog } from '@/shared/forms/form-dialog';
import { SchemaForm, Submit } from '@/shared/forms/schema-form';
import { useCommonText } from '@/shared/i18n/common-texts';
import { toast } from '@/shared/toast/toast';
import { DetailsFields, shownDetails } from './details-fields';
import styles from './invoices.module.css';
import { INVOICE_QUERIES } from './queries';
import { useText } from './texts';

export function formatTotal(purchases: InvoiceLine[]): string {
  return formatMoney(purchases.reduce((sum, { amount }) => sum + exact(amount), 0n));
}

interface RequestDialogProps {
  purchases: InvoiceLine[];
  onSent?: () => void;
  onClose: () => void;
}

/** Asks for one invoice for these purchases, starting from the member's saved details. */
export function RequestDialog({ purchases, onSent, onClose }: RequestDialogProps): ReactNode {
  const t = useText();
  const common = useCommonText();
  const send = useSendChange();
  const saved = useApiQuery('invoiceDetails', {});

  async function submit(details: z.input<typeof invoiceDetailsSchema>): Promise<void> {
    const purchaseIds = purchases.map(({ purchaseId }) => purchaseId);
    await send('requestInvoice', { purchaseIds, details }).finally(() => invalidate(...INVOICE_QUERIES));
    toast.success(common('submitted'));
    onSent?.();
    onClose();
  }

  return (
    <FormDialog title={t('request')} onClose={onClose}>
      <p className={styles.total}>
        <span className="muted">{t('purchaseCount', { count: purchases.length })}</span>
        <b>{formatTotal(purchases)}</b>
      </p>
      <QueryPanel query={saved}>
        {(details) => (
          <SchemaForm
            name="invoice-request"
            schema={invoiceDetailsSchema}
            initialValues={details ?? { kind: 'ORDINARY' }}
            prepare={shownDetails}
            onSubmit={submit}
          >
            <DetailsFields />
            <Submit block>{t('sendRequest')}</Submit>
          </SchemaForm>
        )}
      </QueryPanel>
    </FormDialog>
  );
}
