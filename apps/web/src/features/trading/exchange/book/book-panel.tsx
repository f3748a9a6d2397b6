import { decimalsOf } from '@partbook/contracts';
import { useState, type ReactNode } from 'react';
import { useElementSize } from '@/shared/browser/element-hooks';
import { Empty } from '@/shared/components/panel-state';
import { TabBar } from '@/shared/components/tab-bar';
import { exact, larger, plain, stepOf } from '@/shared/format/exact';
import { classNames } from '@/shared/format/text';
import { hasShopPrices, piecePriceDecimals } from '@/shared/format/money';
import { useAmountUnit } from '../form/amount-unit';
import { AwaitingFeed, ColumnName, Panel, PanelTitle } from '../panel/panel';
import panel from '../panel/panel.module.css';
import type { BookSides, Side } from '../state/local-book';
import { useEditDraft, useMarket, useMarketData } from '../state/market-scope';
import { isUntriggered, useOwnOrders } from '../state/own-orders';
import { useText } from '../texts';
import { BookSide, ROW_HEIGHT } from './book-side';
import styles from './book.module.css';
import { groupedPrice, groupingSteps, groupLevels } from './grouping';
import { SPREAD_HEIGHT, SpreadRow } from './spread-row';

const VIEWS = ['bothSides', 'bids', 'asks'] as const;
type View = (typeof VIEWS)[number];

interface BookPanelProps {
  className?: string;
  onPricePicked?: () => void;
}

export function BookPanel({ className, onPricePicked }: BookPanelProps): ReactNode {
  const t = useText();
  const { quote, priceScale } = useMarket();
  const amountUnit = useAmountUnit();
  const book = useMarketData((data) => data.book);
  const [view, setView] = useState<View>('bothSides');
  const [chosenStep, setChosenStep] = useState(0n);
  const [bodyRef, { height }] = useElementSize();

  const steps = groupingSteps(priceScale, (book?.asks[0] ?? book?.bids[0])?.price);
  const step = steps.includes(chosenStep) ? chosenStep : stepOf(priceScale);

  const bar = (
    <>
      <PanelTitle>{t('book')}</PanelTitle>
      <div className={styles.controls}>
        <TabBar
          look="pill"
          className={styles.views}
          label={t('bookView')}
          tabs={VIEWS.map((key) => ({ key, title: t(key), label: <i data-view={key} /> }))}
          active={view}
          onChange={setView}
        />
        <select
          aria-label={t('grouping')}
          value={plain(step)}
          onChange={(event) => setChosenStep(exact(event.target.value))}
        >
          {steps.map(plain).map((option) => (
            <option key={option}>{option}</option>
          ))}
        </select>
      </div>
    </>
  );

  return (
    <Panel label={t('book')} className={className} bar={bar}>
      <div className={classNames(panel.columns, panel.triple)}>
        <ColumnName name={t('price')} unit={quote} />
        <ColumnName name={t('amount')} unit={amountUnit} />
        <ColumnName name={t('cumulative')} unit={amountUnit} />
      </div>
      <div ref={bodyRef} className={classNames(styles.body, 'live')}>
        {book ? <Ladder {...{ book, view, step, height, onPricePicked }} /> : <AwaitingFeed />}
      </div>
    </Panel>
  );
}

interface LadderProps {
  book: BookSides;
  view: View;
  step: bigint;
  height: number;
  onPricePicked?: () => void;
}

function Ladder({ book, view, step, height, onPricePicked }: LadderProps): ReactNode {
  const t = useText();
  const market = useMarket();
  const edit = useEditDraft();
  const ownOrders = useOwnOrders().filter((order) => !isUntriggered(order));
  if (book.bids.length === 0 && book.asks.length === 0) return <Empty>{t('emptyBook')}</Empty>;

  const rowCount = Math.floor((height - SPREAD_HEIGHT) / ROW_HEIGHT / (view === 'bothSides' ? 2 : 1));
  const rows = {
    bids: groupLevels(book.bids, 'bids', step, view === 'asks' ? 0 : rowCount),
    asks: groupLevels(book.asks, 'asks', step, view === 'bids' ? 0 : rowCount),
  };
  const deepest = larger(rows.bids.at(-1)?.cumulative ?? 0n, rows.asks.at(-1)?.cumulative ?? 0n);
  const prices = [...rows.bids, ...rows.asks].map(({ price }) => price);
  const priceDecimals = hasShopPrices(market) ? piecePriceDecimals(prices) : decimalsOf(plain(step));

  function sideOf(side: Side): ReactNode {
    const ownPrices = ownOrders
      .filter(({ direction }) => direction === (side === 'bids' ? 'BUY' : 'SELL'))
      .map(({ price }) => groupedPrice(exact(price ?? '0'), side, step));
    return (
      <BookSide
        side={side}
        rows={rows[side]}
        deepest={deepest}
        priceDecimals={priceDecimals}
        ownPrices={new Set(ownPrices)}
        onPick={(price) => {
          edit({ type: 'LIMIT_PRICE', price: plain(price) });
          onPricePicked?.();
        }}
      />
    );
  }

  return (
    <>
      {view !== 'bids' && sideOf('asks')}
      <SpreadRow book={book} />
      {view !== 'asks' && sideOf('bids')}
    </>
  );
}
