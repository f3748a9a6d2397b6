import { MEMBER_ACCOUNTS, referenceNumber, TRANSFER_KINDS } from '@partbook/contracts';
import type { ReactNode } from 'react';
import { AssetName } from '@/shared/components/part-title';
import { Section } from '@/shared/components/titled-page';
import { formatDateTime } from '@/shared/format/time';
import { useLanguage } from '@/shared/i18n/language';
import { trpc } from '../api/trpc';
import { fullAmount } from '../components/form-values';
import { KEEP_PREVIOUS_PAGE, PagedTable, useList } from '../components/list';
import { useConsoleText } from '../texts';
import { useText } from './texts';

/** Every movement of a member's money and pieces, newest first. */
export function MemberLedger({ memberId }: { memberId: number }): ReactNode {
  const t = useText();
  const words = useConsoleText();
  const language = useLanguage();
  const list = useList();
  const ledger = trpc.members.ledger.useQuery({ memberId, pageNo: list.input.pageNo }, KEEP_PREVIOUS_PAGE);
  return (
    <Section flush title={t('ledger')}>
      <PagedTable
        label={t('ledger')}
        list={list}
        query={ledger}
        rowKey={({ id, flow }) => `${id} ${flow}`}
        columns={[
          { title: words('time'), render: ({ time }) => formatDateTime(time) },
          { title: t('movement'), render: ({ kind }) => TRANSFER_KINDS[kind][language] },
          { title: t('reference'), render: referenceNumber },
          { title: words('asset'), render: ({ unit }) => <AssetName unit={unit} /> },
          { title: t('ledgerAccount'), render: ({ account }) => MEMBER_ACCOUNTS[account][language] },
          { title: words('amount'), align: 'right', render: ({ amount }) => fullAmount(amount) },
        ]}
      />
    </Section>
  );
}
