import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { piecesColumn, usePartColumn } from '@/features/parts/warehouse/components/columns';
import { LineStatusTag } from '@/features/parts/warehouse/components/status-tags';
import { useText as useWarehouseText } from '@/features/parts/warehouse/texts';
import type { Column } from '@/shared/components/data-table';
import { Section } from '@/shared/components/titled-page';
import { QUEUE_REFRESH } from '../api/counts';
import { trpc, type Inputs, type Outputs } from '../api/trpc';
import { Buttons } from '../components/action-button';
import { MemberLink, WrappedText } from '../components/facts';
import { PagedTable, type ListState } from '../components/list';
import { RecountLineButton } from '../corrections/recount-line';
import { consignmentPath } from '../scanning/code-finder';
import { useConsoleText } from '../texts';
import { ReasonDialog } from './reason-dialog';
import { useText } from './texts';

export type Line = Outputs['warehouse']['lines']['list']['content'][number];
export type LineQueue = Inputs['warehouse']['lines']['list']['queue'];

interface LinesTableProps {
  queue: LineQueue;
  list: ListState;
  empty: string;
  /** The button for the line's next step. */
  next: (line: Line) => ReactNode;
}

export function LinesTable({ queue, list, empty, next }: LinesTableProps): ReactNode {
  const t = useText();
  const words = useConsoleText();
  const shared = useWarehouseText();
  const query = trpc.warehouse.lines.list.useQuery({ ...list.input, queue }, QUEUE_REFRESH);

  const actions = (line: Line): ReactNode => (
    <Buttons>
      <RecountLineButton line={line} />
      {(queue === 'PROPOSED' || queue === 'ANNOUNCED') && <DeclineButton line={line} />}
      {queue !== 'CLOSED' && next(line)}
    </Buttons>
  );
  const columns: Column<Line>[] = [
    {
      title: t('consignment'),
      render: ({ consignmentId, number }) => <Link to={consignmentPath(consignmentId)}>{number}</Link>,
    },
    { title: words('member'), render: (line) => <MemberLink {...line} /> },
    usePartColumn(),
    { title: shared('dateCode'), render: ({ dateCode }) => dateCode },
    piecesColumn(shared('announced'), (line) => line.announced),
  ];
  if (queue === 'RECEIVED' || queue === 'CLOSED')
    columns.push(piecesColumn(shared('counted'), (line) => line.counted));
  if (queue === 'CLOSED') {
    columns.push(
      piecesColumn(shared('accepted'), (line) => line.accepted),
      { title: words('status'), align: 'right', render: ({ status }) => <LineStatusTag status={status} /> },
    );
  }
  columns.push({ title: words('actions'), align: 'right', render: actions });

  function detail({ reason, remark }: Line): ReactNode {
    const text = reason ? shared('reasonIs', { reason }) : remark && t('remarkIs', { remark });
    return text && <WrappedText>{text}</WrappedText>;
  }

  return (
    <Section flush>
      <PagedTable
        list={list}
        query={query}
        empty={empty}
        label={t('consignment')}
        columns={columns}
        rowKey={({ id }) => id}
        detail={detail}
      />
    </Section>
  );
}

export function DeclineButton({ line }: { line: Pick<Line, 'id' | 'mpn'> }): ReactNode {
  const t = useText();
  const decline = trpc.warehouse.lines.decline.useMutation();
  return (
    <ReasonDialog
      label={t('decline')}
      subject={line.mpn}
      size="small"
      onSubmit={(reason) => decline.mutateAsync({ lineId: line.id, reason })}
    />
  );
}
