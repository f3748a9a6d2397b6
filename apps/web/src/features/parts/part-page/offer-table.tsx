import { meetsDateCode } from '@partbook/contracts';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import type { Column } from '@/shared/components/data-table';
import { LocallyPagedTable } from '@/shared/components/local-paging';
import { priceColumn } from '@/shared/components/price';
import { formatAmount, UNKNOWN } from '@/shared/format/number';
import { formatPiecePrice } from '@/shared/format/money';
import { usePartWords } from '@/shared/i18n/part-words';
import styles from './part-page.module.css';
import { PhotosButton } from './part-picture';
import { useText } from './texts';
import type { GradedOffer } from './use-offers';
import type { Wish } from './use-wish';

interface Choosing {
  wish: Wish;
  onChange: (change: Wish) => void;
}

export function OfferTable({ offers, ...choosing }: Choosing & { offers: GradedOffer[] }): ReactNode {
  const t = useText();
  const words = usePartWords();
  const providerColumn: Column<GradedOffer> = {
    title: t('provider'),
    render: ({ provider }) => provider || UNKNOWN,
  };
  const columns: Column<GradedOffer>[] = [
    priceColumn(t('unitPrice'), offers, ({ price }) => price),
    { title: t('stock'), align: 'right', render: ({ quantity }) => formatAmount(quantity) },
    {
      title: t('dateCode'),
      render: (offer) => (
        <>
          <b>{offer.dateCode}</b>
          <small>
            {t('lotNumber', offer)}{' '}
            {offer.photos.length > 0 && <PhotosButton offer={offer}>{t('photos')}</PhotosButton>}
          </small>
        </>
      ),
    },
    {
      title: t('packaging'),
      render: ({ grade, packaging, amountStep }) => (
        <>
          {words.gradeInFull(grade)}
          <small>
            {[packaging, amountStep !== '1' && t('multiples', { step: formatAmount(amountStep) })]
              .filter(Boolean)
              .join(' · ')}
          </small>
        </>
      ),
    },
    ...(offers.some(({ provider }) => provider !== '') ? [providerColumn] : []),
    { title: t('storage'), render: (offer) => <StorageTerms offer={offer} /> },
    { title: t('choice'), align: 'right', render: (offer) => <ChooseLot offer={offer} {...choosing} /> },
  ];
  return (
    <LocallyPagedTable
      label={t('offers')}
      columns={columns}
      rows={offers}
      rowKey={({ lotId, price }) => `${lotId} ${price}`}
    />
  );
}

/** A lot's free days run from its arrival, whoever buys it. */
function StorageTerms({ offer }: { offer: GradedOffer }): ReactNode {
  const t = useText();
  if (offer.storageFeePerDay === '0') return t('storageFree');
  return (
    <>
      <span className={styles.unbroken}>
        {offer.freeDaysLeft === 0 ? t('storageNow') : t('storageFrom', { date: offer.billedFrom })}
      </span>
      <small>{t('storageRate', { rate: formatPiecePrice(offer.storageFeePerDay) })}</small>
    </>
  );
}

function ChooseLot({ offer, wish, onChange }: Choosing & { offer: GradedOffer }): ReactNode {
  const t = useText();
  const isChosen = offer.lotId === wish.lotId;
  if (!isChosen && wish.minDateCode && !meetsDateCode(offer, wish.minDateCode))
    return <span className="muted">{t('tooOld')}</span>;
  return (
    <Button
      size="small"
      type={isChosen ? 'primary' : 'default'}
      aria-pressed={isChosen}
      onClick={() =>
        onChange({ lotId: isChosen ? undefined : offer.lotId, grade: isChosen ? undefined : offer.grade })
      }
    >
      {t(isChosen ? 'chosenLot' : 'chooseLot')}
    </Button>
  );
}
