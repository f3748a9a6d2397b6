import { formatUnits, formatUnitsOrNull, type StockRow } from '@partbook/contracts';
import type { LotRecord } from '../../../core/inventory/records';
import type { Price } from '../../../core/money';
import type { Depth } from '../../../views/depth';
import { mapInSlices, sortInSlices } from '../../../platform/time-slices';
import type { Services } from '../../services';
import { presentListingName } from '../catalogue/present';
import { withBulkLock } from '../part-lists/bulk-work';
import { readStorageCosts } from '../storage/lot-costs';
import { readDemand } from '../wants/demand';
import { formatCurrency } from '../warehouse/format-currency';
import { pricesOf } from './market-prices';
import { readOwnOffers } from './own-offers';
import { readOwnLots, type OwnLot } from './own-lots';

const NO_DEMAND = { quantity: '0', buyers: 0, targetPrice: null };

/** A row for each lot that the member holds, in the order of their part numbers. */
export async function readStockSheet(services: Services, memberId: number): Promise<StockRow[]> {
  const lots = await sortInSlices(await readOwnLots(services, memberId), inSheetOrder);
  return withBulkLock(lots.length, () => describeLots(services, memberId, lots));
}

function inSheetOrder(left: OwnLot, right: OwnLot): number {
  const [first, second] = [left.listing.part.mpnKey, right.listing.part.mpnKey];
  if (first === second) return left.lot.id - right.lot.id;
  return first < second ? -1 : 1;
}

async function describeLots(services: Services, memberId: number, lots: OwnLot[]): Promise<StockRow[]> {
  const offers = await readOwnOffers(services.database.prisma, memberId);
  const costs = await readStorageCosts(services, memberId);
  const stock = await mapInSlices(lots, ({ listing: { part }, lot: { dateCode, receivedTime } }) => ({
    part,
    dateCode,
    receivedTime,
  }));
  const demand = await readDemand(services, stock, memberId);

  return mapInSlices(lots, ({ lot, share, listing }, position) => {
    const market = services.views.market(listing.symbol);
    const { quoteScale, priceScale, amountStep } = market.rules;
    const figure = (price: bigint | null): string | null => formatUnitsOrNull(price, quoteScale);
    const { bestBid, lastPrice } = pricesOf(market);
    const range = offers.byLot.get(lot.id);
    return {
      ...presentListingName(listing),
      lotId: String(lot.id),
      dateCode: lot.dateCode,
      status: lot.status,
      quantity: share.quantity,
      offered: share.offered,
      offerable: formatUnits(offerableOf(lot, share, amountStep), 0),
      price: figure(range?.lowest ?? null),
      highestPrice: figure(range && range.highest > range.lowest ? range.highest : null),
      priceScale,
      bestAsk: figure(bestOfOthers(market.asks, offers.byMarket.get(listing.symbol))),
      bestBid: figure(bestBid),
      lastPrice: figure(lastPrice),
      demand: demand[position] ?? NO_DEMAND,
      storageCost: formatCurrency(services, costs.get(lot.id) ?? 0n),
    };
  });
}

function offerableOf(
  { status }: LotRecord,
  { quantity, reserved, bound }: OwnLot['share'],
  step: bigint,
): bigint {
  const free = status === 'AVAILABLE' ? BigInt(quantity) - BigInt(reserved) - BigInt(bound) : 0n;
  return free - (free % step);
}

/** The first level that holds more than the member's own pieces. */
function bestOfOthers(asks: Depth, own: Map<bigint, bigint> | undefined): Price | null {
  const levels = asks.levels((own?.size ?? 0) + 1);
  return levels.find(([price, total]) => total > (own?.get(price) ?? 0n))?.[0] ?? null;
}
