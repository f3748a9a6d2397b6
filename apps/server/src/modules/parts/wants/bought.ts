import type { Trade as TradeRow } from '@partbook/prisma/sqlite';
import * as z from 'zod';
import { lastIdOf } from '../../../platform/database/last-id';
import { findByKeys } from '../../../platform/database/scan';
import { forEachInSlices, nextSlice } from '../../../platform/time-slices';
import type { Services } from '../../services';
import { readSellOrders, wasQuoted, type SellOrder } from './ask-age';
import { readDatedLots } from './asks';
import { listingsOfUnits } from './catalogue-parts';
import { fitsPart, fitsWeek } from './fit';
import { keysOf } from './naming';
import { readWantsByKey, type OpenWant } from './open-wants';

const COUNTED = { key: 'wantsBought', schema: z.object({ tradeId: z.int().optional() }) };
const TRADES_AT_ONCE = 100;

/** Takes what members buy off their wants, so that the public list shows only what is still needed. */
export class BoughtPieces {
  private countedTradeId: number | undefined;

  constructor(private readonly services: Services) {}

  /** Trades that changed no want are safe to read again, so this only shortens the next start. */
  async savePlace(): Promise<void> {
    const { settings } = this.services;
    const tradeId = this.countedTradeId;
    if (tradeId !== (await settings.read(COUNTED)).tradeId) await settings.write(COUNTED, { tradeId });
  }

  async count(signal: AbortSignal): Promise<void> {
    const { tradeLot } = this.services.database.prisma;
    this.countedTradeId ??= await this.firstPlace();
    while (!signal.aborted) {
      const next: { tradeId: bigint }[] = await tradeLot.findMany({
        where: { tradeId: { gt: this.countedTradeId } },
        select: { tradeId: true },
        orderBy: { tradeId: 'asc' },
        take: TRADES_AT_ONCE,
      });
      const last = next.at(-1);
      if (!last) return;
      await this.countBetween(this.countedTradeId, Number(last.tradeId));
      this.countedTradeId = Number(last.tradeId);
      await nextSlice();
    }
  }

  /** With no wants, no earlier trade matters. */
  private async firstPlace(): Promise<number> {
    const { database, settings } = this.services;
    const lastTradeId = await lastIdOf(database.prisma.trade);
    if (!(await database.prisma.want.findFirst({ select: { id: true } }))) return lastTradeId;
    return (await settings.read(COUNTED)).tradeId ?? 0;
  }

  private async countBetween(counted: number, tradeId: number): Promise<void> {
    const { database, settings, clock } = this.services;
    const changed = await takeOffWants(this.services, { gt: counted, lte: tradeId });
    if (changed.size > 0) {
      await database.prisma.$transaction(async (queries) => {
        for (const { id, remaining } of changed) {
          const ending = remaining === 0 && ({ status: 'BOUGHT', endTime: clock.now() } as const);
          await queries.want.updateMany({ where: { id, status: 'OPEN' }, data: { remaining, ...ending } });
        }
        await settings.write(COUNTED, { tradeId }, queries);
      });
    }
  }
}

/** Returns the wants that these trades leave smaller. A piece counts for one want only, at whatever price. */
async function takeOffWants(
  services: Services,
  tradeId: { gt: number; lte: number },
): Promise<Set<OpenWant>> {
  const { tradeLot, trade } = services.database.prisma;
  const shares = await tradeLot.findMany({ where: { tradeId }, orderBy: { tradeId: 'asc' } });
  const lots = await readDatedLots(services, shares);
  const listings = await listingsOfUnits(
    services,
    Array.from(lots.values(), ({ unit }) => unit),
  );
  const keys = [...listings.values()].flatMap(({ part }) => keysOf(part));
  const buyers = [...new Set(shares.map(({ buyerId }) => buyerId))];
  const wantsByKey = await readWantsByKey(services, keys, { memberId: { in: buyers } });
  const changed = new Set<OpenWant>();
  if (wantsByKey.size === 0) return changed;

  const trades = await findByKeys(
    shares.map((share) => share.tradeId),
    (ids) => trade.findMany({ where: { id: { in: ids } } }),
  );
  const tradesById = new Map(trades.map((row) => [row.id, row]));
  const sellOrders = await readSellOrders(services, trades.map(sellOrderIdOf));
  await forEachInSlices(shares, (share) => {
    const lot = lots.get(share.lotId);
    const part = lot && listings.get(lot.unit)?.part;
    const purchase = tradesById.get(share.tradeId);
    const sellOrder = purchase && sellOrders.get(sellOrderIdOf(purchase));
    if (!part || !sellOrder) return;
    let pieces = Number(share.quantity);
    for (const want of keysOf(part).flatMap((key) => wantsByKey.get(key) ?? [])) {
      const isFor = want.memberId === share.buyerId && comesAfter(purchase, sellOrder, want);
      const taken =
        isFor && fitsPart(want, part) && fitsWeek(want, lot.week) && Math.min(pieces, want.remaining);
      if (!taken) continue;
      want.remaining -= taken;
      pieces -= taken;
      changed.add(want);
    }
  });
  return changed;
}

function sellOrderIdOf({ direction, makerOrderId, takerOrderId }: TradeRow): bigint {
  return direction === 'BUY' ? makerOrderId : takerOrderId;
}

/** Buying the pieces that a quote had already found leaves its shortfall as it was. */
function comesAfter({ time }: TradeRow, sellOrder: SellOrder, want: OpenWant): boolean {
  return time >= want.time && !wasQuoted(sellOrder, want);
}
