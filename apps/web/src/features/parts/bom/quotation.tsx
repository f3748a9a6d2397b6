import { FileTextOutlined } from '@ant-design/icons';
import type { PricedLot } from '@partbook/contracts';
import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { Price } from '@/shared/components/price';
import { exact, multiply } from '@/shared/format/exact';
import { formatAmount } from '@/shared/format/number';
import { formatDate, formatDateTime, formatTime } from '@/shared/format/time';
import { formatMoney, piecePriceDecimals } from '@/shared/format/money';
import { usePartWords } from '@/shared/i18n/part-words';
import { PaperDialog } from '../papers/paper-dialog';
import { useBuyer } from '../papers/use-buyer';
import { useSeller } from '../papers/use-seller';
import { nameOf, useQuoteWords } from './quote-words';
import { useText } from './texts';
import type { Basket, Priceable, Row } from './use-quote';

const NAMES_LISTED = 30;

interface QuotationProps {
  quote: Priceable;
  basket: Basket;
  /** A visitor, and whoever follows a read-only link, is not named on the paper. */
  namesBuyer?: boolean;
  onClose: () => void;
}

/** The paper holds still at the prices of the moment when it was opened. */
export function QuotationButton({
  basket,
  ...props
}: Pick<QuotationProps, 'quote' | 'namesBuyer'> & { basket: Basket | undefined }): ReactNode {
  const t = useText();
  const [shown, setShown] = useState<Basket>();
  return (
    <>
      <Button
        icon={<FileTextOutlined aria-hidden />}
        disabled={!basket?.priced.length}
        onClick={() => setShown(basket)}
      >
        {t('quotation')}
      </Button>
      {shown && <Quotation {...props} basket={shown} onClose={() => setShown(undefined)} />}
    </>
  );
}

/** A quotation is not stored, so its number is the moment of its prices. */
function numberAt(time: number): string {
  return `Q${formatDate(time).replaceAll('-', '')}-${formatTime(time).replaceAll(':', '')}`;
}

function Quotation({ quote, basket, namesBuyer, onClose }: QuotationProps): ReactNode {
  const t = useText();
  const words = useQuoteWords();
  const partWords = usePartWords();
  const seller = useSeller();
  const buyer = useBuyer();
  const decimals = piecePriceDecimals(basket.priced.flatMap(({ lots }) => lots.map(({ price }) => price)));

  // One row for each lot and price, so that every row multiplies out.
  const rowOf = (
    row: Row,
    { lotId, dateCode, price, quantity }: PricedLot,
  ): { key: string; cells: ReactNode[] } => ({
    key: `${lotId} ${price}`,
    cells: [
      row.mpn,
      row.part && partWords.brand(row.part),
      row.option?.grade,
      dateCode,
      formatAmount(quantity),
      <Price key="price" value={price} decimals={decimals} />,
      formatMoney(multiply(exact(price), exact(quantity))),
    ],
  });

  function listed(names: string[]): string {
    return [...names.slice(0, NAMES_LISTED), ...(names.length > NAMES_LISTED ? ['…'] : [])].join('; ');
  }
  const short = basket.priced
    .filter(({ shortfall }) => shortfall !== '0')
    .map(({ mpn, shortfall }) => `${mpn} (${t('shortBy', { count: formatAmount(shortfall) })})`);
  const leftOut = basket.leftOut.map((row) => nameOf(row) ?? t('unnamed'));

  return (
    <PaperDialog
      title={t('quotation')}
      number={numberAt(basket.time)}
      time={basket.time}
      parties={namesBuyer ? [seller, buyer] : [seller]}
      facts={[
        [t('project'), quote.name],
        [t('terms'), words.terms(quote)],
      ]}
      columns={[
        { title: t('mpn') },
        { title: t('manufacturer') },
        { title: t('grade') },
        { title: t('dateCode') },
        { title: t('pieces'), isFigure: true },
        { title: t('unitPrice'), isFigure: true },
        { title: t('cost'), isFigure: true },
      ]}
      rows={basket.priced.flatMap((row) => row.lots.map((lot) => rowOf(row, lot)))}
      totals={[
        [t('goods'), formatMoney(basket.goods)],
        [t('tradingFees'), formatMoney(basket.fees)],
        [words.vat(basket), formatMoney(basket.vat)],
        [t('total'), formatMoney(basket.total)],
      ]}
      notes={[
        short.length > 0 ? t('paperShort', { count: short.length, names: listed(short) }) : null,
        leftOut.length > 0 ? t('paperLeftOut', { count: leftOut.length, names: listed(leftOut) }) : null,
        exact(basket.deliveryFee) > 0n ? t('paperDelivery', { fee: formatMoney(basket.deliveryFee) }) : null,
        t('paperValidity', { time: formatDateTime(basket.time) }),
      ]}
      onClose={onClose}
    />
  );
}
