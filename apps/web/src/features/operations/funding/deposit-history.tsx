import type { DepositStatus } from '@partbook/contracts';
import type { ReactNode } from 'react';
import { StatusTag, type Tone } from '@/shared/components/status-tag';
import { Section } from '@/shared/components/titled-page';
import { UNKNOWN } from '@/shared/format/number';
import { formatDateTime } from '@/shared/format/time';
import { trpc } from '../api/trpc';
import { FormDialog, ReasonField, reasonFormSchema } from '../components/console-form';
import { MemberLink, WrappedText } from '../components/facts';
import { KEEP_PREVIOUS_PAGE, PagedTable, SearchBox, useLinkedList } from '../components/list';
import { useMenuText } from '../locales/menu';
import { useConsoleText } from '../texts';
import { formatWithUnit, subjectOf, type Deposit } from './rows';
import { useText } from './texts';

const TONES: Record<DepositStatus, Tone> = {
  PENDING: 'waiting',
  CREDITED: 'waiting',
  COMPLETED: 'good',
  BELOW_MINIMUM: 'bad',
  REVERSED: 'bad',
  REJECTED: 'bad',
  CANCELED: 'plain',
};

/** Everyone's, or one member's. */
export function DepositHistory({ memberId }: { memberId?: string }): ReactNode {
  const t = useText();
  const words = useConsoleText();
  const title = useMenuText()('deposits');
  const list = useLinkedList();
  const deposits = trpc.deposits.list.useQuery({ ...list.input, queue: 'ALL', memberId }, KEEP_PREVIOUS_PAGE);
  return (
    <Section
      flush
      title={memberId ? title : t('ALL')}
      actions={<SearchBox list={list} hint={t('searchHint')} />}
    >
      <PagedTable
        label={title}
        list={list}
        query={deposits}
        rowKey={({ id }) => id}
        columns={[
          { title: words('time'), render: ({ time }) => formatDateTime(time) },
          { title: words('member'), render: (row) => <MemberLink {...row} /> },
          { title: words('amount'), align: 'right', render: formatWithUnit },
          { title: t('method'), render: ({ method }) => t(method) },
          { title: t('decidedBy'), render: ({ decidedBy }) => decidedBy.join(', ') },
          {
            title: words('status'),
            render: ({ status }) => <StatusTag tone={TONES[status]}>{t(status)}</StatusTag>,
          },
          {
            title: t('txid'),
            render: ({ txid }) => <WrappedText code>{txid ?? UNKNOWN}</WrappedText>,
          },
          { title: words('reason'), render: ({ reason }) => reason && <WrappedText>{reason}</WrappedText> },
          { title: words('actions'), align: 'right', render: (row) => <ReverseDialog deposit={row} /> },
        ]}
      />
    </Section>
  );
}

function ReverseDialog({ deposit }: { deposit: Deposit }): ReactNode {
  const t = useText();
  const words = useConsoleText();
  const reverse = trpc.deposits.reverse.useMutation();
  if (deposit.method === 'CHAIN' || deposit.status !== 'COMPLETED') return null;
  return (
    <FormDialog
      label={t('reverse')}
      title={`${t('reverse')} · ${subjectOf(deposit)}`}
      description={t('reverseHint')}
      button={{ danger: true, size: 'small' }}
      schema={reasonFormSchema}
      onSubmit={({ reason }) => reverse.mutateAsync({ id: deposit.id, reason })}
    >
      <ReasonField label={words('reasonForMember')} />
    </FormDialog>
  );
}
