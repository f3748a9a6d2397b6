import { comparableWeek, PART_PRICE_SCALE, pow10 } from '@partbook/contracts';
import type { Offer as OfferRow } from '@partbook/prisma/sqlite';
import { findByKeys, scanInChunks } from '../../../platform/database/scan';
import { chunksOf } from '../../../platform/time-slices';
import type { Services } from '../../services';
import { readSellOrders, type SellOrder } from './ask-age';
import { addTo } from './open-wants';

const SYMBOLS_A_QUERY = 200;

/** The pieces of one lot that an ask has for sale. */
export interface Ask {
  order: SellOrder;
  /** With a part price's decimals. */
  price: bigint;
  pieces: number;
  week: number | null;
}

/** What can be bought now, by symbol. */
export async function readAsks(services: Services, symbols: string[]): Promise<Map<string, Ask[]>> {
  const { views } = services;
  const onSale = [...new Set(symbols)].filter((symbol) => {
    const market = views.findMarket(symbol);
    return market && !market.rules.halted && market.asks.levels(1).length > 0;
  });
  const asks = new Map<string, Ask[]>();
  for await (const offers of scanOffers(services, onSale)) {
    const orders = await readSellOrders(
      services,
      offers.map(({ orderId }) => orderId),
    );
    const lots = await readDatedLots(services, offers);
    for (const { orderId, lotId, symbol, price, quantity } of offers) {
      const order = orders.get(orderId);
      if (!order) continue;
      addTo(asks, symbol, {
        order,
        price: (BigInt(price) * pow10(PART_PRICE_SCALE)) / pow10(views.market(symbol).rules.quoteScale),
        pieces: Number(quantity),
        week: lots.get(lotId)?.week ?? null,
      });
    }
  }
  return asks;
}

export async function readDatedLots(
  { database }: Services,
  shares: { lotId: bigint }[],
): Promise<Map<bigint, { unit: string; week: number | null }>> {
  const select = { id: true, unit: true, dateCode: true, receivedTime: true };
  const lots = await findByKeys(
    shares.map(({ lotId }) => lotId),
    (ids) => database.prisma.lot.findMany({ where: { id: { in: ids } }, select }),
  );
  return new Map(
    lots.map(({ id, unit, dateCode, receivedTime }) => [
      id,
      { unit, week: comparableWeek(dateCode, Number(receivedTime)) },
    ]),
  );
}

async function* scanOffers({ database }: Services, symbols: string[]): AsyncGenerator<OfferRow[]> {
  for (const chunk of chunksOf(symbols, SYMBOLS_A_QUERY)) {
    yield* scanInChunks<OfferRow>((take, last) =>
      database.prisma.offer.findMany({
        where: {
          open: true,
          symbol: { in: chunk },
          orderId: { gte: last?.orderId },
          NOT: last && { orderId: last.orderId, lotId: { lte: last.lotId } },
        },
        orderBy: [{ orderId: 'asc' }, { lotId: 'asc' }],
        take,
      }),
    );
  }
}
