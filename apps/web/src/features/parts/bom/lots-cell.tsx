import type { PricedLot } from '@partbook/contracts';
import { useState, type ReactNode } from 'react';
import { formatAmount, UNKNOWN } from '@/shared/format/number';
import { formatPiecePrice } from '@/shared/format/money';
import styles from './bom.module.css';
import { useText } from './texts';

const LOTS_SHOWN = 3;

/** The date codes that a line gets. Where there are several, each has its pieces and their price. */
export function LotsCell({ lots, conditions }: { lots: PricedLot[]; conditions?: string }): ReactNode {
  const t = useText();
  const [isWhole, setIsWhole] = useState(false);
  const shown = isWhole || lots.length <= LOTS_SHOWN + 1 ? lots : lots.slice(0, LOTS_SHOWN);
  return (
    <div className={styles.lots}>
      {lots.length === 0 && UNKNOWN}
      {shown.map(({ lotId, dateCode, price, quantity }) => (
        <div key={`${lotId} ${price}`} title={t('lotNumber', { lotId })}>
          {dateCode}
          {lots.length > 1 && (
            <span>
              {' '}
              {formatAmount(quantity)} × {formatPiecePrice(price)}
            </span>
          )}
        </div>
      ))}
      {shown.length < lots.length && (
        <button type="button" className={styles.link} onClick={() => setIsWhole(true)}>
          {t('moreLots', { count: lots.length - shown.length })}
        </button>
      )}
      {conditions && <small>{conditions}</small>}
    </div>
  );
}
