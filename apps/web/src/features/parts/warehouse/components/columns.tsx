import type { Grade } from '@partbook/contracts';
import type { Column } from '@/shared/components/data-table';
import { PartTitle } from '@/shared/components/part-title';
import { formatAmount } from '@/shared/format/number';
import { useText } from '../texts';

export function piecesColumn<Row>(title: string, figureOf: (row: Row) => string | null): Column<Row> {
  return { title, align: 'right', render: (row) => formatAmount(figureOf(row)) };
}

export function usePartColumn(): Column<{ mpn: string; manufacturer: string; grade: Grade }> {
  const t = useText();
  return {
    title: t('part'),
    render: ({ mpn, manufacturer, grade }) => <PartTitle part={{ mpn, brand: manufacturer, grade }} />,
  };
}
