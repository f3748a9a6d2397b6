import {
  formatUnits,
  parseUnits,
  type Language,
  type OfferPreview,
  type OfferSetting,
} from '@partbook/contracts';
import type { SoldPieces } from '../../../core/selling/preview-offers';
import { partSymbol } from '../../../core/warehouse/lots';
import type { MarketView } from '../../../views/market-view';
import type { Services } from '../../services';
import { sendBulkCommands } from '../part-lists/bulk-work';
import { pricesOf } from './market-prices';
import { presentOutcome, requireDistinctLots, SLICE_OFFERS } from './offer-lists';

/** A price is far from the market when one of the two is this many times the other. */
const FAR_FACTOR = 2n;

export async function previewOffers(
  services: Services,
  memberId: number,
  offers: OfferSetting[],
  language: Language,
): Promise<OfferPreview[]> {
  await requireDistinctLots(offers);
  const previews: OfferPreview[] = [];
  let sold: SoldPieces = {};
  while (previews.length < offers.length) {
    const some = offers.slice(previews.length, previews.length + SLICE_OFFERS);
    const input = { memberId, offers: some, sold };
    const slice = await sendBulkCommands(() => services.commands.send('previewOffers', input));
    const markets = await marketsOf(services, some);
    sold = slice.sold;
    for (const [index, { lotId, price }] of some.entries()) {
      const outcome = slice.outcomes[index];
      if (!outcome) break;
      const market = outcome.status === 'OFFERED' ? markets.get(Number(lotId)) : undefined;
      const farFrom = market && price !== null ? distantPrice(market, price) : null;
      previews.push({ ...presentOutcome(lotId, outcome, language), farFrom });
    }
  }
  return previews;
}

async function marketsOf(
  { database, views }: Services,
  offers: OfferSetting[],
): Promise<Map<number, MarketView | undefined>> {
  const lots = await database.prisma.lot.findMany({
    where: { id: { in: offers.map(({ lotId }) => Number(lotId)) } },
    select: { id: true, unit: true },
  });
  return new Map(lots.map(({ id, unit }) => [Number(id), views.findMarket(partSymbol(views, unit))]));
}

/** The best ask may be the seller's own old price, which is what catches a slipped decimal point in a quiet market. */
function distantPrice(market: MarketView, price: string): string | null {
  const { lastPrice, bestAsk, bestBid } = pricesOf(market);
  const { quoteScale } = market.rules;
  const reference = lastPrice ?? bestAsk ?? bestBid;
  const asked = parseUnits(price, quoteScale);
  if (reference === null || asked === null) return null;
  const isFar = asked * FAR_FACTOR <= reference || asked >= reference * FAR_FACTOR;
  return isFar ? formatUnits(reference, quoteScale) : null;
}
