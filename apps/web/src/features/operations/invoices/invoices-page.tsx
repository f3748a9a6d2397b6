import { COMPANY_FIELDS, type InvoiceLine } from '@partbook/contracts';
import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { kindKeyOf } from '@/features/parts/invoices/kinds';
import { useLineColumns } from '@/features/parts/invoices/line-columns';
import { InvoiceStatusTag } from '@/features/parts/invoices/status-tag';
import { useText as useInvoiceText } from '@/features/parts/invoices/texts';
import { CopyButton } from '@/shared/components/copy-button';
import type { Column } from '@/shared/components/data-table';
import { LocallyPagedTable } from '@/shared/components/local-paging';
import { Section, TitledPage } from '@/shared/components/titled-page';
import { formatRate } from '@/shared/format/number';
import { formatDateTime } from '@/shared/format/time';
import { formatMoney } from '@/shared/format/money';
import { QUEUE_REFRESH } from '../api/counts';
import { saveSentFile } from '../api/save-sent-file';
import { trpc, trpcClient, type Outputs } from '../api/trpc';
import { ActionButton } from '../components/action-button';
import { Facts, MemberLink } from '../components/facts';
import { Paged, SearchBox, useLinkedList, useLinkedQueue } from '../components/list';
import { SegmentedChoice } from '../components/segmented-choice';
import { useMenuText } from '../locales/menu';
import { useConsoleText } from '../texts';
import styles from '../warehouse/warehouse.module.css';
import { Decide, Void } from './decisions';
import { useText } from './texts';

type Invoice = Outputs['invoices']['list']['content'][number];

const QUEUES = ['ISSUE', 'CORRECT', 'ALL'] as const;
type Queue = (typeof QUEUES)[number];

export function InvoicesPage(): ReactNode {
  const t = useText();
  const menu = useMenuText();
  const list = useLinkedList();
  const [queue, setQueue] = useLinkedQueue<Queue>('ISSUE');
  const counts = trpc.invoices.counts.useQuery(undefined, QUEUE_REFRESH).data;
  const query = trpc.invoices.list.useQuery({ ...list.input, queue, pageSize: 10 }, QUEUE_REFRESH);

  function labelOf(option: Queue): string {
    const count = option !== 'ALL' && counts?.[option];
    return count ? `${t(option)} (${count})` : t(option);
  }

  return (
    <TitledPage title={menu('invoices')} description={t('intro')}>
      <div className={styles.tools}>
        <SegmentedChoice
          options={QUEUES}
          labelOf={labelOf}
          value={queue}
          onChange={(chosen) => {
            setQueue(chosen);
            list.setPageNo(1);
          }}
        />
        <SearchBox list={list} hint={t('search')} />
      </div>
      <Paged list={list} query={query} empty={t('noInvoices')}>
        {(rows) => rows.map((invoice) => <InvoiceCard key={invoice.id} invoice={invoice} />)}
      </Paged>
    </TitledPage>
  );
}

async function download(id: string): Promise<void> {
  saveSentFile(await trpcClient.invoices.file.query({ id }));
}

function InvoiceCard({ invoice }: { invoice: Invoice }): ReactNode {
  const t = useText();
  const words = useConsoleText();
  const shared = useInvoiceText();
  const { id, number, status, details, refundedSince, invoiceNumber } = invoice;
  const buyer = (['title', ...COMPANY_FIELDS] as const)
    .filter((name) => details[name] !== '')
    .map((name): [string, string] => [shared(name), details[name]]);
  const columns: Column<InvoiceLine>[] = [
    { title: shared('purchase'), render: (line) => line.number },
    { title: t('vatRate'), render: ({ vatRate }) => formatRate(vatRate) },
    ...useLineColumns(),
  ];
  const actions = (
    <>
      {invoiceNumber !== null && (
        <ActionButton subject={number} done={null} action={() => download(id)}>
          {shared('download')}
        </ActionButton>
      )}
      {status === 'REQUESTED' && (
        <>
          <CopyButton text={buyer.map(([label, value]) => `${label}: ${value}`).join('\n')}>
            {t('copyDetails')}
          </CopyButton>
          <Decide invoice={invoice} />
        </>
      )}
      {status === 'ISSUED' && <Void invoice={invoice} />}
    </>
  );
  return (
    <Section title={number} actions={actions}>
      <div className={styles.stack}>
        {refundedSince !== '0' && (
          <Alert type="warning" showIcon title={t('overstated', { amount: formatMoney(refundedSince) })} />
        )}
        <Facts
          facts={[
            [words('status'), <InvoiceStatusTag key="status" status={status} />],
            [words('member'), <MemberLink key="member" {...invoice} />],
            [words('time'), formatDateTime(invoice.time)],
            [shared('kind'), shared(kindKeyOf(details))],
            [shared('amount'), <strong key="amount">{formatMoney(invoice.amount)}</strong>],
            [shared('vat'), formatMoney(invoice.vat)],
            [shared('invoiceNumber'), invoiceNumber],
            [words('reason'), invoice.reason],
          ]}
        />
        <Facts facts={buyer} />
        <LocallyPagedTable
          label={number}
          columns={columns}
          rows={invoice.lines}
          rowKey={({ purchaseId }) => purchaseId}
        />
      </div>
    </Section>
  );
}
