import type { ReactNode } from 'react';
import { DataTable, type Column } from '@/shared/components/data-table';
import { Section } from '@/shared/components/titled-page';
import { formatAmount, formatFixed } from '@/shared/format/number';
import { trpc, type Outputs } from '../api/trpc';
import { Facts } from '../components/facts';
import { useText } from './texts';

type Period = NonNullable<Outputs['overview']['business']>['periods'][number];

/** Sales, fees and stock. An exchange whose parts have no currency yet has none. */
export function Business(): ReactNode {
  const t = useText();
  const business = trpc.overview.business.useQuery(undefined, { refetchOnWindowFocus: false }).data;
  if (!business) return null;

  const { unit, periods, stock } = business;
  const columns: Column<Period>[] = [
    {
      title: t('period'),
      render: ({ days }) => (days === 1 ? t('lastDay') : t('lastDays', { count: days })),
    },
    { title: t('sales', { unit }), align: 'right', render: ({ sales }) => formatFixed(sales, 2) },
    { title: t('partTrades'), align: 'right', render: ({ trades }) => formatAmount(String(trades)) },
    { title: t('fees', { unit }), align: 'right', render: ({ fees }) => formatFixed(fees, 2) },
  ];
  return (
    <>
      <Section flush title={t('business')}>
        <DataTable
          label={t('business')}
          rows={periods}
          rowKey={({ days }) => String(days)}
          columns={columns}
        />
      </Section>
      <Section title={t('stock')}>
        <Facts
          facts={[
            [t('lots'), formatAmount(String(stock.lots))],
            [t('pieces'), formatAmount(stock.pieces)],
            [t('offered'), formatAmount(stock.offered)],
          ]}
        />
      </Section>
    </>
  );
}
