import { LANGUAGE_TAGS, type Candle, type Resolution } from '@partbook/contracts';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { QueryPanel } from '@/shared/components/panel-state';
import { divide, exact } from '@/shared/format/exact';
import { formatChange, formatFixed, trendOfPercent } from '@/shared/format/number';
import { formatMarketPrice, hasShopPrices } from '@/shared/format/money';
import { useLanguage } from '@/shared/i18n/language';
import { usePalette } from '@/shared/theme/preferences';
import { useMarket } from '../state/market-scope';
import { useText } from '../texts';
import styles from './chart.module.css';
import { useOrderLines } from './order-lines';
import { PriceChart } from './price-chart';
import { useCandles } from './use-candles';

export function CandleChart({ resolution }: { resolution: Resolution }): ReactNode {
  const t = useText();
  const candles = useCandles(useMarket().symbol, resolution);
  return (
    <QueryPanel query={candles} empty={t('noTrades')}>
      {(data) => <Canvas candles={data} resolution={resolution} onNearOldest={candles.loadOlder} />}
    </QueryPanel>
  );
}

interface CanvasProps {
  candles: Candle[];
  resolution: Resolution;
  onNearOldest: () => void;
}

function Canvas({ candles, resolution, onNearOldest }: CanvasProps): ReactNode {
  const t = useText();
  const market = useMarket();
  const orderLines = useOrderLines();
  const { priceScale } = market;
  const isShop = hasShopPrices(market);
  const palette = usePalette();
  const locale = LANGUAGE_TAGS[useLanguage()];
  const container = useRef<HTMLDivElement>(null);
  const chart = useRef<PriceChart>(null);
  const [hovered, setHovered] = useState<number | null>(null);
  const loadOlder = useEffectEvent(onNearOldest);
  const showCandles = useEffectEvent(() => chart.current?.show(candles));
  const showOrders = useEffectEvent(() => chart.current?.showOrders(orderLines));

  useEffect(() => {
    if (!container.current) return undefined;
    const created = new PriceChart(container.current, {
      resolution,
      priceScale,
      hasShopPrices: isShop,
      locale,
      palette,
      onHover: setHovered,
      onNearOldest: () => loadOlder(),
    });
    chart.current = created;
    showCandles();
    showOrders();
    return () => created.remove();
  }, [resolution, priceScale, isShop, locale, palette]);

  useEffect(() => chart.current?.show(candles), [candles]);
  // Each move of the crosshair renders this again, so the lines are compared by their contents.
  const linesKey = JSON.stringify(orderLines);
  useEffect(() => showOrders(), [linesKey]);

  const described = candles[hovered ?? -1] ?? candles.at(-1);
  return (
    <>
      <div ref={container} className={styles.canvas} />
      {orderLines.length > 0 && (
        <ul aria-label={t('ordersOnChart')} className="visually-hidden">
          {orderLines.map(({ title, price }) => (
            <li key={`${title} ${price}`}>
              {t('orderLine', { title, price: formatMarketPrice(price, market) })}
            </li>
          ))}
        </ul>
      )}
      {described && <Legend candle={described} resolution={resolution} />}
    </>
  );
}

function Legend({ candle, resolution }: { candle: Candle; resolution: Resolution }): ReactNode {
  const t = useText();
  const market = useMarket();
  const change = divide(exact(candle.close) - exact(candle.open), exact(candle.open));
  const trend = trendOfPercent(change);
  return (
    <div className={styles.legend}>
      {(['open', 'high', 'low', 'close'] as const).map((field) => (
        <span key={field}>
          {t(field)} <span className={trend}>{formatMarketPrice(candle[field], market)}</span>
        </span>
      ))}
      <span className={trend}>{formatChange(change)}</span>
      <span>
        {t('volume')} <span className={trend}>{formatFixed(candle.volume, market.amountScale)}</span>
      </span>
      {resolution === '1d' && <span>{t('utcDays')}</span>}
      {resolution === '1w' && <span>{t('utcWeeks')}</span>}
    </div>
  );
}
