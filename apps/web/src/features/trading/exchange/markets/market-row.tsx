import type { Market, Ticker } from '@partbook/contracts';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Favourites } from '@/shared/api/favourites';
import { usePartName } from '@/shared/api/part-names';
import { useIsOnScreen } from '@/shared/browser/element-hooks';
import { FavouriteStar } from '@/shared/components/favourite-star';
import { useLiveTicker } from '@/shared/feed/hooks';
import { formatChange, formatFixed, trendOfPercent, UNKNOWN } from '@/shared/format/number';
import { splitSymbol } from '@/shared/format/text';
import { formatMarketPrice } from '@/shared/format/money';
import { usePartWords } from '@/shared/i18n/part-words';
import { exchangePath } from '@/shared/routing/paths';
import styles from './markets.module.css';

interface MarketRowProps {
  listed: Ticker;
  market: Market | undefined;
  isCurrent: boolean;
  favourites: Favourites;
  onChosen?: () => void;
}

/** Follows the feed only while it is on screen. */
export function MarketRow({ listed, market, isCurrent, favourites, onChosen }: MarketRowProps): ReactNode {
  const [ref, isOnScreen] = useIsOnScreen();
  const { symbol, close, chg, turnover } = useLiveTicker(listed.symbol, isOnScreen) ?? listed;
  const { base, quote } = splitSymbol(symbol);
  const words = usePartWords();
  const part = usePartName(symbol);
  return (
    <li ref={ref} className={styles.row}>
      <FavouriteStar symbol={symbol} favourites={favourites} />
      <Link
        to={exchangePath(symbol)}
        title={part ? words.name(part) : symbol}
        aria-current={isCurrent || undefined}
        onClick={onChosen}
      >
        <span className={styles.line}>
          <span className={styles.symbol}>
            <b>{part?.mpn ?? base}</b>
            {!part && `/${quote}`}
          </span>
          <span className="figure">{formatMarketPrice(close, market)}</span>
        </span>
        <span className={styles.line}>
          <span className={styles.symbol}>
            {part ? `${words.grade(part.grade)} · ${part.brand}` : formatFixed(turnover, 0)}
          </span>
          <span className={trendOfPercent(chg)}>{close === null ? UNKNOWN : formatChange(chg)}</span>
        </span>
      </Link>
    </li>
  );
}
