import type { StatementBalance } from '@partbook/contracts';
import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useApiQuery } from '@/shared/api/hooks';
import { DataTable, type Column } from '@/shared/components/data-table';
import { Pager } from '@/shared/components/pager';
import { QueryPanel } from '@/shared/components/panel-state';
import { AssetName } from '@/shared/components/part-title';
import { Section } from '@/shared/components/titled-page';
import { formatBooked } from './format';
import { BALANCE_FIGURES } from './statement-totals';
import styles from './statements.module.css';
import { useText } from './texts';

export function Balances({ month, onOpen }: { month: string; onOpen: (unit: string) => void }): ReactNode {
  const t = useText();
  const [pageNo, setPageNo] = useState(1);
  const query = useApiQuery(
    'statementBalances',
    { month, pageNo, pageSize: 50 },
    { placeholderData: keepPreviousData },
  );
  const columns: Column<StatementBalance>[] = [
    {
      title: t('asset'),
      isLead: true,
      render: ({ unit }) => (
        <button type="button" className={styles.link} onClick={() => onOpen(unit)}>
          <AssetName unit={unit} />
        </button>
      ),
    },
    ...BALANCE_FIGURES.map((name): Column<StatementBalance> => ({
      title: t(name),
      align: 'right',
      render: (balance) => formatBooked(balance[name], balance.unit),
    })),
  ];
  return (
    <Section flush>
      <QueryPanel query={query} empty={t('noBalances')}>
        {(page) => (
          <>
            <DataTable
              label={t('balances')}
              columns={columns}
              rows={page.content}
              rowKey={({ unit }) => unit}
            />
            <Pager page={page} onChange={setPageNo} />
          </>
        )}
      </QueryPanel>
    </Section>
  );
}
