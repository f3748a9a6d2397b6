import { decimalsOf, type Market } from '@partbook/contracts';
import { siteCurrency, siteCurrencySign } from '../site/traits';
import { exact, plain, roundDown, roundUp, stepOf } from './exact';
import { formatFixed, formatScaled, UNKNOWN, type Figure } from './number';

const CENT_DECIMALS = 2;
const CENT = stepOf(CENT_DECIMALS);

const valueOf = (figure: Figure): bigint => (typeof figure === 'string' ? exact(figure) : figure);

export type OptionalFigure = Figure | null | undefined;

/** The price of a piece, with every decimal that it has. */
export function formatPiecePrice(price: OptionalFigure): string {
  if (price === null || price === undefined || price === '') return UNKNOWN;
  const value = valueOf(price);
  return value < 0n
    ? `-${formatPiecePrice(-value)}`
    : `${siteCurrencySign()}${formatFixed(value, piecePriceDecimals([value]))}`;
}

/** The most decimals that `formatPiecePrice` gives any of these prices. */
export function piecePriceDecimals(prices: OptionalFigure[]): number {
  const decimals = prices.map((price) => (price ? decimalsOf(plain(valueOf(price))) : 0));
  return decimals.reduce((most, own) => Math.max(most, own), CENT_DECIMALS);
}

export function hasShopPrices(market: Market | undefined): boolean {
  return market?.baseKind === 'PART' && market.quote === siteCurrency();
}

/** A part's price as a shop writes it, and any other with its market's decimals. */
export function formatMarketPrice(
  price: OptionalFigure,
  market: Market | undefined,
  decimals = market?.priceScale,
): string {
  return hasShopPrices(market) ? formatPiecePrice(price) : formatScaled(price, decimals);
}

/** To the nearest cent. */
export function formatMoney(sum: Figure): string {
  return `${siteCurrencySign()}${formatFixed(roundDown(valueOf(sum) + CENT / 2n, CENT), CENT_DECIMALS)}`;
}

/** Rounded up, for a sum that must not be understated. */
export function formatMoneyAtMost(sum: Figure): string {
  return formatMoney(roundUp(valueOf(sum), CENT));
}
