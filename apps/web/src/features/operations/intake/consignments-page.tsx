import type { ReactNode } from 'react';
import { Link, Route, Routes } from 'react-router-dom';
import type { Column } from '@/shared/components/data-table';
import { Section, TitledPage } from '@/shared/components/titled-page';
import { formatDateTime } from '@/shared/format/time';
import { QUEUE_REFRESH } from '../api/counts';
import { trpc, type Outputs } from '../api/trpc';
import { MemberLink } from '../components/facts';
import { PagedTable, SearchBox, useList } from '../components/list';
import { useMenuText } from '../locales/menu';
import { CodeFinder, consignmentPath } from '../scanning/code-finder';
import { useConsoleText } from '../texts';
import { useText as useWarehouseText } from '../warehouse/texts';
import { ConsignmentPage } from './consignment-page';
import { STEPS } from './found-line';
import { useText } from './texts';

type Row = Outputs['warehouse']['consignments']['list']['content'][number];

export function ConsignmentsPage(): ReactNode {
  return (
    <Routes>
      <Route index element={<ConsignmentList />} />
      <Route path=":id" element={<ConsignmentPage />} />
    </Routes>
  );
}

function ConsignmentList(): ReactNode {
  const t = useText();
  const words = useConsoleText();
  const warehouse = useWarehouseText();
  const title = useMenuText()('consignments');
  const list = useList();
  const query = trpc.warehouse.consignments.list.useQuery(list.input, QUEUE_REFRESH);
  const columns: Column<Row>[] = [
    {
      title: warehouse('consignment'),
      render: ({ id, number }) => <Link to={consignmentPath(id)}>{number}</Link>,
    },
    { title: words('member'), render: (row) => <MemberLink {...row} /> },
    { title: words('time'), render: ({ time }) => formatDateTime(time) },
    {
      title: t('lines'),
      align: 'right',
      render: ({ lineCounts }) => Object.values(lineCounts).reduce((sum, count) => sum + count, 0),
    },
    ...STEPS.map((step): Column<Row> => ({
      title: t(`waiting${step}`),
      align: 'right',
      render: ({ lineCounts }) => lineCounts[step] ?? 0,
    })),
  ];
  return (
    <TitledPage
      title={title}
      description={t('intro')}
      actions={<SearchBox list={list} hint={warehouse('lineSearch')} />}
    >
      <CodeFinder hint={t('boxHint')} />
      <Section flush>
        <PagedTable
          list={list}
          query={query}
          empty={t('noConsignments')}
          label={title}
          columns={columns}
          rowKey={({ id }) => id}
        />
      </Section>
    </TitledPage>
  );
}
