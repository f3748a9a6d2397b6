import type { ReactNode } from 'react';
import { formatMarketPrice } from '@/shared/format/money';
import type { BookSides } from '../state/local-book';
import { useMarket, useMarketData } from '../state/market-scope';
import { useText } from '../texts';
import { DIRECTION_STYLES } from '../trades/direction-styles';
import styles from './book.module.css';

export const SPREAD_HEIGHT = 34;

export function SpreadRow({ book }: { book: BookSides }): ReactNode {
  const t = useText();
  const market = useMarket();
  const lastTrade = useMarketData((data) => data.trades?.[0]);
  const lastPrice = useMarketData((data) => data.ticker?.close);
  const look = lastTrade && DIRECTION_STYLES[lastTrade.direction];
  const [bid] = book.bids;
  const [ask] = book.asks;
  return (
    <div className={styles.spread} style={{ height: SPREAD_HEIGHT }}>
      <strong className={look?.colour} title={t('lastPrice')}>
        {formatMarketPrice(lastTrade?.price ?? lastPrice, market)} {look?.arrow}
      </strong>
      <span className="muted">
        {t('spread')} {formatMarketPrice(bid && ask && ask.price - bid.price, market)}
      </span>
    </div>
  );
}
