import { Select } from 'antd';
import { useState, type ReactNode } from 'react';
import { DataTable, type Column } from '@/shared/components/data-table';
import { Section, TitledPage } from '@/shared/components/titled-page';
import { monthsBetween } from '@/shared/format/months';
import { saveSentFile } from '../api/save-sent-file';
import { trpc, trpcClient, type Outputs } from '../api/trpc';
import { ActionButton, Buttons } from '../components/action-button';
import { ConsoleQueryPanel } from '../components/console-query-panel';
import { fullAmount } from '../components/form-values';
import { useMenuText } from '../locales/menu';
import { useConsoleText } from '../texts';
import { useText } from './texts';

type Row = Outputs['books']['trialBalance'][number];

const FIGURES = ['opening', 'debits', 'credits', 'closing'] as const;

export function BooksPage(): ReactNode {
  const t = useText();
  const title = useMenuText()('monthlyBooks');
  const months = trpc.books.months.useQuery();
  return (
    <TitledPage title={title} description={t('booksIntro')}>
      <ConsoleQueryPanel query={months}>{(range) => <TrialBalance {...range} />}</ConsoleQueryPanel>
    </TitledPage>
  );
}

function TrialBalance({ first, current }: Outputs['books']['months']): ReactNode {
  const t = useText();
  const words = useConsoleText();
  const [month, setMonth] = useState(current);
  const balances = trpc.books.trialBalance.useQuery({ month }, { refetchOnWindowFocus: false });
  const columns: Column<Row>[] = [
    { title: words('asset'), render: ({ unit }) => unit },
    { title: t('ledgerAccount'), render: ({ name }) => name },
    ...FIGURES.map((figure): Column<Row> => ({
      title: t(figure),
      align: 'right',
      render: (row) => fullAmount(row[figure]),
    })),
  ];
  const actions = (
    <Buttons>
      <Select
        aria-label={t('month')}
        value={month}
        options={monthsBetween(first, current).map((value) => ({ value, label: value }))}
        popupMatchSelectWidth={false}
        onChange={setMonth}
      />
      {(['exportTrialBalance', 'exportJournal'] as const).map((name) => (
        <ActionButton
          key={name}
          done={null}
          action={async () => saveSentFile(await trpcClient.books[name].query({ month }))}
        >
          {t(name)}
        </ActionButton>
      ))}
    </Buttons>
  );
  return (
    <Section flush title={t('trialBalance')} actions={actions}>
      <ConsoleQueryPanel query={balances} empty={t('noMovements')}>
        {(rows) => (
          <DataTable
            label={t('trialBalance')}
            rows={rows}
            rowKey={({ unit, account }) => `${unit} ${account}`}
            columns={columns}
          />
        )}
      </ConsoleQueryPanel>
    </Section>
  );
}
