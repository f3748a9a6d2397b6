import { lotNumber } from '@partbook/contracts';
import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { piecesColumn, usePartColumn } from '@/features/parts/warehouse/components/columns';
import { LineStatusTag } from '@/features/parts/warehouse/components/status-tags';
import { useText as useLotText } from '@/features/parts/warehouse/texts';
import type { Column } from '@/shared/components/data-table';
import { StatusTag } from '@/shared/components/status-tag';
import { Section } from '@/shared/components/titled-page';
import { formatAmount, UNKNOWN } from '@/shared/format/number';
import { QUEUE_REFRESH } from '../api/counts';
import { trpc } from '../api/trpc';
import { Buttons } from '../components/action-button';
import { WrappedText } from '../components/facts';
import { KEEP_PREVIOUS_PAGE, PagedTable, SearchBox, useList } from '../components/list';
import { SegmentedChoice } from '../components/segmented-choice';
import { RecountLineButton } from '../corrections/recount-line';
import { useConsoleText } from '../texts';
import { DeclineButton } from '../warehouse/lines-table';
import { AddPart } from '../warehouse/proposals-page';
import { useText as useWarehouseText } from '../warehouse/texts';
import styles from '../warehouse/warehouse.module.css';
import { openFinding } from './finding-dialog';
import { isUncounted, piecesFound, type FoundLine } from './found-line';
import { useText } from './texts';

const VIEWS = ['ALL', 'OPEN', 'UNCHECKED', 'DIFFERING'] as const;

export function FoundLines({ id }: { id: string }): ReactNode {
  const t = useText();
  const words = useConsoleText();
  const lot = useLotText();
  const warehouse = useWarehouseText();
  const list = useList();
  const [view, setView] = useState<(typeof VIEWS)[number]>('ALL');
  const query = trpc.warehouse.consignments.lines.useQuery(
    { ...list.input, id, view },
    { ...QUEUE_REFRESH, ...KEEP_PREVIOUS_PAGE },
  );

  const columns: Column<FoundLine>[] = [
    usePartColumn(),
    { title: lot('dateCode'), render: ({ finding, dateCode }) => finding.dateCode ?? (dateCode || UNKNOWN) },
    piecesColumn(lot('announced'), (line) => line.announced),
    { title: t('found'), align: 'right', render: (line) => <PiecesFound line={line} /> },
    { title: words('status'), render: ({ status }) => <LineStatusTag status={status} /> },
    { title: words('actions'), align: 'right', render: (line) => <LineActions line={line} /> },
  ];

  function detail(line: FoundLine): ReactNode {
    const { finding, lotId } = line;
    const accepted = line.status === 'INSPECTED' ? line.accepted : finding.accepted;
    const reason = line.reason ?? finding.reason;
    const facts = [
      finding.grade && isUncounted(line) && finding.grade !== line.grade && lot(`grade${finding.grade}`),
      finding.makerLotCode && `${lot('makerLotCode')} ${finding.makerLotCode}`,
      finding.bin && `${warehouse('bin')} ${finding.bin}`,
      accepted && accepted !== piecesFound(line) && `${lot('accepted')} ${formatAmount(accepted)}`,
      reason && lot('reasonIs', { reason }),
    ].filter(Boolean);
    return (
      facts.length > 0 && (
        <WrappedText>{[lotId && lotNumber(lotId), ...facts].filter(Boolean).join(' · ')}</WrappedText>
      )
    );
  }

  return (
    <>
      <div className={styles.tools}>
        <SegmentedChoice
          options={VIEWS}
          labelOf={(option) => t(`view${option}`)}
          value={view}
          onChange={(chosen) => {
            setView(chosen);
            list.setPageNo(1);
          }}
        />
        <SearchBox list={list} hint={t('lineSearch')} />
      </div>
      <Section flush>
        <PagedTable
          list={list}
          query={query}
          empty={warehouse('noLines')}
          label={t('lines')}
          columns={columns}
          rowKey={(line) => line.id}
          detail={detail}
        />
      </Section>
    </>
  );
}

function PiecesFound({ line }: { line: FoundLine }): ReactNode {
  const t = useText();
  const isKnown = isUncounted(line) ? line.revision > 0 : line.unit !== null;
  if (!isKnown) return UNKNOWN;
  const pieces = piecesFound(line);
  return (
    <StatusTag tone={line.differs ? 'waiting' : 'good'}>
      {pieces === '0' ? t('notCome') : formatAmount(pieces)}
    </StatusTag>
  );
}

function LineActions({ line }: { line: FoundLine }): ReactNode {
  const t = useText();
  return (
    <Buttons>
      {line.status === 'PROPOSED' && <AddPart line={line} isMain={false} />}
      {isUncounted(line) && <DeclineButton line={line} />}
      <RecountLineButton line={line} />
      {(isUncounted(line) || line.status === 'RECEIVED') && (
        <Button size="small" onClick={() => openFinding(line)}>
          {t('change')}
        </Button>
      )}
    </Buttons>
  );
}
