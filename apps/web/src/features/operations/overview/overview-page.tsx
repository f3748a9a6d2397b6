import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { useApiQuery } from '@/shared/api/hooks';
import { QueryPanel } from '@/shared/components/panel-state';
import { TitledPage, Section } from '@/shared/components/titled-page';
import { formatAmount } from '@/shared/format/number';
import { formatDateTime } from '@/shared/format/time';
import { useCounts } from '../api/counts';
import { useMay } from '../api/permissions';
import { trpc } from '../api/trpc';
import { Facts, type Fact } from '../components/facts';
import { PausedNotice } from '../components/paused-notice';
import { useMenuText } from '../locales/menu';
import { Business } from './business';
import { Checklist } from './checklist';
import { QueueTiles } from './queue-tiles';
import { useText } from './texts';

export function OverviewPage(): ReactNode {
  const t = useText();
  const menu = useMenuText();
  const may = useMay();
  const counts = useCounts();
  const totals = useApiQuery('indexInfo', {});
  const backup = trpc.overview.backup.useQuery(undefined, { enabled: may('overview.backup') }).data;
  return (
    <TitledPage title={menu('overview')}>
      {counts?.reconciliations === 1 && <PausedNotice />}
      {backup?.isOverdue && <Alert type="warning" showIcon title={t('backupOverdue')} />}
      <QueueTiles />
      {may('checklist') && <Checklist />}
      {may('overview.business') && <Business />}
      <Section title={t('totals')}>
        <QueryPanel query={totals}>
          {({ members, markets, trades24h, turnover24h }) => (
            <Facts
              facts={[
                [menu('members'), members],
                [menu('markets'), markets],
                [t('trades'), trades24h],
                ...turnover24h.map(({ unit, amount }): Fact => [
                  t('turnover', { unit }),
                  formatAmount(amount, 2),
                ]),
                [
                  t('lastBackup'),
                  backup && (backup.time === null ? t('noBackup') : formatDateTime(backup.time)),
                ],
              ]}
            />
          )}
        </QueryPanel>
      </Section>
    </TitledPage>
  );
}
