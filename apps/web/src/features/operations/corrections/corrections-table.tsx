import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useText as useCorrectionText } from '@/features/parts/corrections/texts';
import { arrow, useCorrectionWords } from '@/features/parts/corrections/use-correction-words';
import { useText as useLotText } from '@/features/parts/warehouse/texts';
import type { Column } from '@/shared/components/data-table';
import { AssetName } from '@/shared/components/part-title';
import { formatAmount } from '@/shared/format/number';
import { formatDateTime } from '@/shared/format/time';
import { trpc, type Outputs } from '../api/trpc';
import { Buttons } from '../components/action-button';
import { Note, WrappedText } from '../components/facts';
import { KEEP_PREVIOUS_PAGE, PagedTable, type ListState } from '../components/list';
import { useConsoleText } from '../texts';
import { openLosses } from './losses-dialog';
import { useText } from './texts';

type Row = Outputs['corrections']['list']['content'][number];

interface CorrectionsTableProps {
  list: ListState;
  /** By default, all corrections. */
  of?: { lotId: string } | { stockTakeId: string };
}

export function CorrectionsTable({ list, of }: CorrectionsTableProps): ReactNode {
  const t = useText();
  const words = useConsoleText();
  const lot = useLotText();
  const shared = useCorrectionText();
  const describe = useCorrectionWords();
  const query = trpc.corrections.list.useQuery({ ...list.input, ...of }, KEEP_PREVIOUS_PAGE);

  function change(row: Row): ReactNode {
    const { line, before, after, reason } = row;
    const pieces = !line && before !== after && arrow(formatAmount(before), formatAmount(after));
    return (
      <WrappedText>
        {[pieces, ...describe(row)].filter(Boolean).join(' · ')}
        <Note>{lot('reasonIs', { reason })}</Note>
      </WrappedText>
    );
  }

  const columns: Column<Row>[] = [
    {
      title: shared('number'),
      render: ({ number, time }) => (
        <>
          {number}
          <Note>{formatDateTime(time)}</Note>
        </>
      ),
    },
    {
      title: shared('kind'),
      render: ({ kind, operator }) => (
        <>
          {shared(kind)}
          <Note>{operator}</Note>
        </>
      ),
    },
    { title: lot('lot'), render: ({ lotId, line }) => line?.consignment ?? `#${lotId}` },
    { title: lot('part'), render: ({ unit }) => <AssetName unit={unit} /> },
    { title: shared('change'), render: change },
    {
      title: words('actions'),
      align: 'right',
      render: (row) =>
        row.lost !== '0' && (
          <Buttons>
            <Button size="small" onClick={() => openLosses(row)}>
              {t(row.openLosses > 0 ? 'compensate' : 'losses')}
            </Button>
          </Buttons>
        ),
    },
  ];
  return (
    <PagedTable
      list={list}
      query={query}
      empty={t('none')}
      label={shared('title')}
      columns={columns}
      rowKey={({ id }) => id}
    />
  );
}
