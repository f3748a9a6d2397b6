import type { OrderFilter } from '@partbook/contracts';
import { Popconfirm } from 'antd';
import { useState, type ReactNode } from 'react';
import { useApiMutation } from '@/shared/api/hooks';
import { useNames } from '@/shared/components/part-title';
import { ACCOUNT_QUERIES } from '@/shared/feed/account-queries';
import { exact, multiply } from '@/shared/format/exact';
import { toast } from '@/shared/toast/toast';
import { useText } from '../texts';
import styles from './account.module.css';
import { EditOrderDialog } from './edit-order-dialog';
import type { OrderRow } from './order-figures';
import { OrderTable } from './order-table';

export function OpenOrders(filter: OrderFilter): ReactNode {
  const t = useText();
  // Kept here, because an order's row leaves the list when it fills.
  const [edited, setEdited] = useState<OrderRow | null>(null);
  return (
    <>
      <OrderTable
        endpoint="currentOrders"
        filter={filter}
        label={t('openOrders')}
        empty={t('noOpenOrders')}
        figure={{
          title: t('total'),
          of: ({ price, amount }) => price && multiply(exact(price), exact(amount)),
        }}
        action={(order) => (
          <>
            <button type="button" className={styles.link} onClick={() => setEdited(order)}>
              {t('editOrder')}
            </button>
            <CancelOne orderId={order.orderId} />
          </>
        )}
      />
      {edited && <EditOrderDialog opened={edited} onClose={() => setEdited(null)} />}
    </>
  );
}

function CancelOne({ orderId }: { orderId: string }): ReactNode {
  const t = useText();
  const cancel = useApiMutation('cancelOrder', {
    invalidates: ACCOUNT_QUERIES,
    onSuccess: () => toast.success(t('cancelled')),
  });
  return (
    <button
      type="button"
      className={styles.link}
      disabled={cancel.isPending || cancel.isSuccess}
      onClick={() => cancel.mutate({ orderId })}
    >
      {t('cancelOrder')}
    </button>
  );
}

export function CancelAll({ symbol }: { symbol: string | undefined }): ReactNode {
  const t = useText();
  const nameOf = useNames(symbol ? [symbol] : []);
  const cancelAll = useApiMutation('cancelAllOrders', {
    invalidates: ACCOUNT_QUERIES,
    onSuccess: () => toast.success(t('cancelled')),
  });
  return (
    <Popconfirm
      title={symbol ? t('confirmCancelMarket', { symbol: nameOf(symbol) }) : t('confirmCancelAll')}
      placement="topRight"
      okText={t('cancelAll')}
      cancelText={t('keepOrders')}
      onConfirm={() => cancelAll.mutate({ symbol })}
    >
      <button type="button" className={styles.link} disabled={cancelAll.isPending}>
        {t('cancelAll')}
      </button>
    </Popconfirm>
  );
}
