import { formatUnits, PART_PRICE_SCALE, type WantOffer } from '@partbook/contracts';
import { isSliceOver, nextSlice } from '../../../platform/time-slices';
import type { Services } from '../../services';
import type { PartListing } from '../catalogue/part-index';
import { presentPartName } from '../catalogue/present';
import { wasQuoted, wasTold } from './ask-age';
import { readAsks, type Ask } from './asks';
import { listingsOfWants } from './catalogue-parts';
import { fitsPart, fitsWeek } from './fit';
import type { OpenWant } from './open-wants';

/** A want that some asks fit. */
export interface Match {
  want: OpenWant;
  /** The book with the lowest fitting price, that price, and all of its fitting pieces. */
  listing: PartListing;
  price: bigint;
  pieces: number;
  /** Of the fitting asks in any book. */
  newestOrderId: bigint;
  /** Whether the want's last notice told of any of those asks. */
  isPartlyTold: boolean;
}

export async function findMatches(services: Services, wants: OpenWant[]): Promise<Match[]> {
  const listings = await listingsOfWants(services, wants);
  const symbols = [...listings.values()].flat().map(({ symbol }) => symbol);
  const asks = await readAsks(services, symbols);
  const matches: Match[] = [];
  for (const want of wants) {
    if (isSliceOver()) await nextSlice();
    const inBooks = (listings.get(want.partKey) ?? [])
      .filter(({ part }) => !part.hidden && fitsPart(want, part))
      .flatMap((listing) => matchInBook(want, listing, asks.get(listing.symbol) ?? []) ?? []);
    if (inBooks.length > 0) matches.push(inBooks.reduce(combine));
  }
  return matches;
}

function fitsAsk(want: OpenWant, { order, price, week }: Ask): boolean {
  const isAffordable = want.maxPrice === null || price <= want.maxPrice;
  return order.memberId !== want.memberId && !wasQuoted(order, want) && isAffordable && fitsWeek(want, week);
}

/** `asks` are oldest first. */
function matchInBook(want: OpenWant, listing: PartListing, asks: Ask[]): Match | null {
  const fitting = asks.filter((ask) => fitsAsk(want, ask));
  const [oldest] = fitting;
  if (!oldest) return null;
  return {
    want,
    listing,
    price: fitting.reduce((lowest, { price }) => (price < lowest ? price : lowest), oldest.price),
    pieces: fitting.reduce((sum, { pieces }) => sum + pieces, 0),
    newestOrderId: (fitting.at(-1) ?? oldest).order.id,
    isPartlyTold: fitting.some(({ order }) => wasTold(order, want)),
  };
}

function combine(left: Match, right: Match): Match {
  return {
    ...(right.price < left.price ? right : left),
    isPartlyTold: left.isPartlyTold || right.isPartlyTold,
    newestOrderId: (right.newestOrderId > left.newestOrderId ? right : left).newestOrderId,
  };
}

/** The link takes no more than fits, and the cheapest go first, so it stays within the target price. */
export function presentMatch({ want, listing: { part, grade }, price, pieces }: Match): WantOffer {
  const quantity = Math.min(pieces, want.remaining);
  const wish = new URLSearchParams({ quantity: String(quantity), grade });
  if (want.minDateCode !== null) wish.set('minDateCode', want.minDateCode);
  return {
    part: presentPartName(part),
    grade,
    price: formatUnits(price, PART_PRICE_SCALE),
    quantity,
    link: `/part/${part.id}?${wish}`,
  };
}
