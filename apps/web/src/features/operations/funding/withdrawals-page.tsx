import type { ReactNode } from 'react';
import { TitledPage, Section } from '@/shared/components/titled-page';
import { QUEUE_REFRESH } from '../api/counts';
import { trpc } from '../api/trpc';
import { Paged, useList, useLinkedQueue } from '../components/list';
import { PausedNotice } from '../components/paused-notice';
import { SegmentedChoice } from '../components/segmented-choice';
import { useMenuText } from '../locales/menu';
import { subjectOf } from './rows';
import { useText } from './texts';
import { PayoutActions, ReviewActions } from './withdrawal-actions';
import { WithdrawalFacts } from './withdrawal-facts';
import { WithdrawalHistory } from './withdrawal-history';

const VIEWS = ['REVIEW', 'PAY', 'ALL'] as const;
type View = (typeof VIEWS)[number];

export function WithdrawalsPage(): ReactNode {
  const t = useText();
  const menu = useMenuText();
  const [view, setView] = useLinkedQueue<View>('REVIEW');
  const counts = trpc.withdrawals.counts.useQuery(undefined, QUEUE_REFRESH).data;
  const waiting = { REVIEW: counts?.withdrawalsToReview, PAY: counts?.withdrawalsToPay, ALL: 0 };
  const labelOf = (option: View): string =>
    waiting[option] ? `${t(option)} (${waiting[option]})` : t(option);
  return (
    <TitledPage
      title={menu('withdrawals')}
      description={t('withdrawalsIntro')}
      actions={<SegmentedChoice options={VIEWS} labelOf={labelOf} value={view} onChange={setView} />}
    >
      {counts?.payoutsPaused && <PausedNotice />}
      {view === 'ALL' ? <WithdrawalHistory /> : <Queue key={view} queue={view} />}
    </TitledPage>
  );
}

function Queue({ queue }: { queue: 'REVIEW' | 'PAY' }): ReactNode {
  const t = useText();
  const list = useList();
  const withdrawals = trpc.withdrawals.list.useQuery({ ...list.input, queue }, QUEUE_REFRESH);
  const Actions = queue === 'REVIEW' ? ReviewActions : PayoutActions;
  return (
    <Paged list={list} query={withdrawals} empty={t('noWithdrawals')}>
      {(rows) =>
        rows.map((row) => (
          <Section key={row.id} title={subjectOf(row)} actions={<Actions withdrawal={row} />}>
            <WithdrawalFacts withdrawal={row} />
          </Section>
        ))
      }
    </Paged>
  );
}
