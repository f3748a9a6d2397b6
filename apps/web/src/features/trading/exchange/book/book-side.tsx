import type { CSSProperties, ReactNode } from 'react';
import { Price } from '@/shared/components/price';
import { share } from '@/shared/format/exact';
import { formatFixed } from '@/shared/format/number';
import { classNames } from '@/shared/format/text';
import { hasShopPrices } from '@/shared/format/money';
import panel from '../panel/panel.module.css';
import type { Side } from '../state/local-book';
import { useMarket } from '../state/market-scope';
import { useText } from '../texts';
import styles from './book.module.css';
import type { BookRow } from './grouping';

export const ROW_HEIGHT = 20;

interface BookSideProps {
  side: Side;
  rows: BookRow[];
  /** The amount that a full-width bar stands for, the same on both sides. */
  deepest: bigint;
  priceDecimals: number;
  ownPrices: Set<bigint>;
  onPick: (price: bigint) => void;
}

export function BookSide({
  side,
  rows,
  deepest,
  priceDecimals,
  ownPrices,
  onPick,
}: BookSideProps): ReactNode {
  const t = useText();
  const market = useMarket();
  const { amountScale } = market;
  return (
    <div role="group" aria-label={t(side)} className={classNames(styles.side, styles[side])}>
      {rows.length === 0 && <span className={styles.none}>{t(side === 'bids' ? 'noBids' : 'noAsks')}</span>}
      {rows.map(({ price, amount, cumulative }) => (
        <button
          key={price}
          type="button"
          className={classNames(panel.triple, styles.row, ownPrices.has(price) && styles.own)}
          style={{ height: ROW_HEIGHT, '--depth': `${share(cumulative, deepest) * 100}%` } as CSSProperties}
          title={ownPrices.has(price) ? t('ownOrder') : undefined}
          onClick={() => onPick(price)}
        >
          <span>
            {hasShopPrices(market) ? (
              <Price value={price} decimals={priceDecimals} />
            ) : (
              formatFixed(price, priceDecimals)
            )}
          </span>{' '}
          <span>{formatFixed(amount, amountScale)}</span> <span>{formatFixed(cumulative, amountScale)}</span>
        </button>
      ))}
    </div>
  );
}
