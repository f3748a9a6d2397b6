import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { formatDateTime } from '@/shared/format/time';
import { formatMoney } from '@/shared/format/money';
import { purchasePath } from '@/shared/routing/purchase-paths';
import type { Draft } from '../drafts/draft';
import styles from './bom.module.css';
import { useText } from './texts';

const PURCHASES_SHOWN = 3;

/** So that nobody buys a quote twice by mistake. A list needs none, as what is bought leaves it. */
export function PastPurchases({ draft: { history } }: { draft: Draft }): ReactNode {
  const t = useText();
  if (history.purchases.length === 0) return null;
  return (
    <Alert
      type="warning"
      showIcon
      title={
        <div className={styles.withLinks}>
          <span>{t('alreadyBought')}</span>
          {history.purchases
            .slice(-PURCHASES_SHOWN)
            .toReversed()
            .map(({ purchaseId, number, total, time }) => (
              <Link key={purchaseId} to={purchasePath(purchaseId)}>
                {number} · {formatMoney(total)} · {formatDateTime(time)}
              </Link>
            ))}
        </div>
      }
    />
  );
}
