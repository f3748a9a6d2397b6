import { DAY_MS, HOUR_MS, MINUTE_MS } from '@partbook/contracts';
import { opposite } from '../../core/trading/market-state';
import type { Services } from '../../modules/services';
import { placeOrder } from '../../modules/trading/orders/trading';
import { demoMarkets } from './listings';
import { unlessRefused, type BotIds } from './market-bot';
import { fillMinutes, MINUTES_MS } from './minutes';
import type { Moment } from './parts/part-history';
import { PriceWalk } from './price-walk';
import type { Random } from '../random';

export const HISTORY_MS = 60 * DAY_MS;

const LAST_ERA_MS = 2 * HOUR_MS;

/** Trades grow denser towards the present, so that every chart interval has something to show. */
const ERAS = [
  { agoMs: HISTORY_MS, stepMs: 4 * HOUR_MS },
  { agoMs: 14 * DAY_MS, stepMs: HOUR_MS },
  { agoMs: 5 * DAY_MS, stepMs: 15 * MINUTE_MS },
  { agoMs: 36 * HOUR_MS, stepMs: 4 * MINUTE_MS },
  { agoMs: LAST_ERA_MS, stepMs: 20_000 },
];

const ORDERS_IN_FLIGHT = 2000;

function* moments(end: number): Generator<{ time: number; stepMs: number }> {
  for (const [index, { agoMs, stepMs }] of ERAS.entries()) {
    const eraEnd = end - (ERAS[index + 1]?.agoMs ?? 0);
    for (let time = end - agoMs; time < eraEnd; time += stepMs) yield { time, stepMs };
  }
}

/**
 * Moves the clock from the past up to `end` while the bots really trade, so the history is in the ledger. Only the
 * digital markets' last week is different: up to the last era it has a candle for every minute, and no trades.
 */
export async function tradeHistory(
  services: Services,
  bots: BotIds,
  random: Random,
  end: number,
  tradeParts: (moment: Moment) => Promise<unknown>[],
): Promise<void> {
  const { clock } = services;
  const walks = demoMarkets(services.views).map((market) => new PriceWalk(market, random));
  const inFlight: Promise<unknown>[] = [];
  for (const { time, stepMs } of moments(end)) {
    clock.setTo(time);
    inFlight.push(...tradeParts({ agoMs: end - time, stepMs }));
    const agoMs = end - time;
    if (agoMs <= MINUTES_MS && agoMs > LAST_ERA_MS) continue;
    if (agoMs === LAST_ERA_MS) {
      await Promise.all(inFlight.splice(0));
      for (const walk of walks) {
        walk.advance(MINUTES_MS - LAST_ERA_MS);
        // A start that was cut short may have added them already.
        await unlessRefused(
          fillMinutes(services, walk.market, random, { end: time, close: walk.format(walk.price) }),
        );
      }
    }
    for (const walk of walks) {
      walk.advance(stepMs);
      const direction = random.chance(0.5) ? 'BUY' : 'SELL';
      // A trade stands for all those of its step, so that volume is even across eras.
      const amount = walk.randomAmount(stepMs / 4000);
      inFlight.push(
        placeOrder(services, bots.maker, walk.order(opposite(direction), walk.price, amount, 'GTC')),
        placeOrder(services, bots.taker, walk.order(direction, walk.price, amount, 'IOC')),
      );
    }
    if (inFlight.length >= ORDERS_IN_FLIGHT) await Promise.all(inFlight.splice(0));
  }
  await Promise.all(inFlight);
}
