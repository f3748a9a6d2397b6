import { greater } from '../../../core/money';
import type { BuyEstimate, Want } from '../../../core/purchases/estimate-buys';
import type { Views } from '../../../views/views';
import type { CataloguePart } from '../catalogue/part-index';
import { orderBooksOf, type OpenBook } from '../catalogue/present';
import { rankGrades, type PricedGrade, type RankedGrades } from './choose-grade';
import type { Need } from './merge-lines';

export interface WantedBook extends OpenBook {
  want: Want;
}

export interface PricedPart extends RankedGrades {
  chosen: PricedGrade | undefined;
}

export function booksFor(views: Views, part: CataloguePart, need: Need): WantedBook[] {
  const { pieces, minWeek, singleLot } = need;
  const lotId = part === need.part ? need.lotId : null;
  return orderBooksOf(views, part).map(({ listing, market }) => {
    const want = { symbol: listing.symbol, pieces: String(pieces), minWeek, lotId, singleLot };
    return { listing, market, want };
  });
}

export function pricePart(
  need: Need,
  books: WantedBook[],
  estimates: Map<Want, BuyEstimate>,
  preferCheaper = false,
): PricedPart {
  const priced = books.flatMap(({ listing, market, want }) => {
    const estimate = estimates.get(want);
    return estimate
      ? [{ listing, market, estimate, shortfall: greater(need.pieces - estimate.buy, 0n) }]
      : [];
  });
  const { grades, isChoice } = rankGrades(priced, need.pieces, preferCheaper);
  const chosen = grades.find(({ listing }) => listing.grade === need.grade) ?? grades[0];
  return { grades, isChoice, chosen };
}
