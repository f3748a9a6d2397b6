import type { TrendTicker } from '@partbook/contracts';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useApiQuery, useSite } from '@/shared/api/hooks';
import { useMarkets } from '@/shared/api/markets';
import { useLiveTicker } from '@/shared/feed/hooks';
import { classNames } from '@/shared/format/text';
import { formatMarketPrice } from '@/shared/format/money';
import { exchangePath } from '@/shared/routing/paths';
import { Logo } from '@/shared/site/logo';
import styles from './featured-market.module.css';
import { Change, MarketName } from './market-figures';
import { useText } from './texts';
import { TrendLine } from './trend-line';

/** Tracks that fan out from the top and left of the chip. They are mirrored for its other two sides. */
const TRACKS = [
  'M110 150H70L40 120H6',
  'M110 180H24',
  'M110 210H56L40 226H0',
  'M110 240H80L50 270H20',
  'M110 270H92L62 300V330',
  'M190 80V56L160 26H120',
  'M235 80V40L215 20V4',
  'M280 80V16',
  'M325 80V48L350 23H380',
  'M370 80V62L384 48H450',
];

/** The market that the trading page opens on, drawn as a chip on a circuit board. */
export function FeaturedMarket(): ReactNode {
  const symbol = useSite()?.defaultSymbol;
  const { data } = useApiQuery('trendTickers', { symbols: symbol ?? '' }, { enabled: Boolean(symbol) });
  const ticker = data?.[0];
  const tracks = TRACKS.map((path) => <path key={path} d={path} />);
  return (
    <div className={styles.board}>
      <svg className={styles.tracks} viewBox="0 0 560 420" aria-hidden>
        <marker id="track-end" viewBox="-5 -5 10 10" markerWidth="7" markerHeight="7">
          <circle r="3.5" />
        </marker>
        <g markerEnd="url(#track-end)">
          {tracks}
          <g transform="rotate(180 280 210)">{tracks}</g>
        </g>
      </svg>
      <div className={styles.chip}>{ticker ? <Quote listed={ticker} /> : <Logo height={96} />}</div>
    </div>
  );
}

function Quote({ listed }: { listed: TrendTicker }): ReactNode {
  const t = useText();
  const { symbol } = listed;
  const ticker = useLiveTicker(symbol) ?? listed;
  const market = useMarkets([symbol]).get(symbol);
  return (
    <Link to={exchangePath(symbol)} className={classNames(styles.quote, 'live')}>
      <span className={styles.line}>
        <MarketName symbol={symbol} />
        <Change ticker={ticker} />
      </span>
      <strong className={styles.price}>{formatMarketPrice(ticker.close, market)}</strong>
      <TrendLine className={styles.trend} closes={listed.trend} ticker={ticker} />
      <span className={styles.line}>
        {(['low', 'high'] as const).map((bound) => (
          <small key={bound}>
            {t(bound)} <b>{formatMarketPrice(ticker[bound], market)}</b>
          </small>
        ))}
      </span>
    </Link>
  );
}
