import { useState, type PointerEvent, type ReactNode } from 'react';
import { useElementSize } from '@/shared/browser/element-hooks';
import { Empty } from '@/shared/components/panel-state';
import { larger, share, stepOf } from '@/shared/format/exact';
import { formatAmount, formatFixed } from '@/shared/format/number';
import { formatMarketPrice } from '@/shared/format/money';
import { groupLevels, type BookRow } from '../book/grouping';
import { AwaitingFeed } from '../panel/panel';
import type { BookSides, Side } from '../state/local-book';
import { useMarket, useMarketData } from '../state/market-scope';
import { useText } from '../texts';
import styles from './chart.module.css';

const LEVELS_DRAWN = 200;
const AXIS_HEIGHT = 26;
const TOP_MARGIN = 44;
const SIDES = ['bids', 'asks'] as const;

export function DepthChart(): ReactNode {
  const t = useText();
  const book = useMarketData((data) => data.book);
  if (!book) return <AwaitingFeed />;
  if (book.bids.length === 0 && book.asks.length === 0) return <Empty>{t('emptyBook')}</Empty>;
  return <Curves book={book} />;
}

/** The prices drawn: the same reach on both sides of the middle, and never so far that a stray order flattens it. */
function priceSpan(bids: BookRow[], asks: BookRow[]): { lowest: bigint; width: bigint } {
  const bestBid = (bids[0] ?? asks[0])?.price ?? 0n;
  const bestAsk = (asks[0] ?? bids[0])?.price ?? 0n;
  const middle = (bestBid + bestAsk) / 2n;
  const furthest = larger(middle - (bids.at(-1)?.price ?? middle), (asks.at(-1)?.price ?? middle) - middle);
  const limit = larger(middle / 5n, bestAsk - bestBid);
  const reach = furthest === 0n || furthest > limit ? limit : (furthest * 11n) / 10n;
  return { lowest: larger(middle - reach, 0n), width: 2n * reach };
}

/** A few round amounts up to the deepest, for the grid. */
function roundAmounts(deepest: bigint, smallest: bigint): bigint[] {
  let decade = smallest;
  while (decade * 25n < deepest) decade *= 10n;
  const step = [decade, decade * 2n].find((candidate) => candidate * 5n >= deepest) ?? decade * 5n;
  return Array.from({ length: Number(deepest / step) }, (_, index) => step * BigInt(index + 1));
}

function Curves({ book }: { book: BookSides }): ReactNode {
  const t = useText();
  const market = useMarket();
  const { amountScale } = market;
  const [ref, { width, height }] = useElementSize();
  const [pointerX, setPointerX] = useState<number | null>(null);

  const bids = groupLevels(book.bids, 'bids', 1n, LEVELS_DRAWN);
  const asks = groupLevels(book.asks, 'asks', 1n, LEVELS_DRAWN);
  const span = priceSpan(bids, asks);
  const isInSpan = ({ price }: BookRow): boolean => price >= span.lowest && price <= span.lowest + span.width;
  const rows = { bids: bids.filter(isInSpan), asks: asks.filter(isInSpan) };
  const deepest = larger(rows.bids.at(-1)?.cumulative ?? 0n, rows.asks.at(-1)?.cumulative ?? 0n);

  const floor = height - AXIS_HEIGHT;
  const xOf = (price: bigint): number => share(price - span.lowest, span.width) * width;
  const yOf = (amount: bigint): number => floor - share(amount, deepest) * (floor - TOP_MARGIN);

  function curveOf(side: Side): ReactNode {
    const [best] = rows[side];
    if (!best) return null;
    const steps = rows[side].map(({ price, cumulative }) => `H${xOf(price)}V${yOf(cumulative)}`);
    const line = `M${xOf(best.price)},${floor}${steps.join('')}H${side === 'bids' ? 0 : width}`;
    return (
      <g key={side} className={side === 'bids' ? 'up' : 'down'}>
        <path d={`${line}V${floor}Z`} fill="currentColor" fillOpacity={0.14} />
        <path d={line} fill="none" stroke="currentColor" strokeWidth={1.5} />
      </g>
    );
  }

  const pointed =
    pointerX === null
      ? undefined
      : (rows.bids.findLast(({ price }) => xOf(price) >= pointerX) ??
        rows.asks.findLast(({ price }) => xOf(price) <= pointerX));

  function followPointer(event: PointerEvent): void {
    setPointerX(event.clientX - event.currentTarget.getBoundingClientRect().left);
  }

  return (
    <div
      ref={ref}
      className={styles.canvas}
      onPointerMove={followPointer}
      onPointerLeave={() => setPointerX(null)}
    >
      <svg className={styles.depth} width={width} height={height} role="img" aria-label={t('depth')}>
        {roundAmounts(deepest, stepOf(amountScale)).map((amount, index) => (
          <g key={index}>
            <line x2={width} y1={yOf(amount)} y2={yOf(amount)} />
            <text x={width - 8} y={yOf(amount) - 5} textAnchor="end">
              {formatAmount(amount, amountScale)}
            </text>
          </g>
        ))}
        {SIDES.map(curveOf)}
        {[1n, 3n, 5n]
          .map((sixth) => span.lowest + (span.width * sixth) / 6n)
          .map((price, index) => (
            <text key={index} x={xOf(price)} y={height - 9} textAnchor="middle">
              {formatMarketPrice(price, market)}
            </text>
          ))}
        {pointed && <circle cx={xOf(pointed.price)} cy={yOf(pointed.cumulative)} r={4} />}
      </svg>
      {pointed && (
        <div className={styles.legend}>
          <span>
            {t('price')} <span className="flat">{formatMarketPrice(pointed.price, market)}</span>
          </span>
          <span>
            {t('cumulative')} <span className="flat">{formatFixed(pointed.cumulative, amountScale)}</span>
          </span>
        </div>
      )}
    </div>
  );
}
