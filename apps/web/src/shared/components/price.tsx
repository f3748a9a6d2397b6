import type { Market } from '@partbook/contracts';
import type { ReactNode } from 'react';
import {
  formatMarketPrice,
  formatPiecePrice,
  hasShopPrices,
  piecePriceDecimals,
  type OptionalFigure,
} from '../format/money';
import type { Column } from './data-table';
import styles from './price.module.css';

interface PriceProps {
  value: OptionalFigure;
  /** Its column's `piecePriceDecimals`. Room is left for the rest, so right-aligned decimal points line up. */
  decimals?: number;
}

/** The price of a piece as a shop writes it: ¥12.04, ¥0.0058. */
export function Price({ value, decimals = 0 }: PriceProps): ReactNode {
  const missing = Math.max(0, decimals - piecePriceDecimals([value]));
  return (
    <span className={styles.price} data-padding={'0'.repeat(missing)}>
      {formatPiecePrice(value)}
    </span>
  );
}

/** A part's price as a `Price`, and any other with its market's decimals. */
export function MarketPrice({ market, ...price }: PriceProps & { market: Market | undefined }): ReactNode {
  return hasShopPrices(market) ? <Price {...price} /> : formatMarketPrice(price.value, market);
}

export function priceColumn<Row>(
  title: string,
  rows: Row[],
  priceOf: (row: Row) => OptionalFigure,
): Column<Row> {
  const decimals = piecePriceDecimals(rows.map(priceOf));
  return { title, align: 'right', render: (row) => <Price value={priceOf(row)} decimals={decimals} /> };
}

/** For rows of any markets. The decimal points of the parts among them line up. */
export function marketPriceColumn<Row extends { market: Market | undefined }>(
  title: string,
  rows: Row[],
  priceOf: (row: Row) => OptionalFigure,
): Column<Row> {
  const decimals = piecePriceDecimals(rows.filter(({ market }) => hasShopPrices(market)).map(priceOf));
  return {
    title,
    align: 'right',
    render: (row) => <MarketPrice value={priceOf(row)} market={row.market} decimals={decimals} />,
  };
}
