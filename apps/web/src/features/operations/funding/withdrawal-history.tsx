import { WITHDRAWAL_STATUS } from '@partbook/contracts';
import type { ReactNode } from 'react';
import { StatusTag } from '@/shared/components/status-tag';
import { Section } from '@/shared/components/titled-page';
import { formatDateTime } from '@/shared/format/time';
import { trpc } from '../api/trpc';
import { MemberLink, Note, WrappedText } from '../components/facts';
import { KEEP_PREVIOUS_PAGE, PagedTable, SearchBox, useLinkedList } from '../components/list';
import { useMenuText } from '../locales/menu';
import { useConsoleText } from '../texts';
import { formatWithUnit, type Withdrawal } from './rows';
import { useText } from './texts';
import { RefundDialog } from './withdrawal-actions';

const TONES = { 1: 'waiting', 2: 'waiting', 3: 'bad', 4: 'good' } as const;

/** Refunds an approved withdrawal, such as one that waits for an empty hot wallet. */
function isUnbound({ status, nonce, operator }: Withdrawal): boolean {
  return status === WITHDRAWAL_STATUS.TRANSFERRING && nonce === null && operator === null;
}

/** Everyone's, or one member's. */
export function WithdrawalHistory({ memberId }: { memberId?: string }): ReactNode {
  const t = useText();
  const words = useConsoleText();
  const title = useMenuText()('withdrawals');
  const list = useLinkedList();
  const withdrawals = trpc.withdrawals.list.useQuery(
    { ...list.input, queue: 'ALL', memberId },
    KEEP_PREVIOUS_PAGE,
  );
  return (
    <Section
      flush
      title={memberId ? title : t('ALL')}
      actions={<SearchBox list={list} hint={t('searchHint')} />}
    >
      <PagedTable
        label={title}
        list={list}
        query={withdrawals}
        rowKey={({ id }) => id}
        columns={[
          { title: words('time'), render: ({ time }) => formatDateTime(time) },
          { title: words('member'), render: (row) => <MemberLink {...row} /> },
          { title: words('amount'), align: 'right', render: formatWithUnit },
          { title: t('method'), render: ({ method }) => t(method) },
          { title: t('decidedBy'), render: ({ decidedBy }) => decidedBy.join(', ') },
          {
            title: words('status'),
            render: (row) => (
              <>
                <StatusTag tone={TONES[row.status]}>{t(`withdrawal${row.status}`)}</StatusTag>{' '}
                {isUnbound(row) && <RefundDialog id={row.id} size="small" />}
              </>
            ),
          },
          {
            title: `${t('address')} / ${t('txid')}`,
            render: ({ address, txid, reason }) => (
              <WrappedText code>
                {address}
                <Note>{txid ?? reason}</Note>
              </WrappedText>
            ),
          },
        ]}
      />
    </Section>
  );
}
