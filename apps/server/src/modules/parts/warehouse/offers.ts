import { formatUnits, ZERO, type LotOffer, type Units } from '@partbook/contracts';
import type { Offer as OfferRow } from '@partbook/prisma/sqlite';
import { oldestFirst } from '../../../core/inventory/holdings';
import type { LotRecord, OfferRecord } from '../../../core/inventory/records';
import { plus, type Price } from '../../../core/money';
import { dayOf } from '../../../core/storage/calendar';
import { offerFromRow } from '../../../mappers/warehouse';
import { AppError } from '../../../platform/app-error';
import type { Queries } from '../../../platform/database/database';
import { scanInChunks } from '../../../platform/database/scan';
import { chunksOf, mapInSlices, sortInSlices } from '../../../platform/time-slices';
import type { Services } from '../../services';
import { SITE_SETTINGS } from '../../site/settings/settings';
import { readImage } from '../../site/uploads/uploads';
import { presentLot, readLots } from './holdings';
import { readProviders } from './providers';

const LEVELS_A_QUERY = 50;

/** All that is offered of one lot at one price. */
interface LotAtPrice {
  lot: LotRecord;
  price: Price;
  quantity: Units;
  /** That of its ask that trades first. */
  sequence: number;
}

/** SQL cannot sort by price, so the book in memory says which prices to read. Any process can answer. */
export async function listOffers(services: Services, symbol: string, size: number): Promise<LotOffer[]> {
  const { views, database, clock, settings } = services;
  const { rules, asks } = views.market(symbol);
  if (views.asset(rules.base).kind !== 'PART') return [];

  let best: LotAtPrice[] = [];
  for (const levels of chunksOf(asks.levels(size), LEVELS_A_QUERY)) {
    if (best.length >= size) break;
    const prices = levels.map(([price]) => String(price));
    best = best.concat(await sortInSlices(await readLevels(database.prisma, symbol, prices), bestFirst));
  }
  const listed = best.slice(0, size);
  const providerOf = await readProviders(
    services,
    listed.map(({ lot }) => lot),
  );
  const today = dayOf(clock.now(), (await settings.read(SITE_SETTINGS)).timezone);
  return mapInSlices(listed, ({ lot, price, quantity }) => {
    const { lotId, dateCode, makerLotCode, packaging, photos, storageFeePerDay, billedFrom, receivedTime } =
      presentLot(services, lot);
    return {
      lotId,
      dateCode,
      price: formatUnits(price, rules.quoteScale),
      quantity: String(quantity),
      makerLotCode,
      packaging,
      provider: providerOf(lot),
      photos,
      storageFeePerDay,
      billedFrom,
      freeDaysLeft: Math.max(0, lot.receivedDay + lot.freeDays - today),
      receivedTime,
    };
  });
}

function bestFirst(left: LotAtPrice, right: LotAtPrice): number {
  if (left.price !== right.price) return left.price < right.price ? -1 : 1;
  return left.sequence - right.sequence || oldestFirst(left.lot, right.lot);
}

async function readLevels(queries: Queries, symbol: string, prices: string[]): Promise<LotAtPrice[]> {
  const totals = new Map<string, OfferRecord & { sequence: number }>();
  for await (const rows of scanOffers(queries, symbol, prices)) {
    const asks = await queries.order.findMany({
      where: { id: { in: rows.map(({ orderId }) => orderId) } },
      select: { id: true, sequence: true },
    });
    const sequences = new Map(asks.map(({ id, sequence }) => [Number(id), Number(sequence)]));
    for (const offer of rows.map(offerFromRow)) {
      const sequence = sequences.get(offer.orderId) ?? 0;
      const key = `${offer.lotId} ${offer.price}`;
      const total = totals.get(key) ?? { ...offer, quantity: ZERO, sequence };
      total.sequence = Math.min(total.sequence, sequence);
      total.quantity = plus(total.quantity, offer.quantity);
      totals.set(key, total);
    }
  }
  const lots = await readLots(
    queries,
    Array.from(totals.values(), ({ lotId }) => lotId),
  );
  return [...totals.values()].flatMap(({ lotId, price, quantity, sequence }) => {
    const lot = lots.get(lotId);
    return lot ? [{ lot, price, quantity, sequence }] : [];
  });
}

/** Oldest ask first. */
function scanOffers({ offer }: Queries, symbol: string, prices: string[]): AsyncGenerator<OfferRow[]> {
  return scanInChunks<OfferRow>((take, last) =>
    offer.findMany({
      where: {
        open: true,
        symbol,
        price: { in: prices },
        orderId: { gte: last?.orderId },
        NOT: last && { orderId: last.orderId, lotId: { lte: last.lotId } },
      },
      orderBy: [{ orderId: 'asc' }, { lotId: 'asc' }],
      take,
    }),
  );
}

/** A lot's photos are public for as long as somebody offers it. */
export async function readOfferPhoto(services: Services, lotId: number, id: string): Promise<File> {
  const { holding, lot } = services.database.prisma;
  const offered = await holding.findFirst({ where: { lotId, offered: { not: '0' } } });
  const pictured = offered && (await lot.findFirst({ where: { id: lotId, photos: { contains: id } } }));
  if (!pictured) throw new AppError('NOT_FOUND');
  return readImage(services, id, { memberId: null });
}
