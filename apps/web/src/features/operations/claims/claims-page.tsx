import type { ReactNode } from 'react';
import { TitledPage } from '@/shared/components/titled-page';
import { QUEUE_REFRESH } from '../api/counts';
import { trpc } from '../api/trpc';
import { Paged, SearchBox, useLinkedList, useLinkedQueue } from '../components/list';
import { SegmentedChoice } from '../components/segmented-choice';
import { useMenuText } from '../locales/menu';
import styles from '../warehouse/warehouse.module.css';
import { ClaimCard } from './claim-card';
import { useText } from './texts';

const QUEUES = ['OPEN', 'ALL'] as const;
type Queue = (typeof QUEUES)[number];

export function ClaimsPage(): ReactNode {
  const t = useText();
  const menu = useMenuText();
  const list = useLinkedList();
  const [queue, setQueue] = useLinkedQueue<Queue>('OPEN');
  const query = trpc.claims.list.useQuery({ ...list.input, queue, pageSize: 5 }, QUEUE_REFRESH);

  function show(chosen: Queue): void {
    setQueue(chosen);
    list.setPageNo(1);
  }

  function showLot(lotId: string): void {
    list.setTyped(`#${lotId}`);
    show('ALL');
  }

  return (
    <TitledPage title={menu('claims')} description={t('intro')}>
      <div className={styles.tools}>
        <SegmentedChoice options={QUEUES} labelOf={t} value={queue} onChange={show} />
        <SearchBox list={list} hint={t('search')} />
      </div>
      <Paged list={list} query={query} empty={t('noClaims')}>
        {(claims) => claims.map((claim) => <ClaimCard key={claim.id} claim={claim} onShowLot={showLot} />)}
      </Paged>
    </TitledPage>
  );
}
