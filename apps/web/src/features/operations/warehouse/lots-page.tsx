import { useState, type ReactNode } from 'react';
import { piecesColumn } from '@/features/parts/warehouse/components/columns';
import { LotStatusTag } from '@/features/parts/warehouse/components/status-tags';
import { useText as useWarehouseText } from '@/features/parts/warehouse/texts';
import type { Column } from '@/shared/components/data-table';
import { AssetName, useNames } from '@/shared/components/part-title';
import { TitledPage, Section } from '@/shared/components/titled-page';
import { UNKNOWN } from '@/shared/format/number';
import { classNames } from '@/shared/format/text';
import { trpc } from '../api/trpc';
import { ActionButton, Buttons } from '../components/action-button';
import { KEEP_PREVIOUS_PAGE, PagedTable, SearchBox, useLinkedList } from '../components/list';
import { SegmentedChoice } from '../components/segmented-choice';
import { CorrectMenu } from '../corrections/correct-menu';
import { openLosses } from '../corrections/losses-dialog';
import { useMenuText } from '../locales/menu';
import { useConsoleText } from '../texts';
import { TraceButton, type Lot } from './lot-trace';
import { ReasonDialog } from './reason-dialog';
import { useText } from './texts';
import styles from './warehouse.module.css';

const VIEWS = ['ALL', 'QUARANTINED', 'WRITTEN_OFF'] as const;

export function LotsPage(): ReactNode {
  const t = useText();
  const menu = useMenuText();
  const words = useConsoleText();
  const shared = useWarehouseText();
  const list = useLinkedList();
  const [view, setView] = useState<(typeof VIEWS)[number]>('ALL');
  const query = trpc.warehouse.lots.list.useQuery(
    { ...list.input, status: view === 'ALL' ? undefined : view },
    KEEP_PREVIOUS_PAGE,
  );

  const columns: Column<Lot>[] = [
    { title: shared('lot'), render: ({ lotId }) => `#${lotId}` },
    { title: shared('part'), render: ({ unit }) => <AssetName unit={unit} /> },
    {
      title: t('codes'),
      render: ({ dateCode, makerLotCode }) => (
        <>
          {dateCode}
          <span className={classNames(styles.clipped, 'muted')} title={makerLotCode}>
            {makerLotCode}
          </span>
        </>
      ),
    },
    { title: words('status'), render: ({ status }) => <LotStatusTag status={status} /> },
    { title: t('bin'), render: ({ bin }) => bin || UNKNOWN },
    piecesColumn(t('held'), (lot) => lot.held),
    piecesColumn(t('shipped'), (lot) => lot.shipped),
    { title: words('actions'), align: 'right', render: (lot) => <LotActions lot={lot} /> },
  ];
  return (
    <TitledPage title={menu('lots')} description={t('lotsIntro')}>
      <div className={styles.tools}>
        <SegmentedChoice
          options={VIEWS}
          labelOf={(option) => (option === 'ALL' ? t('ALL') : shared(`lot${option}`))}
          value={view}
          onChange={setView}
        />
        <SearchBox list={list} hint={t('lotSearch')} />
      </div>
      <Section flush>
        <PagedTable
          list={list}
          query={query}
          empty={t('noLots')}
          label={menu('lots')}
          columns={columns}
          rowKey={({ lotId }) => lotId}
        />
      </Section>
    </TitledPage>
  );
}

function LotActions({ lot }: { lot: Lot }): ReactNode {
  const t = useText();
  const quarantine = trpc.warehouse.lots.quarantine.useMutation();
  const release = trpc.warehouse.lots.release.useMutation();
  const writeOff = trpc.warehouse.lots.writeOff.useMutation();
  const { lotId, unit, status } = lot;
  const nameOf = useNames([unit]);
  const dialog = { subject: t('lotTitle', { lotId, unit: nameOf(unit) }), size: 'small' } as const;
  return (
    <Buttons>
      <TraceButton lot={lot} />
      <CorrectMenu lot={lot} />
      {status === 'AVAILABLE' && (
        <ReasonDialog
          {...dialog}
          label={t('quarantine')}
          description={t('quarantineNote')}
          onSubmit={(reason) => quarantine.mutateAsync({ lotId, reason })}
        />
      )}
      {status === 'QUARANTINED' && (
        <>
          <ActionButton
            {...dialog}
            confirm={t('confirmRelease')}
            action={() => release.mutateAsync({ lotId })}
          >
            {t('release')}
          </ActionButton>
          <ReasonDialog
            {...dialog}
            label={t('writeOff')}
            description={t('writeOffNote')}
            onSubmit={(reason) => writeOff.mutateAsync({ lotId, reason }).then(openLosses)}
          />
        </>
      )}
    </Buttons>
  );
}
