import { waitsForFall, type OrderFilter } from '@partbook/contracts';
import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useApiQuery } from '@/shared/api/hooks';
import { useMarkets } from '@/shared/api/markets';
import { DataTable, type Column } from '@/shared/components/data-table';
import { Pager } from '@/shared/components/pager';
import { QueryPanel } from '@/shared/components/panel-state';
import { MarketName } from '@/shared/components/part-title';
import { marketPriceColumn } from '@/shared/components/price';
import { formatAmount, formatScaled } from '@/shared/format/number';
import { classNames, splitSymbol } from '@/shared/format/text';
import { formatDateTime } from '@/shared/format/time';
import { formatMarketPrice, type OptionalFigure } from '@/shared/format/money';
import { exchangePath } from '@/shared/routing/paths';
import { useText } from '../texts';
import { DIRECTION_STYLES } from '../trades/direction-styles';
import styles from './account.module.css';
import { OrderDetail } from './order-detail';
import { statusOf, type OrderRow } from './order-figures';

export const PAGE_SIZE = 20;

interface OrderTableProps {
  endpoint: 'currentOrders' | 'orderHistory';
  filter: OrderFilter;
  label: string;
  empty: string;
  /** A price or a sum, shown between the traded amount and the status. */
  figure: { title: string; of: (order: OrderRow) => OptionalFigure };
  /** Shown after the button that opens an order's details. */
  action?: (order: OrderRow) => ReactNode;
}

export function OrderTable({ endpoint, filter, label, empty, figure, action }: OrderTableProps): ReactNode {
  const t = useText();
  const [pageNo, setPageNo] = useState(1);
  const [expandedId, setExpandedId] = useState<string | null>(null);
  const query = useApiQuery(
    endpoint,
    { ...filter, pageNo, pageSize: PAGE_SIZE },
    { placeholderData: keepPreviousData },
  );
  const markets = useMarkets(query.data?.content.map((order) => order.symbol) ?? []);
  const rows = query.data?.content.map((order) => ({ ...order, market: markets.get(order.symbol) })) ?? [];

  function actionsOf(order: OrderRow): ReactNode {
    const isExpanded = order.orderId === expandedId;
    return (
      <span className={styles.actions}>
        {(order.status !== 'TRADING' || statusOf(order) === 'parted') && (
          <button
            type="button"
            className={styles.link}
            aria-expanded={isExpanded}
            onClick={() => setExpandedId(isExpanded ? null : order.orderId)}
          >
            {t('details')}
          </button>
        )}
        {action?.(order)}
      </span>
    );
  }

  const columns: Column<OrderRow>[] = [
    {
      title: t('market'),
      render: (order) => (
        <Link to={exchangePath(order.symbol)} className={styles.symbol}>
          <MarketName symbol={order.symbol} />
        </Link>
      ),
    },
    { title: t('side'), render: (order) => <SideAndType order={order} /> },
    { title: t('time'), render: (order) => <span className="muted">{formatDateTime(order.time)}</span> },
    marketPriceColumn(t('price'), rows, (order) => order.price),
    { title: t('amount'), align: 'right', render: amountText },
    {
      title: t('traded'),
      align: 'right',
      render: (order) => formatScaled(order.tradedAmount, order.market?.amountScale),
    },
    marketPriceColumn(figure.title, rows, figure.of),
    {
      title: t('status'),
      align: 'right',
      render: (order) => (
        <span title={order.cancelReason ? t(order.cancelReason) : undefined}>{t(statusOf(order))}</span>
      ),
    },
    { title: t('action'), align: 'right', render: actionsOf },
  ];

  return (
    <QueryPanel query={query} membersOnly empty={empty}>
      {(page) => (
        <div className={classNames(styles.orders, 'live')}>
          <DataTable
            label={label}
            columns={columns}
            rows={rows}
            rowKey={(order) => order.orderId}
            detail={(order) => order.orderId === expandedId && <OrderDetail order={order} />}
          />
          <Pager page={page} onChange={setPageNo} />
        </div>
      )}
    </QueryPanel>
  );
}

function amountText(order: OrderRow): string {
  if (order.amountIn === 'BASE') return formatScaled(order.amount, order.market?.amountScale);
  return `${formatAmount(order.amount)} ${splitSymbol(order.symbol).quote}`;
}

function SideAndType({ order }: { order: OrderRow }): ReactNode {
  const t = useText();
  const isSpecial = order.type === 'LIMIT_PRICE' && order.timeInForce !== 'GTC';
  return (
    <>
      <span className={DIRECTION_STYLES[order.direction].colour}>{t(order.direction)}</span>{' '}
      <span className="muted">{t(isSpecial ? order.timeInForce : order.type)}</span>
      <Trigger order={order} />
      {order.lotId && <div className="muted">{t('onlyLot', { lotId: order.lotId })}</div>}
      {order.minDateCode && <div className="muted">{t('minDateCode', { code: order.minDateCode })}</div>}
    </>
  );
}

/** Such as "Stop-loss ≤ 95". */
function Trigger({ order: { direction, stopKind, stopPrice, market } }: { order: OrderRow }): ReactNode {
  const t = useText();
  if (stopKind === null) return null;
  return (
    <div className={styles.trigger}>
      {t(stopKind)} {waitsForFall(direction, stopKind) ? '≤' : '≥'} {formatMarketPrice(stopPrice, market)}
    </div>
  );
}
