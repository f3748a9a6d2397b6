import { isMessageKey, translate } from '@partbook/contracts';
import type { ReactNode } from 'react';
import { StatusTag } from '@/shared/components/status-tag';
import { TitledPage, Section } from '@/shared/components/titled-page';
import { formatDateTime } from '@/shared/format/time';
import { useLanguage } from '@/shared/i18n/language';
import { trpc } from '../api/trpc';
import { MemberLink, Note } from '../components/facts';
import { KEEP_PREVIOUS_PAGE, PagedTable, SearchBox, useList } from '../components/list';
import { useMenuText } from '../locales/menu';
import { useConsoleText } from '../texts';
import { LogEntry } from './log-entry';
import { useText } from './texts';

export function LogPage(): ReactNode {
  const t = useText();
  const words = useConsoleText();
  const title = useMenuText()('log');
  const list = useList();
  const actions = trpc.operators.actions.useQuery(list.input, KEEP_PREVIOUS_PAGE);
  return (
    <TitledPage
      title={title}
      description={t('logIntro')}
      actions={<SearchBox list={list} hint={t('logSearch')} />}
    >
      <Section flush>
        <PagedTable
          label={title}
          list={list}
          query={actions}
          rowKey={({ id }) => String(id)}
          columns={[
            { title: words('time'), render: ({ time }) => formatDateTime(time) },
            {
              title: t('operator'),
              render: ({ operator, approver, address }) => (
                <span title={`${t('address')}: ${address}`}>
                  {operator}
                  {approver && <Note>{t('approvedBy', { approver })}</Note>}
                </span>
              ),
            },
            { title: t('action'), render: (entry) => <LogEntry {...entry} /> },
            {
              title: words('member'),
              render: ({ memberId, username }) =>
                memberId !== null &&
                username !== '' && <MemberLink memberId={memberId} username={username} />,
            },
            { title: t('outcome'), render: ({ outcome }) => <Outcome outcome={outcome} /> },
          ]}
        />
      </Section>
    </TitledPage>
  );
}

function Outcome({ outcome }: { outcome: string | null }): ReactNode {
  const t = useText();
  const language = useLanguage();
  if (outcome === null) return <StatusTag tone="waiting">{t('unknown')}</StatusTag>;
  if (outcome === 'OK') return <StatusTag tone="good">{t('done')}</StatusTag>;
  if (outcome === 'NEEDS_APPROVAL') return <StatusTag tone="waiting">{t('sentForApproval')}</StatusTag>;
  return (
    <span title={isMessageKey(outcome) ? translate({ key: outcome }, language) : outcome}>
      <StatusTag tone="bad">{t(outcome === 'FORBIDDEN' ? 'notAllowed' : 'refused')}</StatusTag>
    </span>
  );
}
