import type { ReactNode } from 'react';
import { TitledPage } from '@/shared/components/titled-page';
import { QUEUE_REFRESH } from '../api/counts';
import { IfAllowed } from '../api/permissions';
import { trpc } from '../api/trpc';
import { Paged, SearchBox, useLinkedList, useLinkedQueue } from '../components/list';
import { SegmentedChoice } from '../components/segmented-choice';
import { useMenuText } from '../locales/menu';
import styles from './approvals.module.css';
import { PolicyButton } from './policy-dialog';
import { RequestCard } from './request-card';
import { useText } from './texts';

const QUEUES = ['WAITING', 'ALL'] as const;

export function ApprovalsPage(): ReactNode {
  const t = useText();
  const menu = useMenuText();
  const list = useLinkedList();
  const [queue, setQueue] = useLinkedQueue('WAITING');
  const policy = trpc.approvals.policy.useQuery(undefined, QUEUE_REFRESH).data;
  const requests = trpc.approvals.list.useQuery({ ...list.input, queue, pageSize: 10 }, QUEUE_REFRESH);
  const isWaiting = queue === 'WAITING';
  return (
    <TitledPage
      title={menu('approvals')}
      description={policy && t(policy.enabled ? 'introOn' : 'introOff')}
      actions={<IfAllowed to="approvals.savePolicy">{policy && <PolicyButton policy={policy} />}</IfAllowed>}
    >
      <div className={styles.tools}>
        <SegmentedChoice
          options={QUEUES}
          labelOf={(option) => t(option === 'WAITING' ? 'waitingQueue' : 'history')}
          value={queue}
          onChange={(chosen) => {
            setQueue(chosen);
            list.setPageNo(1);
          }}
        />
        <SearchBox list={list} hint={t('search')} />
      </div>
      <Paged list={list} query={requests} empty={t(isWaiting ? 'none' : 'noHistory')}>
        {(rows) => rows.map((request) => <RequestCard key={request.id} request={request} />)}
      </Paged>
    </TitledPage>
  );
}
