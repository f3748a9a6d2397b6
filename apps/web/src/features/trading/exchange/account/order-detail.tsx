import { averagePrice, type Fill } from '@partbook/contracts';
import type { ReactNode } from 'react';
import { useApiQuery } from '@/shared/api/hooks';
import { DataTable, type Column } from '@/shared/components/data-table';
import { QueryPanel } from '@/shared/components/panel-state';
import { priceColumn } from '@/shared/components/price';
import { formatAmount, formatScaled } from '@/shared/format/number';
import { formatDateTime } from '@/shared/format/time';
import { formatMarketPrice, formatPiecePrice, hasShopPrices } from '@/shared/format/money';
import { usePartWords } from '@/shared/i18n/part-words';
import { useText } from '../texts';
import styles from './account.module.css';
import type { OrderRow } from './order-figures';

export function OrderDetail({ order }: { order: OrderRow }): ReactNode {
  const t = useText();
  const query = useApiQuery('orderDetail', { id: order.orderId });
  const average = averagePrice(order, order.market?.priceScale);
  const formatSum = hasShopPrices(order.market) ? formatPiecePrice : formatAmount;
  const summary = [
    t('orderId', { id: order.orderId }),
    ...(order.triggeredTime === null
      ? []
      : [t('triggeredAt', { time: formatDateTime(order.triggeredTime) })]),
    ...(average ? [`${t('averagePrice')} ${formatMarketPrice(average, order.market)}`] : []),
    `${t('total')} ${formatSum(order.turnover)}`,
    `${t('fee')} ${formatSum(order.fee)}`,
    ...(order.cancelReason ? [t(order.cancelReason)] : []),
  ];
  return (
    <>
      <p className={styles.summary}>{summary.join(' · ')}</p>
      <QueryPanel query={query}>
        {({ detail }) => detail.length > 0 && <Fills fills={detail} market={order.market} />}
      </QueryPanel>
    </>
  );
}

function Fills({ fills, market }: { fills: Fill[]; market: OrderRow['market'] }): ReactNode {
  const t = useText();
  const words = usePartWords();

  function moneyColumn(title: string, figureOf: (fill: Fill) => string, decimals?: number): Column<Fill> {
    if (hasShopPrices(market)) return priceColumn(title, fills, figureOf);
    return { title, align: 'right', render: (fill) => formatScaled(figureOf(fill), decimals) };
  }

  const lotsColumn: Column<Fill> = {
    title: t('fillLots'),
    render: ({ lots }) =>
      lots.map(({ lotId, dateCode, quantity }) => (
        <div key={lotId}>{t('fillLot', { dateCode, lotId, pieces: words.pieces(quantity) })}</div>
      )),
  };
  const columns: Column<Fill>[] = [
    { title: t('time'), render: (fill) => formatDateTime(fill.time) },
    { title: t('role'), render: (fill) => t(fill.role) },
    ...(fills.some(({ lots }) => lots.length > 0) ? [lotsColumn] : []),
    moneyColumn(t('price'), (fill) => fill.price, market?.priceScale),
    { title: t('amount'), align: 'right', render: (fill) => formatScaled(fill.amount, market?.amountScale) },
    moneyColumn(t('total'), (fill) => fill.turnover),
    moneyColumn(t('fee'), (fill) => fill.fee),
  ];
  return <DataTable label={t('fills')} columns={columns} rows={fills} rowKey={(fill) => fill.tradeId} />;
}
