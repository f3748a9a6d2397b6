import {
  formatUnits,
  formatUnitsOrNull,
  type Language,
  type ListingName,
  type Offer,
  type Part,
  type PartName,
} from '@partbook/contracts';
import type { MarketView } from '../../../views/market-view';
import type { Views } from '../../../views/views';
import type { CataloguePart, PartListing } from './part-index';

export interface OpenBook {
  listing: PartListing;
  market: MarketView;
}

/** A listing is a moment older than its market, and is not shown until then. */
export function orderBooksOf(views: Views, part: CataloguePart): OpenBook[] {
  return part.listings.flatMap((listing) => {
    const market = views.findMarket(listing.symbol);
    return market ? [{ listing, market }] : [];
  });
}

export function isInStock(views: Views, part: CataloguePart): boolean {
  return part.listings.some(({ symbol }) => views.findMarket(symbol)?.asks.levels(1).length === 1);
}

export function inLanguage(language: Language, zh: string, en: string): string {
  return language === 'zh' ? zh || en : en || zh;
}

export function presentPartName(part: CataloguePart): PartName {
  const { id, mpn, maker } = part;
  return { id: String(id), mpn, brand: maker.name, brandZh: maker.nameZh, package: part.package };
}

export function presentListingName({ unit, grade, part }: PartListing): ListingName {
  const { id, mpn, maker } = part;
  return { unit, partId: String(id), mpn, brand: maker.name, brandZh: maker.nameZh, grade };
}

export function presentPart(views: Views, part: CataloguePart, language: Language): Part {
  const offers = orderBooksOf(views, part).map(presentOffer);
  return {
    ...presentPartName(part),
    genre: inLanguage(language, part.genreZh, part.genreEn),
    description: inLanguage(language, part.descriptionZh, part.descriptionEn),
    datasheet: part.datasheet,
    packSize: part.packSize,
    distributorCodes: part.distributorCodes,
    parameters: part.parameters,
    attributes: part.attributes,
    rohs: part.rohs,
    msl: part.msl,
    lifecycle: part.lifecycle,
    photo: part.photo,
    markets: offers.map(({ symbol }) => symbol),
    offers,
  };
}

export function presentOffer({ listing: { grade, unit, symbol }, market }: OpenBook): Offer {
  const { amountStep, baseScale, quoteScale } = market.rules;
  const asks = market.asks.levels();
  const offered = asks.reduce((sum, [, amount]) => sum + amount, 0n);
  return {
    grade,
    unit,
    symbol,
    amountStep: formatUnits(amountStep, baseScale),
    bestAsk: formatUnitsOrNull(asks[0]?.[0] ?? null, quoteScale),
    offered: formatUnits(offered, baseScale),
  };
}
