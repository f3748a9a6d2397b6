import type { InvoiceLine } from '@partbook/contracts';
import type { Column } from '@/shared/components/data-table';
import { UNKNOWN } from '@/shared/format/number';
import { formatDate } from '@/shared/format/time';
import { formatMoney } from '@/shared/format/money';
import { useText } from './texts';

/** What follows a purchase's number, which each list shows in its own way. */
export function useLineColumns(): Column<InvoiceLine>[] {
  const t = useText();
  return [
    { title: t('date'), render: ({ time }) => formatDate(time) },
    { title: t('paid'), align: 'right', render: ({ paid }) => formatMoney(paid) },
    {
      title: t('refunded'),
      align: 'right',
      render: ({ refunded }) => (refunded === '0' ? UNKNOWN : formatMoney(refunded)),
    },
    { title: t('toInvoice'), align: 'right', render: ({ amount }) => <strong>{formatMoney(amount)}</strong> },
  ];
}
