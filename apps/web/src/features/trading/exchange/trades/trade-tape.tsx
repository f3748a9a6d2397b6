import type { PublicTrade } from '@partbook/contracts';
import { memo, useState, type ReactNode } from 'react';
import { Empty } from '@/shared/components/panel-state';
import { MarketPrice } from '@/shared/components/price';
import { formatFixed } from '@/shared/format/number';
import { classNames } from '@/shared/format/text';
import { formatDate, formatDateTime, formatTime } from '@/shared/format/time';
import { piecePriceDecimals } from '@/shared/format/money';
import { useAmountUnit } from '../form/amount-unit';
import { AwaitingFeed, ColumnName, Panel, PanelTitle } from '../panel/panel';
import panel from '../panel/panel.module.css';
import { useMarket, useMarketData } from '../state/market-scope';
import { useText } from '../texts';
import { DIRECTION_STYLES } from './direction-styles';
import styles from './trade-tape.module.css';

export function TradeTape({ className }: { className?: string }): ReactNode {
  const t = useText();
  const { quote } = useMarket();
  const amountUnit = useAmountUnit();
  const trades = useMarketData((data) => data.trades);
  const decimals = piecePriceDecimals(trades?.map(({ price }) => price) ?? []);
  return (
    <Panel label={t('trades')} className={className} bar={<PanelTitle>{t('trades')}</PanelTitle>}>
      <div className={classNames(panel.columns, panel.triple)}>
        <ColumnName name={t('price')} unit={quote} />
        <ColumnName name={t('amount')} unit={amountUnit} />
        <ColumnName name={t('time')} />
      </div>
      {!trades && <AwaitingFeed />}
      {trades?.length === 0 && <Empty>{t('noTrades')}</Empty>}
      {trades && trades.length > 0 && (
        <ol className={classNames(panel.scroll, 'live', styles.tape)} tabIndex={0} aria-label={t('trades')}>
          {trades.map((trade) => (
            <TradeRow key={trade.tradeId} trade={trade} decimals={decimals} />
          ))}
        </ol>
      )}
    </Panel>
  );
}

const TradeRow = memo(function TradeRow({
  trade,
  decimals,
}: {
  trade: PublicTrade;
  decimals: number;
}): ReactNode {
  const t = useText();
  const market = useMarket();
  const [today] = useState(() => formatDate(Date.now()));
  const { colour, arrow } = DIRECTION_STYLES[trade.direction];
  // In a quiet market the day says more than the second.
  const date = formatDate(trade.time);
  return (
    <li className={panel.triple} title={`${t(trade.direction)} ${formatDateTime(trade.time)}`}>
      <span className={colour}>
        <MarketPrice value={trade.price} market={market} decimals={decimals} /> {arrow}
      </span>{' '}
      <span>{formatFixed(trade.amount, market.amountScale)}</span>{' '}
      <span className="muted">{date === today ? formatTime(trade.time) : date}</span>
    </li>
  );
});
