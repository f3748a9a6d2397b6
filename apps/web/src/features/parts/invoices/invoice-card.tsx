import type { VatInvoice } from '@partbook/contracts';
import { useMutation } from '@tanstack/react-query';
import { Alert, Button } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { callEndpoint, errorMessage } from '@/shared/api/client';
import { useApiMutation, useIsSandbox } from '@/shared/api/hooks';
import { saveFile } from '@/shared/browser/save-file';
import { formatMoney } from '@/shared/format/money';
import { purchasePath } from '@/shared/routing/purchase-paths';
import { toast } from '@/shared/toast/toast';
import { RecordCard } from '../warehouse/components/record-card';
import { RecordFacts } from '../warehouse/components/record-facts';
import styles from './invoices.module.css';
import { kindKeyOf } from './kinds';
import { INVOICE_QUERIES } from './queries';
import { InvoiceStatusTag } from './status-tag';
import { useText } from './texts';

export function InvoiceCard({ invoice }: { invoice: VatInvoice }): ReactNode {
  const t = useText();
  const { number, time, status, details, refundedSince } = invoice;
  const purchases = (
    <span className={styles.purchases}>
      {invoice.lines.map((line) => (
        <Link key={line.purchaseId} to={purchasePath(line.purchaseId)}>
          {line.number}
        </Link>
      ))}
    </span>
  );
  return (
    <RecordCard
      number={number}
      time={time}
      status={<InvoiceStatusTag status={status} />}
      actions={<Actions invoice={invoice} />}
    >
      <div className={styles.body}>
        {refundedSince !== '0' && (
          <Alert type="warning" showIcon title={t('refundedSince', { amount: formatMoney(refundedSince) })} />
        )}
        <RecordFacts
          facts={[
            [t('amount'), <strong key="amount">{formatMoney(invoice.amount)}</strong>],
            [t('vat'), formatMoney(invoice.vat)],
            [t('kind'), t(kindKeyOf(details))],
            [t('invoiceNumber'), invoice.invoiceNumber],
            [t('title'), [details.title, details.taxNumber].filter(Boolean).join(' · ')],
            [t('purchases'), purchases],
            [t('reason'), invoice.reason, 'wide'],
          ]}
        />
      </div>
    </RecordCard>
  );
}

function Actions({ invoice: { id, status, invoiceNumber } }: { invoice: VatInvoice }): ReactNode {
  const t = useText();
  const isSandbox = useIsSandbox();
  const withdraw = useApiMutation('cancelInvoice', { invalidates: INVOICE_QUERIES });
  const issue = useApiMutation('sandboxIssueInvoice', { invalidates: INVOICE_QUERIES });
  const download = useMutation({
    mutationFn: () => callEndpoint('invoiceFile', { id }),
    onSuccess: saveFile,
    onError: (error) => toast.error(errorMessage(error)),
  });
  return (
    <>
      {invoiceNumber !== null && (
        <Button
          size="small"
          type={status === 'ISSUED' ? 'primary' : 'default'}
          loading={download.isPending}
          onClick={() => download.mutate()}
        >
          {t('download')}
        </Button>
      )}
      {status === 'REQUESTED' && (
        <Button size="small" loading={withdraw.isPending} onClick={() => withdraw.mutate({ id })}>
          {t('withdraw')}
        </Button>
      )}
      {status === 'REQUESTED' && isSandbox && (
        <Button size="small" type="dashed" loading={issue.isPending} onClick={() => issue.mutate({ id })}>
          {t('issueNow')}
        </Button>
      )}
    </>
  );
}
