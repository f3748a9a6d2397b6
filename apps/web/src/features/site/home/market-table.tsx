import type { Market, TrendTicker } from '@partbook/contracts';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useFavourites, type Favourites } from '@/shared/api/favourites';
import { useMarkets } from '@/shared/api/markets';
import { useIsOnScreen } from '@/shared/browser/element-hooks';
import { FavouriteStar } from '@/shared/components/favourite-star';
import { MarketPrice } from '@/shared/components/price';
import { useLiveTicker } from '@/shared/feed/hooks';
import { formatFixed } from '@/shared/format/number';
import { classNames, splitSymbol } from '@/shared/format/text';
import { hasShopPrices, piecePriceDecimals } from '@/shared/format/money';
import { exchangePath } from '@/shared/routing/paths';
import { Change, MarketName } from './market-figures';
import styles from './markets.module.css';
import { useText } from './texts';
import { TrendLine } from './trend-line';

export function MarketTable({ tickers }: { tickers: TrendTicker[] }): ReactNode {
  const t = useText();
  const favourites = useFavourites();
  const markets = useMarkets(tickers.map(({ symbol }) => symbol));
  const parts = tickers.filter(({ symbol }) => hasShopPrices(markets.get(symbol)));
  const decimals = piecePriceDecimals(parts.flatMap(({ close, high, low }) => [close, high, low]));
  return (
    <table className={classNames(styles.table, 'live')} aria-label={t('markets')}>
      <thead>
        <tr>
          <th scope="col">{t('market')}</th>
          <th scope="col">{t('price')}</th>
          <th scope="col">{t('change')}</th>
          {(['high', 'low', 'turnover', 'trend'] as const).map((column) => (
            <th key={column} scope="col" className={styles.wideOnly}>
              {t(column)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {tickers.map((listed) => (
          <Row
            key={listed.symbol}
            listed={listed}
            market={markets.get(listed.symbol)}
            decimals={decimals}
            favourites={favourites}
          />
        ))}
      </tbody>
    </table>
  );
}

interface RowProps {
  listed: TrendTicker;
  market: Market | undefined;
  /** The most that any part's price in the table has. */
  decimals: number;
  favourites: Favourites;
}

/** Follows the feed only while it is on screen. */
function Row({ listed, market, decimals, favourites }: RowProps): ReactNode {
  const { symbol } = listed;
  const [ref, isOnScreen] = useIsOnScreen();
  const ticker = useLiveTicker(symbol, isOnScreen) ?? listed;
  const trend = <TrendLine className={styles.trend} closes={listed.trend} ticker={ticker} />;
  return (
    <tr ref={ref}>
      <td>
        <div className={styles.market}>
          <FavouriteStar symbol={symbol} favourites={favourites} />
          <Link to={exchangePath(symbol)}>
            <MarketName symbol={symbol} />
          </Link>
        </div>
      </td>
      <td className={styles.price}>
        <MarketPrice value={ticker.close} market={market} decimals={decimals} />
      </td>
      <td>
        <Change ticker={ticker} />
        <div className={styles.narrowOnly}>{trend}</div>
      </td>
      <td className={styles.wideOnly}>
        <MarketPrice value={ticker.high} market={market} decimals={decimals} />
      </td>
      <td className={styles.wideOnly}>
        <MarketPrice value={ticker.low} market={market} decimals={decimals} />
      </td>
      <td className={styles.wideOnly}>
        {formatFixed(ticker.turnover, 0)} <small className="muted">{splitSymbol(symbol).quote}</small>
      </td>
      <td className={styles.wideOnly}>{trend}</td>
    </tr>
  );
}
