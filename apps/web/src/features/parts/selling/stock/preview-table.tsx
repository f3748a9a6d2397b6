import type { OfferPreview } from '@partbook/contracts';
import type { ReactNode } from 'react';
import type { Column } from '@/shared/components/data-table';
import { LocallyPagedTable } from '@/shared/components/local-paging';
import { PartTitle } from '@/shared/components/part-title';
import { divide, exact, ONE } from '@/shared/format/exact';
import { formatAmount, formatChange, UNKNOWN } from '@/shared/format/number';
import { formatPiecePrice, formatMoney } from '@/shared/format/money';
import { usePartWords } from '@/shared/i18n/part-words';
import { useText } from '../texts';
import { isReadable, type OfferChange } from './edits';
import styles from './stock.module.css';
import { TwoLines } from './two-lines';

export type PreviewedChange = OfferChange &
  Pick<OfferPreview, 'status' | 'offered' | 'sold' | 'proceeds' | 'message' | 'farFrom'>;

export function PreviewTable({ changes }: { changes: PreviewedChange[] }): ReactNode {
  const t = useText();
  const columns: Column<PreviewedChange>[] = [
    { title: t('part'), render: ({ row }) => <PartTitle part={row} /> },
    { title: t('dateCode'), render: ({ row }) => <TwoLines note={`#${row.lotId}`}>{row.dateCode}</TwoLines> },
    { title: t('priceNow'), align: 'right', render: ({ row }) => formatPiecePrice(row.price) },
    { title: t('newPrice'), align: 'right', render: (change) => <NewPrice {...change} /> },
    {
      title: t('onOffer'),
      align: 'right',
      render: ({ row, offered }) =>
        offered === row.offered
          ? formatAmount(offered)
          : `${formatAmount(row.offered)} → ${formatAmount(offered)}`,
    },
    { title: t('remarks'), render: (change) => <Remarks {...change} /> },
  ];
  return (
    <div className={`${styles.sheet} ${styles.preview}`}>
      <LocallyPagedTable
        label={t('preview')}
        columns={columns}
        rows={changes}
        rowKey={({ row }) => row.lotId}
      />
    </div>
  );
}

function NewPrice({ row, offer, status }: PreviewedChange): ReactNode {
  const t = useText();
  if (status === 'WITHDRAWN' || offer.price === null) return t('withdrawn');
  if (!isReadable(offer)) return offer.price;
  const change = row.price && formatChange(divide(exact(offer.price), exact(row.price)) - ONE);
  return (
    <TwoLines note={change}>
      <b>{formatPiecePrice(offer.price)}</b>
    </TwoLines>
  );
}

function Remarks({ message, farFrom, sold, proceeds }: PreviewedChange): ReactNode {
  const t = useText();
  const words = usePartWords();
  if (!message && !farFrom && sold === '0') return UNKNOWN;
  return (
    <div className={styles.remarks}>
      {message && <div className={styles.refusal}>{message}</div>}
      {farFrom && <div className={styles.caution}>{t('farFrom', { price: formatPiecePrice(farFrom) })}</div>}
      {sold !== '0' && (
        <div>{t('sellsAtOnce', { pieces: words.pieces(sold), proceeds: formatMoney(proceeds) })}</div>
      )}
    </div>
  );
}
