import type { ReactNode } from 'react';
import { PartStrip } from '@/features/parts/catalogue/part-strip';
import { useFavourites } from '@/shared/api/favourites';
import { useApiQuery } from '@/shared/api/hooks';
import { usePartName } from '@/shared/api/part-names';
import { FavouriteStar } from '@/shared/components/favourite-star';
import { useConnection } from '@/shared/feed/connection';
import { formatChange, formatFixed, trendOf } from '@/shared/format/number';
import { classNames } from '@/shared/format/text';
import { formatMarketPrice, formatMoney, hasShopPrices } from '@/shared/format/money';
import { usePartWords } from '@/shared/i18n/part-words';
import { useAmountUnit } from '../form/amount-unit';
import { MarketDrawerButton } from '../markets/market-drawer';
import { ColumnName } from '../panel/panel';
import { useMarket, useMarketData } from '../state/market-scope';
import { useText } from '../texts';
import styles from './ticker-bar.module.css';

interface TickerBarProps {
  className?: string;
  /** The symbol is a button that opens the market list. */
  opensMarkets: boolean;
}

export function TickerBar({ className, opensMarkets }: TickerBarProps): ReactNode {
  const t = useText();
  const market = useMarket();
  const { symbol, base, halted } = market;
  const favourites = useFavourites();
  const asset = useApiQuery('asset', { unit: base }, { staleTime: 60_000 }).data;
  const status = useConnection((connection) => connection.status);
  const words = usePartWords();
  const part = usePartName(symbol);
  const title = part?.mpn ?? symbol;
  const subtitle = part ? `${part.brand} · ${words.gradeInFull(part.grade)}` : asset?.name;

  return (
    <div className={className}>
      <section aria-label={symbol} className={styles.bar}>
        <div className={styles.identity}>
          <FavouriteStar symbol={symbol} favourites={favourites} />
          <div className={styles.names}>
            <h1>
              {opensMarkets ? <MarketDrawerButton current={symbol}>{title}</MarketDrawerButton> : title}
            </h1>
            {subtitle && subtitle !== base && <div className={styles.assetName}>{subtitle}</div>}
          </div>
          {halted && <span className={styles.halted}>{t('halted')}</span>}
        </div>
        <Figures />
        <div role="status" className={styles.connection} data-status={status}>
          {t(status)}
        </div>
      </section>
      {market.baseKind === 'PART' && <PartStrip market={market} />}
    </div>
  );
}

function Figures(): ReactNode {
  const t = useText();
  const market = useMarket();
  const { quote, priceScale, amountScale, quoteScale } = market;
  const amountUnit = useAmountUnit();
  const ticker = useMarketData((data) => data.ticker);
  const figures = [
    { name: t('high24h'), value: formatMarketPrice(ticker?.high, market) },
    { name: t('low24h'), value: formatMarketPrice(ticker?.low, market) },
    { name: t('volume24h'), unit: amountUnit, value: formatFixed(ticker?.volume, amountScale) },
    {
      name: t('turnover24h'),
      unit: quote,
      value:
        ticker && hasShopPrices(market)
          ? formatMoney(ticker.turnover)
          : formatFixed(ticker?.turnover, Math.min(priceScale, quoteScale)),
    },
  ];
  return (
    <>
      <div className={classNames(styles.last, 'live', ticker && trendOf(ticker.change))}>
        <strong title={t('lastPrice')}>{formatMarketPrice(ticker?.close, market)}</strong>
        {ticker?.close && (
          <span>
            {trendOf(ticker.change) === 'up' && '+'}
            {formatMarketPrice(ticker.change, market)}&ensp;{formatChange(ticker.chg)}
          </span>
        )}
      </div>
      <dl className={classNames(styles.figures, 'live')}>
        {figures.map(({ name, unit, value }) => (
          <div key={name}>
            <dt>
              <ColumnName name={name} unit={unit} />
            </dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
